package trace_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardlab/solver/puzzles"
	"boardlab/solver/trace"
)

func TestARightProgramsPrintsAgree(t *testing.T) {
	for _, puzzle := range cascades {
		for name, g := range rightPrograms() {
			g.takesOut, g.refills = false, false
			for _, p := range someTests(puzzle)[:6] {
				g.record(p, nil)
				for _, log := range []string{g.log.String(), g.rests.String()} {
					// A board that is half copied for the next move is no board of a cascade.
					if puzzle == "columns" && log == g.log.String() || log == "" {
						continue
					}
					if r := trace.Printed(p, log); r.Verdict != trace.Agrees {
						t.Errorf("%s: %s on\n%s%v", name, r.Explain(p), p.Text(), r.Boards[r.At])
					}
				}
			}
		}
	}
}

func TestAWrongProgramsPrintsDiffer(t *testing.T) {
	for _, puzzle := range cascades {
		for fault, g := range map[trace.Fault]*program{
			trace.NotFallen: {skipsColumn: true}, trace.Stayed: {sparesACell: true}, trace.Vanished: {erasesACorner: true}, trace.Unclear: {leavesSource: true},
		} {
			p := probe(puzzle)
			g.record(p, nil)
			r := trace.Printed(p, g.rests.String())
			if r.Fault != fault || r.Round != 1 || !slices.Equal(r.Boards[r.At].Lines, []int{2}) {
				t.Errorf("%s: want %s, got %s: %+v", puzzle, fault, r.Explain(p), r)
			}
		}
	}
}

func TestBoardsAsPeoplePrintThem(t *testing.T) {
	p := puzzles.Read("3 3\n0000000002\n0000000001\n4000000311\n", nil).Position
	rows := []string{"0000000002", "0000000000", "4000000300"} // the 2 floats
	each := func(format, separator string) (text string) {
		for i, row := range rows {
			text += fmt.Sprintf(format, i, strings.Join(strings.Split(row, ""), separator))
		}
		return text
	}
	const visited = "seen\n0000000001\n0000000001\n1000000111\n"
	for name, log := range map[string]string{
		"plain":       each("%[2]s\n", ""),
		"Windows":     "round 1\r\n----------\r\n" + each("%[2]s \r\n", " "),
		"labelled":    "1234567890\ndebugging!\n" + each("row %d: [%s]\n", ", "),
		"nested":      "after: [" + each("['%[2]s'], ", "', '") + "]\n",
		"with flags":  visited + each("%[2]s\n", "") + visited,
		"with marks":  "0 0 0 0 0 0 0 0 0 2\n0 0 0 0 0 0 0 0 0 -1\n4 0 0 0 0 0 0 3 -1 -1\n",
		"upside down": "4000000311\n0000000001\n0000000002\n\n4000000300\n0000000000\n0000000002\n",
	} {
		r := trace.Printed(p, log)
		if r.Verdict != trace.Agrees || r.Boards[r.At].Symbols != strings.Join(rows, "") {
			t.Errorf("%s: %+v", name, r)
		}
	}
	if r := trace.Printed(p, "no board\n0000000002\n"); r.Verdict != trace.None {
		t.Errorf("found %+v", r)
	}
}

func TestPrintsThatStopEarlySaySo(t *testing.T) {
	p := probe("puyo")
	if said := trace.Printed(p, p.Text()).Explain(p).Error(); !strings.Contains(said, "only 0 of the 2 rounds") {
		t.Error(said)
	}
}

func ExamplePrinted() {
	test := puzzles.Read("4 3\n0000000002\n0000000001\n0000000001\n0000000031\n", nil).Position
	log := "after falling\n0000000000\n0000000002\n0000000000\n0000000030\n"
	fmt.Println(trace.Printed(test, log).Explain(test))
	// Output: Round 1: the right cells vanished, but column 10 did not fall all the way.
}
