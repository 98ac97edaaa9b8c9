package workspace_test

import (
	"strings"
	"testing"

	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

func TestWhatReplacesTheBox(t *testing.T) {
	own, broken := pasted(secondRound), pasted("7 3\n")
	for text, want := range map[string][3]bool{
		fourPieces:                     {true, true, true},
		"https://x/#" + own.Fragment(): {true, true, true},
		shortRow:                       {true, true, true},
		"0 2 3\n1 1 3\n":               {true, false, false},
		"0 2 3":                        {false, false, false},
	} {
		got := [3]bool{newPage().Replaces(text, false), own.Replaces(text, false), broken.Replaces(text, false)}
		equal(t, "over an example, own work and a start, "+text, got, want)
	}
}

func TestAWholeInputWithATypoAnywhereReplacesTheBoxAndIsPlaced(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		text := puzzle.Lab().Examples[0].Position.Text()
		for i := range len(text) {
			if text[i] == '\n' || text[i] == ' ' {
				continue
			}
			p, typo := pasted(secondRound), text[:i]+"§"+text[i+1:]
			equal(t, "whether it replaces the box: "+typo, p.Replaces(typo, false), true)
			p.Receive(typo)
			v := p.View()
			equal(t, "the text", v.Text, typo)
			if problem, found := v.FirstError(); found {
				equal(t, "whether its error has a place: "+typo, problem.Line > 0, true)
			}
		}
	}
}

func TestAPasteOutsideTheBoxThatIsMeantAsAnOutputGetsAVerdict(t *testing.T) {
	mooyo := puzzles.Named("mooyo").Lab().Examples[0].Position
	board := mooyo.Format().GridText(mooyo.Grid)
	for input, outputs := range map[string][]string{
		secondRound:  {"2 0", "2 0 6 1\n", "Answer: 2 0 6", "2,0,6", "Segmentation fault"},
		fourPieces:   {"0\n1\n1\n1\n", "0\n1\n1\n1\n0\n0\n", "O: 0\nI: 1\nS: 1\nZ: 1\nT: 0\n"},
		mooyo.Text(): {board[11:], board + board[:11], board[:len(board)-2]},
		puzzles.Named("puyo").Lab().Examples[1].Position.Text():  {"5 5", "rounds = 5"},
		puzzles.Named("lines").Lab().Examples[1].Position.Text(): {"1 2 3", "(1, 2) -> (3, 4)"},
	} {
		for _, output := range outputs {
			p := pasted(input)
			p.Receive(output)
			v := p.View()
			equal(t, "the work", v.Text+v.MyOutput, input+output)
			equal(t, "the verdict on "+output, v.Verdict.Status, judge.WrongFormat)
		}
	}
}

func TestABrokenInputPastedOutsideTheBoxIsNoOutput(t *testing.T) {
	for _, text := range []string{shortRow, fourPieces[:14], strings.Repeat("RRGG..\n", 5), "1 1\n.\n"} {
		p := pasted(secondRound)
		p.Receive(text)
		equal(t, "the text", p.View().Text, text)
	}
}
