package board

import (
	"iter"
	"math/bits"
)

// A Set is a set of cells, one bit each. The zero value is empty.
type Set struct {
	// No row straddles the two words, so a step sideways never carries.
	top    uint64 // rows 0 to 6
	bottom uint64 // rows 7 and 8
}

const (
	topCells    = 7 * Size
	topMask     = 1<<topCells - 1
	bottomMask  = 1<<(Cells-topCells) - 1
	firstColumn = topMask / (1<<Size - 1)
	lastColumn  = firstColumn << (Size - 1)
)

// Only returns the set of one cell.
func Only(cell int) Set {
	return Set{1 << uint(cell) & topMask, 1 << uint(cell-topCells)}
}

// Has reports whether the cell is in s.
func (s Set) Has(cell int) bool { return s.Meets(Only(cell)) }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.top|s.bottom == 0 }

// Meets reports whether s and t share a cell.
func (s Set) Meets(t Set) bool { return s.top&t.top|s.bottom&t.bottom != 0 }

// Count returns the number of cells in s.
func (s Set) Count() int { return bits.OnesCount64(s.top) + bits.OnesCount64(s.bottom) }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.top | t.top, s.bottom | t.bottom} }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.top & t.top, s.bottom & t.bottom} }

// Without returns the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.top &^ t.top, s.bottom &^ t.bottom} }

// Complement returns the cells of the board that are not in s.
func (s Set) Complement() Set { return Set{topMask &^ s.top, bottomMask &^ s.bottom} }

// First returns the lowest cell of a set that is not empty.
func (s Set) First() int {
	if s.top != 0 {
		return bits.TrailingZeros64(s.top)
	}
	return topCells + bits.TrailingZeros64(s.bottom)
}

// Rest returns s without its lowest cell.
func (s Set) Rest() Set {
	if s.top != 0 {
		return Set{s.top & (s.top - 1), s.bottom}
	}
	return Set{0, s.bottom & (s.bottom - 1)}
}

// Nth returns the cell that has n lower cells in s.
func (s Set) Nth(n int) int {
	for range n {
		s = s.Rest()
	}
	return s.First()
}

// All yields the cells of s in ascending order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Rest()
		}
	}
}

// Row returns one row of s, with the first column in the lowest bit.
func (s Set) Row(row int) uint16 {
	return uint16((s.top>>uint(row*Size) | s.bottom>>uint(row*Size-topCells)) & (1<<Size - 1))
}

// Beside returns the cells that share a side with a cell of s.
func (s Set) Beside() Set {
	t, b := s.top, s.bottom
	return Set{
		(t&^lastColumn<<1 | t&^firstColumn>>1 | t<<Size | t>>Size | b<<(topCells-Size)) & topMask,
		(b&^lastColumn<<1 | b&^firstColumn>>1 | b<<Size | b>>Size | t>>(topCells-Size)) & bottomMask,
	}
}

// These four move every cell of s one step; those at the edge fall off.
func (s Set) left() Set  { return Set{s.top &^ firstColumn >> 1, s.bottom &^ firstColumn >> 1} }
func (s Set) right() Set { return Set{s.top &^ lastColumn << 1, s.bottom &^ lastColumn << 1} }
func (s Set) up() Set {
	return Set{(s.top>>Size | s.bottom<<(topCells-Size)) & topMask, s.bottom >> Size}
}
func (s Set) down() Set {
	return Set{s.top << Size & topMask, (s.bottom<<Size | s.top>>(topCells-Size)) & bottomMask}
}

// BesideTwo returns the cells that share a side with at least two cells of s.
func (s Set) BesideTwo() Set {
	l, r, u, d := s.left(), s.right(), s.up(), s.down()
	return l.And(r).Or(u.And(d)).Or(l.Or(r).And(u.Or(d)))
}

// Wide returns the cells of s that lie in a 2×2 square of s.
func (s Set) Wide() Set {
	pairs := s.And(s.left())
	corners := pairs.And(pairs.up())
	tops := corners.Or(corners.right())
	return tops.Or(tops.down())
}

// Pairs returns how many pairs of cells of s share a side.
func (s Set) Pairs() int { return s.And(s.left()).Count() + s.And(s.up()).Count() }

// Flood returns the cells of s that are joined by sides to those of seed,
// which must be part of s.
func (s Set) Flood(seed Set) Set {
	for {
		grown := seed.Or(seed.Beside().And(s))
		if grown == seed {
			return seed
		}
		seed = grown
	}
}
