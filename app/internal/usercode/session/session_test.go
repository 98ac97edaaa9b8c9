package session

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver/puzzles"
	"boardlab/solver/trace"
)

const (
	program = "print(0, 0, 0)"
	failing = "4 1\n0\n0\n0\n0\n1\n1\n1\n"
)

// A page is a session whose worker the test plays.
type page struct {
	*Session
	host   fake.Host
	orders []protocol.Order
	ctx    context.Context       // of the last order
	report func(protocol.Report) // on the last order

	followed  []protocol.Order
	following context.Context    // of the last of those
	deliver   func(trace.Result) // its boards
}

func newPage() *page { return newPageWith(fake.Library()) }

func newPageWith(kept *library.Library) *page {
	p := &page{}
	start := func(ctx context.Context, order protocol.Order, report func(protocol.Report)) {
		p.orders, p.ctx, p.report = append(p.orders, order), ctx, report
	}
	follow := func(ctx context.Context, order protocol.Order, done func(trace.Result)) {
		p.followed, p.following, p.deliver = append(p.followed, order), ctx, done
	}
	p.Session = NewSession(workspace.New(&p.host, nil, kept), &p.host, protocol.Runtimes{Worker: "stress.js"}, start, follow)
	return p
}

func (p *page) view() View { return p.View(p.workspace.View()) }

func (p *page) shown() protocol.Report { return p.view().Report }

func (p *page) state() protocol.State { return p.shown().State }

func (p *page) lastOrder() protocol.Order { return p.orders[len(p.orders)-1] }

func TestAFailureOpensOnTheBoardAndGoesFirstNextTime(t *testing.T) {
	p := newPage()
	before := p.workspace.View().Text
	p.SetSource(program)
	if len(p.orders) > 0 {
		t.Fatal("a worker started unasked")
	}
	p.Search()
	p.report(protocol.Report{State: protocol.Failed, Test: failing, Output: "0 0 0\n", Answered: true})
	if v := p.workspace.View(); v.Text != failing || v.MyOutput != "0 0 0" {
		t.Fatalf("the page shows %q with the output %q", v.Text, v.MyOutput)
	}

	p.Search()
	first := p.lastOrder().Test
	p.report(protocol.Report{State: protocol.Passed})
	p.Search()
	if stale := p.workspace.View().MyOutput; first != failing || p.lastOrder().Test != "" || stale != "" {
		t.Errorf("began with %q, after a pass with %q, and kept the output %q", first, p.lastOrder().Test, stale)
	}
	if p.workspace.Undo(); p.workspace.View().Text != before {
		t.Error("undo does not bring the user's board back")
	}
}

func TestAPassDropsAnEarlierProgramsWrongOutputButNotATypedOne(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	for _, typed := range []string{"", "0 0 1"} {
		p.workspace.SetPrinted("0 0 0") // as after a reload, when no failing test is remembered
		if typed != "" {
			p.workspace.SetMyOutput(typed)
		}
		p.Search()
		p.report(protocol.Report{State: protocol.Passed})
		if got := p.workspace.View().MyOutput; got != typed {
			t.Errorf("the output is %q, want %q", got, typed)
		}
	}
}

func TestAnOutputIsNotHandedInForAnotherBoard(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.RunOnBoard()
	p.workspace.Paste(failing)
	p.report(protocol.Report{State: protocol.Failed, Test: p.lastOrder().Test, Output: "0 0 0", Answered: true})
	if v := p.workspace.View(); v.MyOutput != "" || v.Text != failing || !p.view().OffTest {
		t.Errorf("the page shows %q with the output %q", v.Text, v.MyOutput)
	}
}

func TestStopEndsADownloadAtOnceAndLetsASearchReport(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.Search()
	p.Stop()
	p.report(protocol.Report{State: protocol.Failed, Test: failing}) // too late
	if p.state() != protocol.Idle || p.ctx.Err() == nil {
		t.Fatalf("%s, and the order's error is %v", p.state(), p.ctx.Err())
	}

	p.Search()
	p.report(protocol.Report{State: protocol.Running})
	p.Stop()
	if p.state() != protocol.Running || p.ctx.Err() == nil {
		t.Errorf("%s, and the order's error is %v", p.state(), p.ctx.Err())
	}
}

func TestAVerdictHoldsOnlyForItsCode(t *testing.T) {
	passed := protocol.Report{State: protocol.Passed, Headline: protocol.Text{English: "All passed"}, Notes: []protocol.Note{{}}}
	for name, change := range map[string]func(*page){
		"an edit":    func(p *page) { p.SetSource(program + "#") },
		"a language": func(p *page) { p.SetLanguage(protocol.C) },
	} {
		p := newPage()
		p.SetSource(program)
		p.Search()
		p.report(passed)
		if change(p); p.state() != protocol.Stale || p.shown().Headline == passed.Headline || len(p.shown().Notes) > 0 {
			t.Errorf("after %s the page shows %+v", name, p.shown())
		}
		p.SetSource(program)
		if p.SetLanguage(protocol.Python); p.state() != protocol.Passed {
			t.Errorf("after %s was taken back, the state is %s", name, p.state())
		}
	}
}

