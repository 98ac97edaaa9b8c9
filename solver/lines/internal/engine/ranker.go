package engine

import (
	"math/bits"

	"boardlab/solver/lines/internal/board"
)

// The ranker scores a move as a sum of weights, one for each of its terms.
// Nearly all belong to lifting the ball or to dropping it, so a thousand
// moves cost a few hundred table look-ups.
const (
	prospectTerms = 0                                // by class: any colour, then the star's
	cellTerms     = prospectTerms + 2*64             // by stage, role, whether in an arm, and cell
	liftTerms     = cellTerms + stages*4*board.Cells // by the 3×3 cells around the ball
	dropTerms     = liftTerms + 512                  // the same around its target
	joinTerms     = dropTerms + 512                  // by the regions that the ball touches
	pocketTerm    = joinTerms + 5                    // the target is outside the largest region
	gateTerms     = pocketTerm + 1                   // by role, stage, and the gates that the ball is in
	spotTerms     = gateTerms + 2*stages*16          // by role, stage, and the spots that its target is in

	starSpots = stages * 32

	// Terms is the number of the ranker's weights.
	Terms = spotTerms + 2*stages*32

	// starBonus lifts a move that completes a star above all others.
	starBonus = 1 << 20
)

// A cellTable has a number for each cell, and for noCell.
type cellTable [board.Cells + 1]int32

// A ranking is the scratch space in which one position's moves are scored.
type ranking struct {
	*Model
	p         *position
	space     space
	rows      [board.Size + 2]uint16 // the taken cells, inside a wall
	armCells  board.Set
	stage     int
	gates     [4]board.Set // kinds of cells that are worth clearing
	spots     [5]board.Set // and kinds that matter to a ball that lands there
	free      []uint8      // backed by freeCells
	freeCells [board.Cells]uint8
	rivals    [board.Cells]Candidate
	lifts     [board.Cells]lift
	anyBall   cellTable                // what lifting this cell's ball gains, or dropping any ball on it
	ownBall   [board.Colours]cellTable // what a colour gains on top of that
}

func (r *ranking) prepare(p *position) {
	r.space.survey(p.Free())
	r.p, r.armCells = p, r.arms(&p.Board, r.space.regions[0]).Cells()
	r.stage = p.Balls(StarColour).And(r.armCells).Count() / 3
	r.markWays()
	const wall = 1 | 1<<(board.Size+1)
	for row := range board.Size {
		r.rows[row+1] = p.Occupied().Row(row)<<1 | wall
	}
	r.rows[0], r.rows[board.Size+1] = 1<<(board.Size+2)-1, 1<<(board.Size+2)-1
}

// markWays finds the cells at which a ball opens or shuts a way for the star.
func (r *ranking) markWays() {
	own, main, open := r.p.Balls(StarColour), r.space.main, r.space.regions[0]
	var wanted, spare board.Set
	if r.HasStar() {
		wanted, spare = r.armCells.Without(own).Or(board.Only(r.Centre)), own.Without(r.armCells)
	}
	pockets := r.p.Free().Without(main)
	shutsIn := func(cells board.Set) board.Set {
		cells = cells.Without(open)
		return pockets.Flood(cells.Or(cells.Beside()).And(pockets)).Or(cells).Beside()
	}
	r.gates = [...]board.Set{shutsIn(wanted), shutsIn(spare), wanted.Beside(), open}
	r.spots = [...]board.Set{wanted.Beside(), spare.Beside(), main.Without(r.space.wide), main, r.armCells}
}

// membership has a bit for each of the sets that holds the cell.
func membership(sets []board.Set, cell int) (mask int) {
	only := board.Only(cell)
	for i, set := range sets {
		if set.Meets(only) {
			mask |= 1 << i
		}
	}
	return mask
}

func (r *ranking) gateTerm(role, cell int) int {
	return gateTerms + (role*stages+r.stage)<<len(r.gates) + membership(r.gates[:], cell)
}

// spotTerm is that of any ball; the star's colour adds the term starSpots further on.
func (r *ranking) spotTerm(cell int) int {
	return spotTerms + r.stage<<len(r.spots) + membership(r.spots[:], cell)
}

// role is 1 for the star's colour, which has weights of its own, and otherwise 0.
func (r *ranking) role(colour int) int {
	if colour == StarColour && r.HasStar() {
		return 1
	}
	return 0
}

func (r *ranking) prospectTerm(colour int, p pattern) int {
	return prospectTerms + r.role(colour)*64 + prospectOf(p).class()
}

func (r *ranking) cellTerm(role, cell int) int {
	return cellTerms + ((r.stage*2+role)*2+r.armCells.And(board.Only(cell)).Count())*board.Cells + cell
}

