package engine

import "boardlab/solver/lines/internal/board"

// A View is a plan for a star: its colour, and which of the board's eight
// symmetries puts it where the Goal expects it. The zero value changes nothing.
type View struct {
	Colour   int
	symmetry int
}

const symmetries = 8

// Cell returns the real cell that the view shows at the given one.
func (v View) Cell(shown int) int {
	row, column := shown/board.Size, shown%board.Size
	if v.symmetry&1 != 0 {
		column = board.Size - 1 - column
	}
	if v.symmetry&2 != 0 {
		row = board.Size - 1 - row
	}
	if v.symmetry&4 != 0 {
		row, column = column, row
	}
	return row*board.Size + column
}

// Cells is Cell for a set.
func (v View) Cells(shown board.Set) (cells board.Set) {
	for cell := range shown.All() {
		cells = cells.Or(board.Only(v.Cell(cell)))
	}
	return cells
}

// Show returns the board as the view shows it.
func (v View) Show(b *board.Board) (shown board.Board) {
	for cell := range board.Cells {
		if colour, ok := b.At(v.Cell(cell)); ok {
			shown.Put(cell, (colour-v.Colour+board.Colours)%board.Colours)
		}
	}
	return shown
}

// showMove returns a move on the real board as the view shows it.
func (v View) showMove(m Move) (shown Move) {
	for cell := range board.Cells {
		switch v.Cell(cell) {
		case int(m.From):
			shown.From = uint8(cell)
		case int(m.To):
			shown.To = uint8(cell)
		}
	}
	return shown
}

// move returns the real move that the view shows as the given one.
func (v View) move(shown Move) Move {
	return Move{From: uint8(v.Cell(int(shown.From))), To: uint8(v.Cell(int(shown.To)))}
}

// Progress returns the most balls of one colour that stand in the star's shape, in any view.
func (g *Goal) Progress(b *board.Board) (most int) {
	for _, shape := range g.shapes {
		for colour := range board.Colours {
			most = max(most, b.Balls(colour).And(shape).Count())
		}
	}
	return most
}

// Views fills best with the most promising plans for a star, best first.
// Among equals the zero View leads.
func (g *Goal) Views(b *board.Board, best []View) {
	var promise [board.Colours * symmetries]int
	for symmetry, shape := range g.shapes {
		taken := b.Occupied().And(shape).Count()
		for colour := range board.Colours {
			own := b.Balls(colour)
			promise[colour*symmetries+symmetry] = board.Cells + 2*own.Count() + 4*own.And(shape).Count() - taken
		}
	}
	for rank := range best {
		top := 0
		for i := range promise {
			if promise[i] > promise[top] {
				top = i
			}
		}
		best[rank], promise[top] = View{top / symmetries, top % symmetries}, 0
	}
}
