package session

import (
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver/own"
)

const ownSample, ownTest = "2 2\n.#\n#.\n", "1 2\n##\n"

func ownPage() *page {
	p := newPage()
	p.workspace.Choose(workspace.Own)
	p.workspace.Paste(ownSample)
	p.SetSource(program)
	p.SetHelper(own.Reference, "print(1)")
	return p
}

func TestNotLegalGoesOnAfterTheTest(t *testing.T) {
	p := ownPage()
	p.Search()
	p.report(protocol.Report{State: protocol.Differs, Test: ownTest, Output: "0\n", Answered: true, Own: protocol.OwnReport{
		Layout: "R C / characters", Answer: "1\n", Number: 7, Other: protocol.Trial{Input: "2 2\n##\n##\n", Output: "3", Answer: "4"},
	}})
	if v := p.workspace.View(); v.Text != ownTest || v.Output != "1\n" || v.MyOutput != "0" || p.state() != protocol.Differs {
		t.Fatalf("%s on %q", p.state(), v.Text)
	}
	if p.ShowOther(); p.workspace.View().Output != "4" || !p.view().OffTest {
		t.Errorf("the unshrunk test is %q", p.workspace.View().Text)
	}
	p.KeepLooking()
	if order := p.lastOrder().Own; order.Skip != 7 || len(order.Illegal) != 1 || order.Illegal[0] != ownTest || len(order.Problem.Samples) != 1 {
		t.Errorf("the order has %+v", order)
	}
}

func TestAPassHoldsOnlyForTheSameProblem(t *testing.T) {
	for name, change := range map[string]func(*page){
		"validator": func(p *page) { p.SetHelper(own.Validator, "input()") },
		"header":    func(p *page) { p.SetHeader("a.h", "int a;") },
		"rule":      func(p *page) { p.workspace.Mend("R", "1..3") },
		"solution":  func(p *page) { p.SetSource("print(2)") },
	} {
		p := ownPage()
		p.Search()
		p.report(protocol.Report{State: protocol.Passed})
		if change(p); p.state() != protocol.Stale {
			t.Errorf("after a change of the %s, the state is %s", name, p.state())
		}
	}
}

func TestAVerdictStaysWithItsProblem(t *testing.T) {
	p := ownPage()
	p.Search()
	p.report(protocol.Report{State: protocol.Error, Notes: []protocol.Note{{Line: 1}}})
	if p.workspace.Paste("2 3\n1 9 2\n3 2 4\n"); p.state() != protocol.Idle {
		t.Errorf("in another problem the state is %s", p.state())
	}
	if p.workspace.Undo(); p.state() != protocol.Error {
		t.Errorf("back in its own the state is %s", p.state())
	}
}

func TestTheJudgeOutputFollowsTheReference(t *testing.T) {
	p := ownPage()
	answer := func(r protocol.Report, meanwhile func()) {
		p.AskReference()
		p.ask()
		meanwhile()
		p.report(r)
	}
	one := protocol.Report{State: protocol.Passed, Own: protocol.OwnReport{Answer: "1\n"}}
	if answer(one, func() { p.SetHelper(own.Reference, "print(2)") }); p.workspace.View().Output != "" || !p.Asking() {
		t.Error("an earlier reference's output is shown")
	}
	if answer(one, func() {}); p.workspace.View().Output != "1\n" || p.Asking() || p.lastOrder().Test != ownSample {
		t.Errorf("the output is %q", p.workspace.View().Output)
	}
	p.SetHelper(own.Reference, "print(")
	answer(protocol.NewReport(protocol.Error, noSource.With()), func() {})
	if v := p.workspace.View(); v.Output != "" || len(v.Problems) != 1 {
		t.Errorf("after a failure, the output is %q with %v", v.Output, v.Problems)
	}
}

func TestASearchNeedsAReferenceAndAReplacedOneComesBack(t *testing.T) {
	p := ownPage()
	p.SetHelper(own.Reference, "")
	if p.Search(); p.state() != protocol.Error || !strings.Contains(p.shown().Headline.English, "reference") {
		t.Errorf("%+v", p.shown())
	}
	for _, e := range p.workspace.Library().Entries() {
		if e.Puzzle == "own/reference" {
			p.OpenVersion(e.Key)
		}
	}
	if p.Program(own.Reference).Text != "print(1)" || p.source().Text != program {
		t.Errorf("the reference is %q", p.Program(own.Reference).Text)
	}
}
