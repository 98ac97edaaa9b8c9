package session

import (
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/trace"
	"boardlab/solver/words"
)

// puyo returns a board with the given last rows.
func puyo(rows ...string) string {
	return strings.Repeat("......\n", 12-len(rows)) + strings.Join(rows, "\n") + "\n"
}

var (
	chain    = puyo("G.....", "R.....", "RRR...")
	floating = puyo("G.....", "......", "......")
	fallen   = puyo("G.....")
)

// notFallen is the trace of a program in which nothing falls.
func notFallen() trace.Result {
	symbols := func(text string) string { return strings.ReplaceAll(text, "\n", "") }
	return trace.Result{Verdict: trace.Differs, Fault: trace.NotFallen, Round: 1, At: 1, Boards: []trace.Board{
		{Symbols: symbols(chain), Step: 0, Lines: []int{1}},
		{Symbols: symbols(floating), Step: 2, Lines: []int{7, 8}},
		{Symbols: symbols(puyo("......")), Step: 2, Lines: []int{9}},
	}}
}

// failedPage has just shown a failure in Puyo, and waits for its boards.
func failedPage() *page {
	p := newPage()
	p.workspace.Choose(puzzles.Named("puyo"))
	p.SetSource(program)
	p.Search()
	p.report(protocol.Report{State: protocol.Failed, Test: chain, Output: "0\n", Answered: true})
	return p
}

func (p *page) trace() Trace { return p.view().Trace }

// boards returns the texts of the boards on the stage.
func (p *page) boards() (texts []string) {
	v := p.workspace.View()
	for _, f := range p.trace().Figures(v, v.Figures()) {
		texts = append(texts, v.Position.Format().GridText(f.Frame.Grid))
	}
	return texts
}

func TestTheBoardsComeAfterTheVerdictAndOpenAtTheDifference(t *testing.T) {
	p := failedPage()
	if p.state() != protocol.Failed || p.trace().State != Following || len(p.followed) != 1 || p.followed[0].Test != chain {
		t.Fatalf("%s and %s, after following %+v", p.state(), p.trace().State, p.followed)
	}
	p.deliver(notFallen())
	got := p.trace()
	if got.State != trace.Differs || got.Text != floating || !slices.Equal(got.Faulty, []int{7, 8}) || !strings.Contains(got.Says.In(words.English), "column 1") {
		t.Errorf("the trace is %+v", got)
	}
	if want := []solver.Cell{{Row: 9}, {Row: 11}}; !slices.Equal(p.boards(), []string{fallen, floating}) || !slices.Equal(got.marked, want) {
		t.Errorf("the stage has %q, with %v marked", p.boards(), got.marked)
	}
}

func TestEitherStepperMovesBothBoardsAndTheLines(t *testing.T) {
	p := failedPage()
	p.deliver(notFallen())
	for i, step := range []struct {
		do         func()
		line, step int
	}{
		{func() { p.ShowBoard(2) }, 9, 2},
		{func() { p.ShowBoard(-1) }, 1, 0},
		{func() { p.workspace.StepBy(1) }, 1, 1},
		{func() { p.workspace.StepBy(1) }, 7, 2},
	} {
		step.do()
		if got := p.trace(); got.Lines[0] != step.line || p.workspace.View().Step != step.step || got.Faulty[0] != 7 {
			t.Errorf("%d: lines %v at step %d, and %v to blame", i, got.Lines, p.workspace.View().Step, got.Faulty)
		}
	}
	if p.HideBoards(); len(p.boards()) != 1 || p.trace().Lines != nil {
		t.Errorf("once hidden, there are %d boards and the lines %v", len(p.boards()), p.trace().Lines)
	}
}

func TestBoardsThatComeTooLateMoveNothing(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*page)
		cancels   bool
	}{
		"Stop":            {(*page).Stop, true},
		"a new job":       {(*page).RunOnBoard, true},
		"another program": {func(p *page) { p.Replace("print(1)") }, true},
		"an edit":         {func(p *page) { p.SetSource(program + "#") }, false},
		"another board":   {func(p *page) { p.workspace.Paste(puyo("YYYY..")) }, false},
		"another puzzle":  {func(p *page) { p.workspace.Choose(puzzles.Named("mooyo")) }, false},
		"hiding":          {func(p *page) { p.workspace.SetHidden(true) }, false},
	} {
		p := failedPage()
		c.meanwhile(p)
		cancelled, before := p.following.Err() != nil, p.boards()
		p.deliver(notFallen())
		if got := p.trace(); got.State != Untraced || got.Faulty != nil || cancelled != c.cancels || !slices.Equal(p.boards(), before) {
			t.Errorf("after %s: cancelled is %v, and the trace is %+v", name, cancelled, got)
		}
	}
}

func TestAnEditKeepsTheBoardsButNotTheirLines(t *testing.T) {
	p := failedPage()
	p.deliver(notFallen())
	p.SetSource("\n" + program)
	if got := p.trace(); got.State != Untraced || got.Lines != nil || len(p.boards()) != 2 {
		t.Errorf("the trace is %+v", got)
	}
	if p.SetSource(program); p.trace().State != trace.Differs {
		t.Errorf("with the edit taken back, the state is %s", p.trace().State)
	}
}

func TestAHiddenAnswerShowsNoTrace(t *testing.T) {
	p := failedPage()
	p.deliver(notFallen())
	p.workspace.SetHidden(true)
	p.ShowBoard(1)
	if got := p.trace(); got.Offered || got.Says.Phrase != nil || got.Text != "" || !slices.Equal(p.boards(), []string{chain}) {
		t.Errorf("the trace is %+v, beside %q", got, p.boards())
	}
}

func TestOnlyAJudgedRunOfACascadeIsFollowed(t *testing.T) {
	for _, c := range []struct {
		puzzle string
		start  func(*Session)
		state  protocol.State
		want   int
	}{
		{"columns", (*Session).RunOnBoard, protocol.Passed, 1},
		{"columns", (*Session).RunOnBoard, protocol.Error, 0},
		{"columns", (*Session).Search, protocol.Passed, 0},
		{"tetromino", (*Session).Search, protocol.Failed, 0},
	} {
		p := newPage()
		p.workspace.Choose(puzzles.Named(c.puzzle))
		p.SetSource(program)
		c.start(p.Session)
		if p.report(protocol.Report{State: c.state, Test: p.workspace.View().Position.Text()}); len(p.followed) != c.want {
			t.Errorf("%s, %s: followed %d times", c.puzzle, c.state, len(p.followed))
		}
	}
}

func TestPrintedBoardsAreComparedAndLeaveTheTest(t *testing.T) {
	p := newPage()
	p.workspace.Paste(chain)
	for log, want := range map[string]trace.Verdict{
		"start\n" + chain + "then\n" + fallen:                   trace.Agrees,
		"start\n" + chain + "then\n" + puyo("G.....", "R....."): trace.Differs,
		"no board": trace.None,
		" ":        Untraced,
	} {
		p.SetLog(log)
		if p.SetSource(log); p.trace().State != want || p.workspace.View().Text != chain {
			t.Errorf("%q gives %s, beside %q", log, p.trace().State, p.workspace.View().Text)
		}
	}
}
