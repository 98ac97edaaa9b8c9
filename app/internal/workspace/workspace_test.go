package workspace_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

func TestUndoLeavesWhatWasTypedBesideTheBoard(t *testing.T) {
	p := pasted(secondRound)
	p.paint('5', 5, 0)
	p.SetTitle("Lesson")
	p.SetMyOutput("1 1 1")
	p.Undo()
	v := p.View()
	equal(t, "the work", v.Text+v.Title+v.MyOutput, secondRound+"Lesson1 1 1")

	p.OpenExample(1)
	equal(t, "the output beside an example", p.View().MyOutput, "")
	p.Undo()
	equal(t, "the output after Undo", p.View().MyOutput, "1 1 1")
}

func TestTypingAnotherPuzzleLeavesThisOneAsItWas(t *testing.T) {
	p := pasted(secondRound)
	for i := range len(fourPieces) + 1 {
		p.Type(fourPieces[:i])
	}
	equal(t, "the output", p.View().Output, "0\n1\n1\n1\n0\n")
	p.Choose(columns.Puzzle{})
	equal(t, "the text of Columns", p.View().Text, secondRound)
}

func TestATourOfThePuzzlesIsNoStepOfUndo(t *testing.T) {
	p := pasted(secondRound)
	p.Paste(shortRow)
	for _, puzzle := range []solver.Puzzle{lines.Puzzle{}, tetromino.Puzzle{}, columns.Puzzle{}} {
		p.Choose(puzzle)
	}
	equal(t, "the text", p.View().Text, shortRow)
	contains(t, p.notices(), "Line 6")
	p.Undo()
	equal(t, "the text after Undo", p.View().Text, secondRound)
}

func TestShrinkingAndGrowingLosesNothing(t *testing.T) {
	p := pasted(secondRound)
	for _, size := range [][2]int{{7, 2}, {5, 1}, {9, 4}, {7, 3}} {
		p.Resize(size[0], size[1])
		equal(t, "the width", p.View().Position.Grid.Cols(), size[1])
	}
	equal(t, "the text", p.View().Text, secondRound)
}

func TestACancelledStrokeLeavesNoTrace(t *testing.T) {
	p := newPage()
	before := p.View().Text
	p.SetBrush(workspace.Brush{Symbol: '9'})
	p.Paint(solver.Cell{Row: 9}, solver.Cell{Row: 9, Col: 4})
	p.CancelStroke()
	v := p.View()
	equal(t, "the text", v.Text, before)
	equal(t, "whether there is history", v.CanUndo || v.CanRedo, false)
	p.keeps(t)
}

func TestBackBringsTheTextAsItWasTyped(t *testing.T) {
	typed := "Input:\n" + secondRound
	p := pasted(typed)
	p.GoTo(3)
	mine := p.Fragment()
	p.OpenExample(1)
	p.Return(mine)
	equal(t, "the text", p.View().Text, typed)
	equal(t, "the step", p.View().Step, 3)
}

func TestALinkSaysWhatItDisplaced(t *testing.T) {
	theirs := newPage().Fragment()
	p := pasted(secondRound)
	p.Navigate(theirs)
	p.Navigate(link.State{Position: p.View().Position, Title: "Theirs"}.Fragment())
	equal(t, "what was said about an example", p.host.Said, "")

	p = pasted(secondRound)
	p.Navigate(link.State{Position: newPage().View().Position, Title: "Theirs"}.Fragment())
	contains(t, p.host.Said, "Undo brings your own board back")
}

func TestALargeBoardIsSolvedInTheBackground(t *testing.T) {
	p := pasted("40 40\n" + strings.Repeat(strings.Repeat("0 ", 39)+"0\n", 40) + "1\n2\n2\n")
	p.paint('2', 39, 3) // its search must not answer for the next board
	p.paint('0', 39, 3)
	p.paint('2', 39, 30)
	equal(t, "whether it is solving", p.View().Solving, true)
	p.host.Work()
	equal(t, "the output", p.View().Output, "30 0 3\n")
}

func TestAutoplayStopsWithTheBoard(t *testing.T) {
	p := pasted(secondRound)
	p.TogglePlay()
	p.host.Tick()
	equal(t, "the step", p.View().Step, 2)
	p.Mirror()
	p.host.Tick()
	equal(t, "the step after a change", p.View().Step, 0)
	p.TogglePlay()
	for range 10 {
		p.host.Tick()
	}
	v := p.View()
	equal(t, "whether it rests at the end", v.Step == v.LastStep && !v.Autoplay, true)
}

