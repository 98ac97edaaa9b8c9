package engine

import (
	"math/bits"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// The ranges of the counts that inputs tell apart; larger counts share the last.
const (
	cutOffs    = 3  // cells of a window that no spare ball can get to
	supplies   = 4  // spare balls that can get to a window
	stocks     = 7  // balls of one colour, beyond two
	regions    = 12 // separate groups of free cells
	stuckBalls = 40 // balls that do not touch the largest region
	builts     = 17 // balls of the star that are in place
	starCounts = 6  // blockers, cut-off cells or spare balls of the star
	starStocks = 24 // balls of the star's colour
	crowds     = 10 // free cells, in sixes

	openGrades = int(complete)
)

// The first input of each group.
const (
	takenInputs    = 0
	pocketInputs   = takenInputs + board.Cells
	freeInputs     = pocketInputs + board.Cells
	mainInputs     = freeInputs + 2*(board.Cells+1)
	pairInputs     = mainInputs + board.Cells/2 + 1
	regionInputs   = pairInputs + board.Cells
	stuckInputs    = regionInputs + regions
	prospectInputs = stuckInputs + stuckBalls
	windowInputs   = prospectInputs + (openGrades-1)*variants*cutOffs*supplies
	colourInputs   = windowInputs + trackCount*windowsPerTrack*2
	starInputs     = colourInputs + openGrades*(openGrades+1)/2*stocks

	starCellInputs     = starInputs
	starCutOffInputs   = starCellInputs + board.Cells
	starProspectInputs = starCutOffInputs + board.Cells
	starArmInputs      = starProspectInputs + openGrades*cutOffs
	starCountInputs    = starArmInputs + board.Directions*board.MinLine*board.MinLine
	starCentreInputs   = starCountInputs + 3*builts*starCounts
	starCrowdInputs    = starCentreInputs + builts*4
	starStockInputs    = starCrowdInputs + builts*crowds
	starInputsEnd      = starStockInputs + starStocks
)

// maxInputs bounds the inputs that are active at once: two for each cell, two
// for each pair of balls on a track, and the summaries.
const maxInputs = 2*board.Cells + 2*trackCount*(board.Size/2) + 64

// inputList collects inputs without allocating.
type inputList struct {
	count int
	items [maxInputs]nnue.Input
}

func (l *inputList) add(input int) {
	l.items[l.count] = nnue.Input(input)
	l.count++
}

func (l *inputList) addCells(first int, cells board.Set) {
	for ; !cells.Empty(); cells = cells.Rest() {
		l.add(first + cells.First())
	}
}

func (l *inputList) slice() []nnue.Input { return l.items[:l.count] }

// addBalls adds the inputs for the balls of b that except lacks. These change
// little from move to move, so the net updates their sum.
func (l *inputList) addBalls(g *Goal, b, except *board.Board) {
	l.addCells(takenInputs, b.Occupied().Without(except.Occupied()))
	if g.HasStar() {
		l.addCells(starCellInputs, b.Balls(StarColour).Without(except.Balls(StarColour)))
	}
}

// addOutlook adds the inputs that depend on what can move where, which one
// move may change all over the board.
func (l *inputList) addOutlook(g *Goal, p *position, s *space, scored bool) {
	free := p.Free()
	s.survey(free)
	if scored { // no new balls are due
		l.add(freeInputs + board.Cells + 1 + free.Count())
	} else {
		l.add(freeInputs + free.Count())
	}
	l.addCells(pocketInputs, free.Without(s.main))
	l.add(mainInputs + s.main.Count()/2)
	l.add(pairInputs + free.Pairs()/2)
	l.add(regionInputs + min(s.count, regions-1))
	l.add(stuckInputs + min(p.Occupied().Without(s.halos[0]).Count(), stuckBalls-1))
	for colour := range board.Colours {
		if colour == StarColour && g.HasStar() {
			l.addStar(g, p, s)
		} else {
			l.addColour(p, s, colour)
		}
	}
}

// addColour describes each line that a colour could make, and its best two together.
func (l *inputList) addColour(p *position, s *space, colour int) {
	own := p.Balls(colour)
	best, second := 0, 0
	for rest := p.several[colour]; rest != 0; rest &= rest - 1 {
		t := bits.TrailingZeros64(rest)
		hope := prospectOf(p.pattern(t, colour))
		if hope == 0 || hope.grade() == int(complete) {
			continue
		}
		window := tracks[t].windows[hope.window()]
		cutOff, balls := s.supply(window.Without(own), own.Without(window))
		kind := (hope.class()-variants)*cutOffs + min(cutOff.Count(), cutOffs-1)
		l.add(prospectInputs + kind*supplies + min(balls, supplies-1))
		if hope.grade() >= int(two) {
			l.add(windowInputs + (t*windowsPerTrack+hope.window())*2 + hope.grade()/int(three))
		}
		best, second = max(best, hope.grade()), max(second, min(best, hope.grade()))
	}
	l.add(colourInputs + (best*(best+1)/2+second)*stocks + min(max(own.Count()-2, 0), stocks-1))
}

// addStar describes how far the star has come and what stands in its way.
func (l *inputList) addStar(g *Goal, p *position, s *space) {
	own := p.Balls(StarColour)
	others := p.Occupied().Without(own)
	centre := board.Only(g.Centre)
	built := g.Built(&p.Board)

	// With no spare ball yet, the next one will most likely land in the largest region.
	wanted, spare := g.Arms.Without(own).Or(centre), own.Without(g.Arms)
	cutOff, _ := s.supply(wanted, spare.Or(s.main))
	_, balls := s.supply(wanted, spare)
	l.addCells(starCutOffInputs, cutOff)
	for i, count := range [...]int{others.And(g.Arms).Count(), cutOff.Count(), balls} {
		l.add(starCountInputs + (i*builts+built)*starCounts + min(count, starCounts-1))
	}
	l.add(starCentreInputs + built*4 + 2*cutOff.And(centre).Count() + p.Occupied().And(centre).Count())
	l.add(starCrowdInputs + built*crowds + min(p.Free().Count()/6, crowds-1))
	l.add(starStockInputs + min(own.Count(), starStocks-1))
	for direction, line := range g.lines {
		arm := line.Without(centre)
		l.add(starArmInputs + (direction*board.MinLine+own.And(arm).Count())*board.MinLine + others.And(arm).Count())
	}

	// A stray line of this colour is a way out of trouble, or an accident waiting to happen.
	for rest := p.several[StarColour]; rest != 0; rest &= rest - 1 {
		t := bits.TrailingZeros64(rest)
		if hope := prospectOf(p.pattern(t, StarColour)); hope.grade() >= int(three) && hope.grade() < openGrades {
			window := tracks[t].windows[hope.window()]
			l.add(starProspectInputs + hope.grade()*cutOffs + min(window.And(g.Arms).Count()/2, cutOffs-1))
		}
	}
}
