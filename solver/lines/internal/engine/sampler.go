package engine

import "boardlab/solver/lines/internal/board"

// A deck deals its cards in random order, and is shuffled again when it runs out.
type deck struct {
	cards       [board.Cells]uint8
	count, left int
}

func (d *deck) add(card int) {
	d.cards[d.count] = uint8(card)
	d.count++
}

func (d *deck) draw(random *board.Random) int {
	if d.left == 0 {
		d.left = d.count
	}
	pick := random.Below(d.left)
	d.left--
	d.cards[pick], d.cards[d.left] = d.cards[d.left], d.cards[pick]
	return int(d.cards[d.left])
}

// A sampler makes up new balls for the search. Its generator always starts
// alike and has nothing to do with any game's. Dealing from decks covers the
// cells and colours more evenly than independent draws would.
type sampler struct {
	random  board.Random
	free    board.Set
	cells   deck
	colours [board.NewBalls]deck
}

func (d *sampler) reset(free board.Set, seed board.Random) {
	*d = sampler{random: seed, free: free}
	for cell := range free.All() {
		d.cells.add(cell)
	}
	for i := range d.colours {
		for colour := range board.Colours {
			d.colours[i].add(colour)
		}
	}
}

// A fall is one draw of new balls, on cells that were free before the move.
type fall struct {
	balls  [board.NewBalls]board.Ball
	free   board.Set
	random board.Random
}

func (d *sampler) next() fall {
	next := fall{free: d.free, random: board.Random(d.random.Uint64())}
	for i := range next.balls {
		next.balls[i] = board.Ball{Cell: d.cells.draw(&d.random), Colour: d.colours[i].draw(&d.random)}
	}
	return next
}

// drop places the balls after a move, and returns the points that they score.
func (f *fall) drop(p *position) (points int64) {
	pool := f.free
	for i, ball := range f.balls {
		if p.Free().Empty() {
			break
		}
		points += p.place(land(ball.Cell, pool, p.Free(), f.random+board.Random(i)), ball.Colour)
		pool = pool.Without(board.Only(ball.Cell))
	}
	return points
}

// land turns a cell drawn evenly from pool into one drawn evenly from free. It
// keeps the cell as often as it can, so that rival moves meet nearly the same luck.
func land(cell int, pool, free board.Set, random board.Random) int {
	if free.Has(cell) && random.Below(free.Count()) < pool.Count() {
		return cell
	}
	// The freed cells are owed the most, and all are owed some if fewer are free than were.
	freed, fewer := free.Without(pool), max(pool.Count()-free.Count(), 0)
	if random.Below(freed.Count()+fewer) < freed.Count() {
		free = freed
	}
	return free.Nth(random.Below(free.Count()))
}
