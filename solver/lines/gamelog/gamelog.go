// Package gamelog reads and writes games of Color Lines as the contest's tools
// do: each record is a judge input, and then a line with the move made in it.
package gamelog

import (
	"io"
	"strings"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
	"boardlab/solver/lines"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/words"
)

// A Record is one position of a log, and what happened in it.
type Record struct {
	Position   solver.Position
	Move       solver.Move // nil if there is none
	Line       int         // of the board's first row, from 1
	MoveLine   int         // on which the move stands, or should
	Output     string      // what stands there, cut short if it is not a move
	Points     int         // the score gained by the next record, or else by the move itself
	StartsGame bool

	// Unplayed is set for the last move of each game but the last in the judge's
	// match. The judge checks that it is legal, and then starts the next game.
	Unplayed bool

	// Fault says why the move is illegal, or that it is missing, and names the
	// first line before the next record that had to be skipped. It is zero where
	// the game or the log simply ends without a move.
	Fault words.Message
}

// Is reports whether the text starts as a log of two or more records. A lone
// record is an input with its expected output, and inputs with headings or with
// no move between them are several tests. It reads only the start.
func Is(text string) bool {
	const start = 16 << 10
	entries, tidy := parse(text[:min(len(text), start)]).entries, true
	for i, e := range entries {
		var next *Record
		if i+1 < len(entries) {
			next = &entries[i+1].Record
		}
		tidy = tidy && (e.stray.number == 0 || e.stray.isRow)
		if tidy && e.Move != nil && (next != nil || e.stray.number >= e.MoveLine) {
			return true
		}
		// Debug lines look like headings, but only in a log does a board follow from the last.
		if e.referee(nil); next != nil && (e.leadsTo(next) || e.isFilledIn(next)) {
			return true
		}
	}
	return false
}

// Read returns the whole records of a log; there is at least one. What lies
// between them is flagged in their Fault. Its error is a solver.Problem.
func Read(text string) ([]Record, error) {
	if !paste.Fits(text) {
		return nil, solver.Problem{Severity: solver.Error, Message: paste.TooLarge}
	}
	p := parse(text)
	if len(p.entries) == 0 {
		return nil, solver.Problem{Severity: solver.Error, Message: noRecords.With(), Line: p.leading.number}
	}
	records := make([]Record, len(p.entries))
	p.entries[0].StartsGame = true
	for i := range p.entries {
		var next *Record
		if i+1 < len(p.entries) {
			next = &p.entries[i+1].Record
		}
		records[i] = p.entries[i].judged(next)
	}
	records[0].flag(p.leading.fault())
	markUnplayed(records)
	return records, nil
}

// markUnplayed allows for a log of several matches, as the arena writes.
func markUnplayed(records []Record) {
	games, moves := 0, 0
	for i := range len(records) - 1 {
		r, next := &records[i], records[i+1]
		if moves++; r.StartsGame {
			games, moves = games+1, 1
		}
		if moves == lines.JudgeMoves && games%lines.JudgeGames != 0 && next.StartsGame && r.Points == 0 {
			_, r.Unplayed = r.ownPoints()
		}
	}
}

// ownPoints returns what the move scores before any new balls come.
func (r *Record) ownPoints() (points int, legal bool) {
	if r.Move == nil || !lines.CanMove(r.Position.Grid) {
		return 0, false
	}
	if legal, _ = (lines.Puzzle{}).Review(r.Position, solver.Answer(r.Move), nil); !legal {
		return 0, false
	}
	frames := lines.Puzzle{}.Replay(r.Position, r.Move)
	return frames[len(frames)-1].Total - r.score(), true
}

// Write adds one record to a log. A nil move leaves its line empty, as at the
// end of a game, so Write takes what lines.Match.Record is given.
func Write(w io.Writer, p solver.Position, move solver.Move) error {
	_, err := io.WriteString(w, p.Text()+move.String()+"\n")
	return err
}

// judged returns the record with its move judged and its stray line flagged.
func (e entry) judged(next *Record) Record {
	if e.Move == nil && e.stray.number > 0 { // it stands where the move should
		e.MoveLine, e.Output = e.stray.number, paste.Excerpt(e.stray.content)
		e.Fault = notAMove.With(e.Output)
	}
	e.referee(next)
	if e.Move != nil {
		e.flag(e.stray.fault())
	} else if e.stray.isRow {
		e.Fault = e.stray.fault()
	}
	return e.Record
}

// flag adds a fault, if it is one.
func (r *Record) flag(fault words.Message) {
	switch {
	case r.Fault.Phrase == nil:
		r.Fault = fault
	case fault.Phrase != nil:
		r.Fault = twoFaults.With(r.Fault, fault)
	}
}

// referee judges the record's move, and how the next one follows from it.
func (r *Record) referee(next *Record) {
	canMove := lines.CanMove(r.Position.Grid)
	if !canMove {
		r.Fault = words.Message{} // the judge accepts any output
	} else if r.Move != nil {
		if legal, why := (lines.Puzzle{}).Review(r.Position, solver.Answer(r.Move), nil); !legal {
			r.Fault = why
		}
	}
	if next == nil {
		r.Points, _ = r.ownPoints()
		return
	}
	r.Points = max(0, next.score()-r.score())
	next.StartsGame = balls(next.Position.Grid) == board.FirstBalls && !r.leadsTo(next)
	if canMove && r.Move == nil && r.Fault.Phrase == nil && !next.StartsGame {
		r.Fault = missingMove.With()
	}
}

// leadsTo tells a game that has come down to five balls from a new one.
func (r *Record) leadsTo(next *Record) bool {
	if r.Move == nil || r.Fault.Phrase != nil || next.score() < r.score() {
		return false
	}
	frames := lines.Puzzle{}.Replay(r.Position, r.Move)
	after := frames[len(frames)-1]
	if after.Total > r.score() {
		return next.Position.Grid == after.Grid
	}
	fresh := 0
	for c, symbol := range next.Position.Grid.All() {
		if symbol != empty() && symbol != after.Grid.At(c) {
			fresh++
		}
	}
	someVanished := balls(next.Position.Grid) < balls(after.Grid)+fresh
	return fresh <= board.NewBalls && someVanished == (next.score() > r.score())
}

// isFilledIn reports whether the next board is this one filled up, which is how
// the judge marks a bad move.
func (r *Record) isFilledIn(next *Record) bool {
	for c, symbol := range r.Position.Grid.All() {
		if symbol != empty() && symbol != next.Position.Grid.At(c) {
			return false
		}
	}
	return balls(next.Position.Grid) == board.Cells
}

func (r *Record) score() int { return r.Position.Tail[0] }

func balls(g solver.Grid) int { return board.Cells - strings.Count(g.Symbols(), string(empty())) }

func format() solver.Format { return lines.Puzzle{}.Spec().Format }

func empty() byte { return format().Empty() }
