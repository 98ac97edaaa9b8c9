package workspace

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

const (
	secondRound = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2 2\n0 2 3\n1 1 3\n3\n2\n2\n" // 2 0 6
	tetrominoes = "4 4\nbb.a\n.bba\n.cca\ncc.a\n"
)

var fourInARow = "R R R R _ _ _ _ R\n" + strings.Repeat("_ _ _ _ _ _ _ _ _\n", 7) + "G _ _ _ _ _ _ _ B\n\n0\n"

// A fakeHost does nothing until the test says so.
type fakeHost struct {
	timers    []func()
	jobs      []func()
	questions []Question
	replies   []func(Advice, error)
}

func (h *fakeHost) After(_ time.Duration, do func()) { h.timers = append(h.timers, do) }

func (h *fakeHost) Background(ctx context.Context, work func(context.Context), done func()) {
	h.jobs = append(h.jobs, func() { work(ctx); done() })
}

func (h *fakeHost) Ask(q Question, reply func(Advice, error)) {
	h.questions, h.replies = append(h.questions, q), append(h.replies, reply)
}

// tick fires the timers that are set, but not those that they set.
func (h *fakeHost) tick() {
	due := h.timers
	h.timers = nil
	for _, do := range due {
		do()
	}
}

// advise answers the latest question with some legal move.
func (h *fakeHost) advise() solver.Answer {
	last := len(h.replies) - 1
	move := solver.Answer(legalMove(puzzles.Read(h.questions[last].Input, nil).Position))
	h.replies[last](Advice{Move: move}, nil)
	return move
}

func legalMove(p solver.Position) solver.Move {
	for cell, symbol := range p.Grid.All() {
		if reach := lines.Reach(p.Grid, cell); symbol != '_' && len(reach) > 0 {
			return lines.MoveOf(cell, reach[0])
		}
	}
	return nil
}

func pasted(text string) (*Workspace, *fakeHost) {
	host := new(fakeHost)
	w := New(host, "")
	w.Paste(text)
	return w, host
}

func said(w *Workspace) (text string) {
	for _, problem := range w.Problems() {
		text += problem.In(words.English) + "\n"
	}
	return text
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q lacks %q", text, part)
	}
}

// reopens checks that the workspace's link shows the same in a new one.
func reopens(t *testing.T, w *Workspace) *Workspace {
	t.Helper()
	other := New(new(fakeHost), w.Fragment())
	equal(t, "the reopened link", other.Fragment(), w.Fragment())
	equal(t, "the reopened output", other.Output(), w.Output())
	equal(t, "the reopened own output", other.MyOutput, w.MyOutput)
	if !w.Position.IsZero() {
		mine, _ := w.Frame()
		theirs, _ := other.Frame()
		if mine.Grid != theirs.Grid || !slices.Equal(w.ShownMove(), other.ShownMove()) {
			t.Errorf("the link %s opens on another step or move", w.Fragment())
		}
	}
	return other
}
