package trace

import (
	"iter"
	"slices"

	"boardlab/solver"
)

// Margin is how many rows and columns a recording needs beyond the test's own,
// for a program that pads its board.
const Margin = 4

// A Run is a recording of the variables that look like grids, through one test.
// It comes from the user's code, and may say anything.
type Run struct {
	Events []Event
	Output string
	Cut    bool // whether the program or the recording ended early
}

// An Event is a change to a variable. One with no Name says instead that a
// condition was tested for the first time.
type Event struct {
	Line   int  // 0 if unknown
	Bound  bool // whether the condition only compares numbers; the others read a cell
	Name   string
	Object int // the same for two names of one array

	// Len is the number of rows, and Rows has those that differ from the Name's last
	// event. Each character stands for a value. A flat array is one row.
	Len  int
	Rows map[int]string
}

// A snapshot is a variable's value. It is valid until the next one.
type snapshot [][]rune

// snapshots yields each event with the value of its variable.
func (r Run) snapshots() iter.Seq2[Event, snapshot] {
	return func(yield func(Event, snapshot) bool) {
		values := map[string]snapshot{}
		for _, e := range r.Events {
			size := min(max(e.Len, 0), solver.MaxSide+Margin)
			value := values[e.Name]
			value = append(value, make(snapshot, max(0, size-len(value)))...)[:size]
			for i, row := range e.Rows {
				if 0 <= i && i < size {
					value[i] = []rune(row)
				}
			}
			if values[e.Name] = value; !yield(e, value) {
				return
			}
		}
	}
}

// A state is a program's board, and the line that made it so.
type state struct {
	grid   solver.Grid
	line   int
	tested []int // the conditions on cells that were first tested on it
	bound  int   // the last of the other such conditions
}

// timeline returns each board that a variable holds, and its other names.
func (r Run) timeline(name string, l layout, p solver.Position) (states []state, names []string) {
	object, bound := 0, false
	for e, value := range r.snapshots() {
		if e.Name == name {
			object, bound = e.Object, true
		}
		switch last := len(states) - 1; {
		case e.Bound && last >= 0:
			states[last].bound = e.Line
		case e.Name == "" && last >= 0:
			states[last].tested = append(states[last].tested, e.Line)
		case e.Name != "" && bound && e.Object == object:
			if !slices.Contains(names, e.Name) {
				names = append(names, e.Name)
			}
			if g := l.grid(value, p.Grid, p.Format().Empty()); last < 0 || g != states[last].grid {
				states = append(states, state{grid: g, line: e.Line})
			}
		}
	}
	return states, names
}

// indexOf returns the first state from a place on that holds a board, or -1.
func indexOf(states []state, from int, g solver.Grid) int {
	for i := from; i < len(states); i++ {
		if states[i].grid == g {
			return i
		}
	}
	return -1
}

// lastIndexOf returns the last state that holds a board, or -1.
func lastIndexOf(states []state, g solver.Grid) int {
	i := len(states) - 1
	for i >= 0 && states[i].grid != g {
		i--
	}
	return i
}

// writers returns the lines that last changed the cells, in the order of the source.
func writers(states []state, cells []solver.Cell) (found lines) {
	for _, cell := range cells {
		for i := len(states) - 1; i > 0; i-- {
			if states[i].grid.At(cell) != states[i-1].grid.At(cell) {
				found.add(states[i].line)
				break
			}
		}
	}
	slices.Sort(found)
	return found
}

// lines is a set of lines that keeps its order.
type lines []int

func (l lines) has(line int) bool { return slices.Contains(l, line) }

func (l *lines) add(more ...int) {
	for _, line := range more {
		if !l.has(line) {
			*l = append(*l, line)
		}
	}
}

// changing returns the lines that lead from the first of the states to the last.
func changing(states []state) (found lines) {
	for _, s := range states[1:] {
		found.add(s.line)
	}
	return found
}

// tested returns the conditions that were first tested on any of the states.
func tested(states []state) (found lines) {
	for _, s := range states {
		found.add(s.tested...)
	}
	return found
}

// lit returns the first few known lines of some lists.
func lit(lists ...lines) []int {
	var all lines
	all.add(slices.Concat(lists...)...)
	all = slices.DeleteFunc(all, func(line int) bool { return line <= 0 })
	return all[:min(len(all), MaxLines)]
}
