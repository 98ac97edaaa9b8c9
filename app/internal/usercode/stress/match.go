package stress

import (
	"context"
	"errors"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

// Finals returns the match, for the puzzle that has it.
func Finals() map[solver.Puzzle]Final {
	return map[solver.Puzzle]Final{lines.Puzzle{}: play}
}

// play deals the games of "boardlab arena". A low score is a warning, as it has
// no failing test.
func play(ctx context.Context, run judge.Solution, report func(protocol.Report), result *protocol.Report) {
	var log strings.Builder
	match := lines.Match{Seed: 1, Games: lines.JudgeGames, Moves: lines.JudgeMoves, Record: func(p solver.Position, move solver.Move) {
		_ = gamelog.Write(&log, p, move) // a builder never fails
	}}
	const most = lines.JudgeGames * lines.JudgeMoves
	moves, printed := 0, map[string]string{}
	games, err := match.Play(ctx, func(ctx context.Context, p solver.Position) (solver.Move, error) {
		moves++
		report(protocol.Progress(protocol.Running, playing.With(moves, most), moves, most))
		output, err := run(ctx, 0, p.Text())
		printed[p.Text()] = output
		if err != nil {
			return nil, err
		}
		if given := judge.Review(p, output, nil).Given; given != nil {
			return solver.Move(given), nil
		}
		return nil, lines.ErrNoMove
	})
	if err != nil {
		return
	}

	for i, game := range games {
		if game.Err != nil {
			*result = lost(i+1, game, printed[game.Last.Text()])
			return
		}
	}
	result.Log = log.String()
	score := games[len(games)-1].Score
	note := protocol.Note{Text: protocol.TextOf(enough.With(score, lines.PassScore))}
	if score < lines.PassScore {
		result.Warnings = append(result.Warnings, protocol.Note{Text: protocol.TextOf(tooFew.With(score, lines.PassScore))})
		note.Text = protocol.TextOf(logOpen.With())
	}
	result.Notes = append([]protocol.Note{note}, result.Notes...)
}

// lost makes a failing test of the position in which the bot lost a game.
func lost(number int, game lines.Result, output string) protocol.Report {
	result := protocol.Report{State: protocol.Failed, Headline: protocol.TextOf(fails.With(game.Moves+1, number)), Test: game.Last.Text(), Output: output}
	if fault, ok := errors.AsType[*Fault](game.Err); ok {
		result.Notes = []protocol.Note{fault.Note}
	} else {
		result.Answered = true
		result.Say(judge.Review(game.Last, output, nil).Reason)
	}
	return result
}