func TestAFailureOfCodeEditedMeanwhileKeepsItsNotesAndLeavesTheBoard(t *testing.T) {
	p := newPage()
	before := p.workspace.View().Text
	p.SetSource(program)
	p.Search()
	p.SetSource(program + "#")
	p.report(protocol.Report{State: protocol.Failed, Test: failing, Notes: []protocol.Note{{Line: 1}}})
	if p.state() != protocol.Stale || len(p.shown().Notes) != 1 || p.workspace.View().Text != before {
		t.Errorf("the page shows %+v beside %q", p.shown(), p.workspace.View().Text)
	}
}

func TestRightOnThisBoardIsNotSaidOfAnother(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.RunOnBoard()
	p.report(protocol.Report{State: protocol.Passed, Test: p.lastOrder().Test})
	if p.workspace.Paste(failing); p.state() != protocol.Stale {
		t.Errorf("the state is %s", p.state())
	}
}

func TestASearchThatEndsInAnotherPuzzleWaitsInItsOwn(t *testing.T) {
	p, puyo := newPage(), puzzles.Named("puyo")
	p.SetSource(program)
	p.Search()
	p.report(protocol.Report{State: protocol.Running})
	if p.workspace.Choose(puyo); p.state() != protocol.Idle {
		t.Errorf("Puyo shows the state %s", p.state())
	}
	p.report(protocol.Report{State: protocol.Failed, Test: failing})
	p.SetSource("print(1)")
	if p.workspace.Puzzle() != puyo || p.state() != protocol.Idle {
		t.Fatalf("the page shows %s in the state %s", p.workspace.Puzzle().Spec().Name, p.state())
	}
	p.workspace.Choose(puzzles.Named("columns"))
	if p.ShowTest(); p.state() != protocol.Failed || p.source().Text != program || p.workspace.View().Text != failing {
		t.Errorf("Columns has %q in the state %s beside %q", p.source().Text, p.state(), p.workspace.View().Text)
	}
}

func TestASearchInAnotherPuzzleStopsTheFirst(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.Search()
	p.report(protocol.Report{State: protocol.Running})
	first, reportFirst := p.ctx, p.report
	p.workspace.Choose(puzzles.Named("puyo"))
	p.Search()
	reportFirst(protocol.Report{State: protocol.Failed, Test: failing})
	if first.Err() == nil || p.lastOrder().Puzzle != "puyo" || p.state() != protocol.Loading {
		t.Errorf("the first order's error is %v, and the state is %s", first.Err(), p.state())
	}
}

func TestWhatCannotRunStartsNoWorker(t *testing.T) {
	for _, text := range []string{" \n", "class A { public static void main(String[] a) {} }"} {
		p := newPage()
		p.SetSource(text)
		if p.Search(); p.state() != protocol.Error || len(p.orders) > 0 {
			t.Errorf("%q: %s after %d orders", text, p.state(), len(p.orders))
		}
	}
}

func TestTooLongASourceLosesNothing(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.Replace(strings.Repeat("x", protocol.MaxSource+1))
	if p.source().Text != program || !strings.Contains(p.host.Said, "256 KiB") {
		t.Errorf("the source is %.20q, and the page said %q", p.source().Text, p.host.Said)
	}
}

func TestABadlyDecodedSourceNamesItsLine(t *testing.T) {
	for raw, want := range map[string]int{"a\n# \xef\xee\n": 2, "\xff\xfe\x00\x00a\x00\x00\x00": 1, "\xff\xfe?\x04": 0, "# поле": 0} {
		p := newPage()
		if p.Replace(puzzles.Text([]byte(raw))); p.view().Garbled != want {
			t.Errorf("%q: line %d, want %d", raw, p.view().Garbled, want)
		}
	}
}

// The sample is frozen: browsers hold it.
func TestAStoredSourceStillOpens(t *testing.T) {
	var work store.Work
	if err := json.Unmarshal([]byte(`{"shown":"columns","solutions":[{"puzzle":"puyo","text":"int main() {}\n","language":"cpp","chosen":true,"latest":true}]}`), &work); err != nil {
		t.Fatal(err)
	}
	p := newPage()
	p.Restore(work.Solutions)
	if want := (protocol.Source{Text: "int main() {}\n", Language: protocol.Cpp, Chosen: true}); p.source() != want {
		t.Errorf("got %+v, want %+v", p.source(), want)
	}
}

func TestEachPuzzleKeepsItsOwnSource(t *testing.T) {
	p, work := newPage(), store.Work{}
	p.SetSource("print(1)")
	p.workspace.Choose(puzzles.Named("puyo"))
	p.SetSource("print(2)")
	p.Save(&work)

	p = newPage()
	p.Restore(work.Solutions)
	for name, want := range map[string]string{"columns": "print(1)", "puyo": "print(2)", "mooyo": "print(2)"} {
		if p.workspace.Choose(puzzles.Named(name)); p.source().Text != want {
			t.Errorf("%s has %q, want %q", name, p.source().Text, want)
		}
	}
}

func TestAReplacedSourceComesBackOnlyInItsOwnPuzzle(t *testing.T) {
	p := newPage()
	p.SetSource("print(1)")
	p.Replace("print(2)")
	p.workspace.Choose(puzzles.Named("puyo"))
	if p.view().Replaced {
		t.Error("Puyo offers to bring back the source of Columns")
	}
	p.SetSource("print(3)")
	p.Replace("print(4)")
	p.workspace.Choose(puzzles.Named("columns"))
	if p.BringBack(); p.source().Text != "print(1)" {
		t.Errorf("Columns got back %q", p.source().Text)
	}
}
