package workspace

import (
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

func TestBadTextStaysAndHasNoAnswer(t *testing.T) {
	bad := strings.Replace(secondRound, "0 2 3", "0 2", 1)
	w, _ := pasted(bad)
	equal(t, "the text", w.Text(), bad)
	equal(t, "the output", w.Output(), "")
	contains(t, said(w), "Line 7")
	equal(t, "the reopened text", reopens(t, w).Text(), bad)
}

func TestBrokenRulesStillLoad(t *testing.T) {
	w, _ := pasted("3 4\na...\na...\naa..\n")
	equal(t, "the output", w.Output(), "")
	w.SetBrush(SymbolBrush('.'))
	w.Paint(solver.Cell{}, solver.Cell{})
	w.SetBrush(SymbolBrush('a'))
	w.Paint(solver.Cell{Row: 1, Col: 1}, solver.Cell{Row: 1, Col: 1})
	equal(t, "the repaired output", w.Output(), "1\n0\n0\n0\n0\n")
}

func TestPastedLinkOpens(t *testing.T) {
	source, _ := pasted(secondRound)
	source.GoTo(3)
	w, _ := pasted("see (https://example.org/x#" + source.Fragment() + ").")
	equal(t, "the text", w.Text(), secondRound)
	equal(t, "the step", w.CurrentStep(), 3)
}

func TestDamagedLinkShowsNoBoard(t *testing.T) {
	source, _ := pasted(secondRound)
	cut := source.Fragment()[:len(source.Fragment())-3]
	inBox, _ := pasted("#" + cut)
	for _, w := range []*Workspace{New(new(fakeHost), cut), inBox, reopens(t, inBox)} {
		equal(t, "having no position", w.Position.IsZero(), true)
		contains(t, said(w), "damaged")
	}
	equal(t, "the address", New(new(fakeHost), cut).Fragment(), cut)
}

func TestExpectedOutputIsJudged(t *testing.T) {
	w, _ := pasted("Input\n" + secondRound + "Output\n2 0 5\n")
	contains(t, said(w), "expected output too, and it is wrong")
	w.Paste(tetrominoes)
	equal(t, "the output box after another paste", w.MyOutput, "")
}

func TestOwnOutputSurvivesPastesAndEdits(t *testing.T) {
	w, _ := pasted(secondRound)
	w.SetMyOutput("2 0 5")
	w.Paste("Input\n" + secondRound + "Output\n2 0 6\n")
	contains(t, said(w), "expected output too, and it is right")
	w.SetTail(0, 9)
	equal(t, "the output box", w.MyOutput, "2 0 5")
}

func TestSeveralTests(t *testing.T) {
	w, _ := pasted(`{"tests": [{"input": "1 4\naaaa\n", "output": "0\n1\n0\n0\n0\n"}, {"input": "2 2\naa\naa\n", "output": "1\n0\n0\n0\n0\n"}]}`)
	equal(t, "the number of tests", len(w.Tests()), 2)
	w.ChooseTest(1)
	equal(t, "the output", w.Output(), "1\n0\n0\n0\n0\n")
	equal(t, "the verdict", w.Verdict().Status, judge.OK)
}

func TestOversizedInputLosesNothing(t *testing.T) {
	w, _ := pasted(secondRound)
	w.RefuseOversized()
	contains(t, said(w), "16 MiB")
	equal(t, "the output", w.Output(), "")
	w.Undo()
	equal(t, "the output after undo", w.Output(), "2 0 6\n")
}

func TestEachPuzzleKeepsItsBoard(t *testing.T) {
	w, _ := pasted(secondRound)
	w.GoTo(2)
	w.Choose(puzzles.Named("tetromino"))
	equal(t, "the puzzle", w.Puzzle().Spec().Name, "tetromino")
	w.Choose(puzzles.Named("columns"))
	equal(t, "the text", w.Text(), secondRound)
	equal(t, "the step", w.CurrentStep(), 2)
}

func TestLargeBoardIsSolvedLaterAndStaleWorkIsDropped(t *testing.T) {
	w, host := pasted(secondRound)
	w.Resize(100, 100, true)
	equal(t, "solving", w.Solving(), true)
	w.SetTail(0, 2)
	host.jobs[0]()
	equal(t, "the output after the stale job", w.Output(), "")
	host.jobs[1]()
	small, _ := pasted(secondRound)
	small.Resize(26, 15, true)
	small.SetTail(0, 2)
	equal(t, "the output", w.Output(), small.Output())
	w.SetMyOutput("0 0 99")
	contains(t, w.Verdict().Reason.Error(), "not the 99 you printed")
}
