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

// playMatch deals a Lines bot that has passed every test the games of "boardlab arena".
func (j *job) playMatch(passed protocol.Report) protocol.Report {
	var log strings.Builder
	match := lines.Match{Seed: seed, Games: lines.JudgeGames, Moves: lines.JudgeMoves, Record: func(p solver.Position, move solver.Move) {
		_ = gamelog.Write(&log, p, move) // a builder never fails
	}}
	const most = lines.JudgeGames * lines.JudgeMoves
	moves, printed := 0, map[string]string{}
	games, err := match.Play(j.ctx, func(ctx context.Context, p solver.Position) (solver.Move, error) {
		moves++
		j.progress(protocol.Progress(protocol.Running, playing.With(moves, most), moves, most))
		output, err := j.run(ctx, 0, p.Text())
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
		return passed // the job has ended, and says so itself
	}

	for i, game := range games {
		if game.Err != nil {
			return j.lost(i+1, game, printed[game.Last.Text()])
		}
	}
	result, score := passed, games[len(games)-1].Score
	if score < lines.PassScore {
		result = protocol.NewReport(protocol.Failed, tooFew.With(score, lines.PassScore))
		result.Say(logOpen.With())
	} else {
		result.Notes = append([]protocol.Note{note(enough.With(score, lines.PassScore), 0)}, result.Notes...)
	}
	result.Log = log.String()
	return result
}

// lost makes a failing test of the position in which the bot lost a game.
func (j *job) lost(number int, game lines.Result, output string) protocol.Report {
	result := j.describe(game.Last.Text(), output, nil)
	result.Headline = protocol.TextOf(botFails.With(game.Moves+1, number))
	if fault, ok := errors.AsType[located](game.Err); ok {
		result.Answered, result.Notes = false, []protocol.Note{j.noteOf(game.Last.Text(), fault)}
	} else {
		result.Say(judge.Review(game.Last, output, nil).Reason)
	}
	return result
}