func (r *ranking) around(cell int) int {
	row, column := uint(cell)/board.Size, uint(cell)%board.Size
	return int(r.rows[row]>>column&7 | r.rows[row+1]>>column&7<<3 | r.rows[row+2]>>column&7<<6)
}

// reach returns where a ball can go, and through how many regions.
func (r *ranking) reach(cell int) (cells board.Set, touched int) {
	ball := board.Only(cell)
	for _, region := range r.space.regions[:r.space.count] {
		if region.Meets(ball) {
			cells = cells.Or(region)
			touched++
		}
	}
	return cells.Without(r.p.Occupied()), touched
}

func (r *ranking) weight(term int) int32 { return int32(r.Ranker[term]) }

// scoreCells fills anyBall and ownBall.
func (r *ranking) scoreCells() {
	r.anyBall, r.ownBall = cellTable{}, [board.Colours]cellTable{}
	var toggle cellTable
	r.free = r.freeCells[:0]
	for cell := range r.p.Free().All() {
		r.free, toggle[cell] = append(r.free, uint8(cell)), 2
		spot := r.spotTerm(cell)
		r.anyBall[cell] = r.weight(dropTerms+r.around(cell)) + r.weight(r.cellTerm(0, cell)) + r.weight(spot)
		r.ownBall[StarColour][cell] = (r.weight(r.cellTerm(1, cell)) + r.weight(spot+starSpots)) * int32(r.role(StarColour))
	}
	for cell := range r.p.Free().Without(r.space.main).All() {
		r.anyBall[cell] += r.weight(pocketTerm)
	}
	for colour := range board.Colours {
		r.scoreTracks(colour, toggle)
	}
	if r.stage >= 3 && r.p.LinesThrough(r.Centre, StarColour).Length() >= 3*board.MinLine {
		r.ownBall[StarColour][r.Centre] += starBonus
	}
}

// scoreTracks adds what each cell means to the prospects of one colour. Its
// loops have a fixed length and no branch, which is quicker than skipping
// cells; what they write for noCell, or to ownBall for a taken cell,
// is never read. Toggle is 2 for a free cell and 0 for a taken one.
func (r *ranking) scoreTracks(colour int, toggle cellTable) {
	weights := (*[64]int16)(r.Ranker[r.prospectTerm(colour, 0):])
	worth := func(p pattern) int32 { return int32(weights[prospectOf(p).class()]) }
	p, ownBall := r.p, &r.ownBall[colour]
	for rest := p.some[colour] &^ p.several[colour]; rest != 0; rest &= rest - 1 { // a lone ball has nothing to lose
		t := bits.TrailingZeros64(rest)
		now := p.pattern(t, colour)
		for i, cell := range &tracks[t].cells {
			ownBall[cell] += worth(now + 2*digits[i])
		}
	}
	for cell := range p.Balls(colour).All() {
		toggle[cell] = -1
	}
	for rest := p.several[colour]; rest != 0; rest &= rest - 1 {
		t := bits.TrailingZeros64(rest)
		now := p.pattern(t, colour)
		before := worth(now)
		for i, cell := range &tracks[t].cells {
			toggled := worth(now + pattern(toggle[cell]-1)*digits[i])
			r.anyBall[cell] += toggled - before
			ownBall[cell] += worth(now+2*digits[i]) - toggled
		}
	}
}

// overlap corrects the score of a move along a track, where lifting and
// dropping change the same patterns.
func (r *ranking) overlap(m Move) (correction int32) {
	for direction, from := range &crossings[m.From] {
		to, t := crossings[m.To][direction], int(from.track)
		if from.track != to.track || t == noTrack {
			continue
		}
		for colour := range board.Colours {
			lift, drop := from.digit, to.digit
			if colour == int(m.colour) {
				lift, drop = 2*lift, 2*drop
			} else if r.p.several[colour]>>t&1 == 0 {
				continue
			}
			now := r.p.pattern(t, colour)
			correction += r.weight(r.prospectTerm(colour, now-lift+drop)) + r.weight(r.prospectTerm(colour, now)) -
				r.weight(r.prospectTerm(colour, now-lift)) - r.weight(r.prospectTerm(colour, now+drop))
		}
	}
	return correction
}

func (r *ranking) liftScore(from, colour, touched int) int32 {
	score := r.anyBall[from] + r.weight(liftTerms+r.around(from)) + r.weight(joinTerms+touched) - r.weight(r.cellTerm(0, from))
	score += r.weight(r.gateTerm(r.role(colour), from))
	if r.role(colour) == 1 {
		score -= r.weight(r.cellTerm(1, from))
	}
	return score
}
