package trace_test

import (
	"bytes"
	"fmt"
	"strings"

	"boardlab/solver"
	"boardlab/solver/trace"
)

// The lines of a program.
const (
	reads = iota + 1
	copies
	lands
	searches
	marks
	restores
	erases
	looks
	lifts
	drops
)

// A program is a solution with habits and bugs. It takes what should vanish from the
// puzzle, and keeps a board of its own.
type program struct {
	keeps                                func(solver.Grid) []string // the variable's rows; nil is the judge's
	marksInPlace, oneRowAtATime, refills bool
	onePass, alwaysFalls, takesOut       bool // takesOut empties the board at the end

	sparesACell, sparesLater, erasesACorner, skipsColumn, fallsOnce, leavesSource, miscounts, lastColumnUntried bool

	p     solver.Position
	board solver.Grid
	run   trace.Run
	log   bytes.Buffer // the board at every write
	rests bytes.Buffer // the board after every round
}

func (g *program) set(line int, symbol byte, cells ...solver.Cell) {
	for _, cell := range cells {
		g.board = g.board.With(symbol, cell)
		g.show(line)
	}
}

func (g *program) show(line int) {
	rows := strings.Fields(strings.ReplaceAll(g.p.Format().GridText(g.board), " ", ""))
	fmt.Fprintf(&g.log, "line %d\n%s", line, g.p.Format().GridText(g.board))
	if g.keeps != nil {
		rows = g.keeps(g.board)
	}
	e := trace.Event{Line: line, Name: "board", Object: 1, Len: len(rows), Rows: map[int]string{}}
	for i, row := range rows {
		e.Rows[i] = row
	}
	g.run.Events = append(g.run.Events, e)
}

func (g *program) record(p solver.Position, _ []string) trace.Run {
	g.p, g.board, g.run = p, p.Grid, trace.Run{}
	g.log.Reset()
	g.rests.Reset()
	g.show(reads)
	unchanged := g.run.Events[0]
	unchanged.Name, unchanged.Object = "input", 2
	g.run.Events = append([]trace.Event{unchanged}, g.run.Events...)

	right := true
	if moves := p.Puzzle.Lab().Moves; moves == nil {
		right = g.cascade(p.Puzzle.Replay(p, nil))
	} else {
		for _, move := range moves(p) {
			if g.lastColumnUntried && move[0] == p.Grid.Cols()-1 {
				right = false
				continue
			}
			frames := p.Puzzle.Replay(p, move)
			g.become(copies, p.Grid)
			g.become(lands, frames[2].Grid)
			right = g.cascade(frames[2:]) && right
		}
	}
	if g.takesOut {
		g.become(99, solver.FilledGrid(p.Grid.Rows(), p.Grid.Cols(), p.Format().Empty()))
	}
	if right && !g.miscounts {
		g.run.Output = p.Format().AnswerText(solve(p))
	}
	return g.run
}

func (g *program) become(line int, other solver.Grid) {
	for _, cell := range g.board.Diff(other) {
		g.set(line, other.At(cell), cell)
	}
}

// cascade stops at the first wrong board, and reports whether there was none.
func (g *program) cascade(frames []solver.Frame) bool {
	empty := g.p.Format().Empty()
	for ; ; frames = frames[2:] {
		g.run.Events = append(g.run.Events, trace.Event{Line: searches})
		for cell, symbol := range g.board.All() {
			if g.marksInPlace && symbol != empty {
				g.set(marks, '*', cell)
				g.set(restores, symbol, cell)
			}
		}
		if len(frames) == 1 {
			if g.alwaysFalls {
				g.fall()
			}
			return true
		}
		gone := frames[1].Spotlight
		if g.sparesACell || g.sparesLater && len(frames) == 3 {
			gone = gone[1:]
		}
		if g.erasesACorner {
			gone = append(gone[:len(gone):len(gone)], solver.Cell{Row: g.board.Rows() - 1, Col: g.board.Cols() - 1})
		}
		if g.onePass {
			g.become(drops, g.board.With(empty, gone...).Settled(empty))
		} else {
			g.set(erases, empty, gone...)
			g.fall()
		}
		fmt.Fprintf(&g.rests, "after a round:\n%s", g.p.Format().GridText(g.board))
		if g.board != frames[2].Grid {
			return false
		}
	}
}

func (g *program) fall() {
	empty := g.p.Format().Empty()
	g.run.Events = append(g.run.Events, trace.Event{Line: looks})
	defer func() {
		if corner := (solver.Cell{Row: g.board.Rows() - 1}); g.refills {
			symbol := g.board.At(corner)
			g.set(lifts, empty, corner)
			g.set(drops, symbol, corner)
		}
	}()
	for col := range g.board.Cols() {
		for moved := !g.skipsColumn || col != 1; moved; moved = moved && !g.fallsOnce {
			moved = false
			for row := g.board.Rows() - 2; row >= 0; row-- {
				from, to := solver.Cell{Row: row, Col: col}, solver.Cell{Row: row + 1, Col: col}
				symbol := g.board.At(from)
				if symbol == empty || g.board.At(to) != empty {
					continue
				}
				for !g.oneRowAtATime && !g.fallsOnce && g.board.At(to.Add(solver.Cell{Row: 1})) == empty {
					to.Row++
				}
				if !g.leavesSource {
					g.set(lifts, empty, from)
				}
				g.set(drops, symbol, to)
				moved = true
			}
		}
	}
}

// columnStacks keeps each column from the floor up, with no empty cells and codes of its own.
func columnStacks(g solver.Grid) (columns []string) {
	for col := range g.Cols() {
		var column []rune
		for row := g.Rows() - 1; row >= 0; row-- {
			column = append(column, rune(g.At(solver.Cell{Row: row, Col: col}))+1000)
		}
		columns = append(columns, strings.TrimRight(string(column), string([]rune{'.' + 1000, '0' + 1000})))
	}
	return columns
}

func padded(g solver.Grid) (rows []string) {
	g = g.Window(solver.Cell{Row: -1, Col: -2}, g.Rows()+2, g.Cols()+3, '#')
	for row := range g.Rows() {
		rows = append(rows, g.Row(row))
	}
	return rows
}

func flat(g solver.Grid) []string { return []string{strings.Join(padded(g), "")} }