func TestAHuntEndsOnTheTestThatFailed(t *testing.T) {
	for _, bug := range (columns.Puzzle{}).Lab().Mistakes {
		if bug.Reading {
			continue
		}
		p := newPage()
		p.StartHunt()
		for p.View().Hunt.More {
			p.ResumeHunt()
			p.Receive(bug.Solve(p.View().Position).String())
			p.SubmitOutput()
		}
		v := p.reloaded().View()
		named := slices.ContainsFunc(v.Hunt.Suspects, func(m solver.Mistake) bool { return m.ID == bug.ID })
		if !named || !v.Hunt.OnFailure || v.Verdict.Status.String() != "wrong answer" {
			t.Errorf("the hunt for %s ends with %+v, and the verdict %v", bug.ID, v.Hunt, v.Verdict)
		}
	}
}

func TestACrashInAHuntCanBeTakenBack(t *testing.T) {
	p := newPage()
	p.StartHunt()
	first := p.View()
	p.Receive("Segmentation fault")
	p.SubmitOutput()
	equal(t, "whether it crashed", p.View().Hunt.Crashed, true)
	p.RetryFailure()
	v := p.View()
	equal(t, "whether it asks again", v.Hunt.OnTest && v.Text == first.Text && v.Hunt.Total == first.Hunt.Total, true)
}

func TestFinishingAHuntReturnsToTheBoardBeforeIt(t *testing.T) {
	p := pasted(secondRound)
	p.StartHunt()
	p.SetMyOutput(p.View().Output)
	p.SubmitOutput()
	p = p.reloaded()
	p.EndHunt()
	equal(t, "the text", p.View().Text, secondRound)
}

func TestAnAnswerInTheWrongFormatIsNoCrash(t *testing.T) {
	for output, crashed := range map[string]bool{"Answer: 5": false, "1 2": false, "": true, "IndexError at line 5": true} {
		p := newPage()
		p.StartHunt()
		p.SetMyOutput(output)
		p.SubmitOutput()
		h := p.View().Hunt
		equal(t, "crashed and malformed for "+output, [2]bool{h.Crashed, h.Malformed}, [2]bool{crashed, !crashed})
	}
}

func TestACorrectedOutputTakesThePlaceOfTheFailure(t *testing.T) {
	p := newPage()
	p.StartHunt()
	p.SetMyOutput("9 9 9")
	p.SubmitOutput()
	equal(t, "whether a wrong output is corrected", p.View().Hunt.Corrected, false)
	p.SetMyOutput(p.View().Output)
	equal(t, "whether the right one is", p.View().Hunt.Corrected, true)
	p.SubmitOutput()
	h := p.View().Hunt
	equal(t, "the tests done and failed", [2]int{h.Done, h.Failed}, [2]int{1, 0})
}

func TestAVerdictInAHuntListsOnlyItsSuspects(t *testing.T) {
	spared := 0
	for _, puzzle := range puzzles.All() {
		for _, bug := range puzzle.Lab().Mistakes {
			if bug.Reading || bug.Solve == nil {
				continue
			}
			p := newPage()
			p.Choose(puzzle)
			p.StartHunt()
			for p.View().Hunt.More {
				p.ResumeHunt()
				p.SetMyOutput(puzzle.Spec().Format.AnswerText(bug.Solve(p.View().Position)))
				p.SubmitOutput()
			}
			v := p.View()
			spared += len(judge.Check(v.Position, v.MyOutput, nil).Diagnoses) - len(v.Verdict.Diagnoses)
			for _, d := range v.Verdict.Diagnoses {
				if !slices.ContainsFunc(v.Hunt.Suspects, func(m solver.Mistake) bool { return m.ID == d.Mistake.ID }) {
					t.Errorf("the hunt for %s has ruled out %s", bug.ID, d.Mistake.ID)
				}
			}
		}
	}
	equal(t, "whether any hunt ruled out a mistake that fits its last failure", spared > 0, true)
}

func TestAToastGoesWithTheNextChange(t *testing.T) {
	p := pasted(secondRound)
	p.Navigate(link.State{Position: newPage().View().Position}.Fragment())
	p.StepBy(1)
	contains(t, p.host.Said, "Undo brings your own board back")
	p.paint('1', 9, 0)
	equal(t, "what is said once Undo would not", p.host.Said, "")
}

func TestAPictureOfABoardWithAnErrorHasTheError(t *testing.T) {
	p := pasted("3 2\na.\na.\naa\n")
	problem, _ := p.View().FirstError()
	figures := panels.New(p.Workspace, p.host, nil, nil).Figures(p.View())
	equal(t, "the caption", figures[0].Frame.Caption.Error(), problem.Message.Error())
	contains(t, draw.Posters([][]draw.Figure{figures}, "", words.English)[0].SVG, strings.Fields(problem.Message.Error())[1])
}
