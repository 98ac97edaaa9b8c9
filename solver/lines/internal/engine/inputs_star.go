package engine

import (
	"math/bits"

	"boardlab/solver/lines/internal/board"
)

// addStar describes how far the star has come and what stands in its way, and returns its arms.
func (l *inputList) addStar(g *Goal, p *position, s *space) (arms board.Set) {
	own, centre := p.Balls(StarColour), board.Only(g.Centre)
	others, lines := p.Occupied().Without(own), g.arms(&p.Board, s.regions[0])
	arms = lines.Cells()
	built := own.And(arms).Count()

	wanted, spare := arms.Without(own).Or(centre), own.Without(arms)
	cutOff := wanted.Without(s.regions[0])
	l.addCutOff(p, s, cutOff, own.And(arms))
	_, balls := s.supply(wanted, spare)
	for i, count := range [...]int{others.And(arms).Count(), cutOff.Count(), balls, spare.Count() - balls} {
		l.add(starCountInputs + (i*builts+built)*starCounts + min(count, starCounts-1))
	}
	l.add(starCentreInputs + built*4 + 2*cutOff.And(centre).Count() + p.Occupied().And(centre).Count())
	l.add(starCrowdInputs + built*crowds + min(p.Free().Count()/6, crowds-1))
	l.add(starStockInputs + min(built+balls, starStocks-1))

	finished := 0
	for line, arm := range lines[:len(g.choices)] {
		missing := arm.Without(own)
		l.add(starArmInputs + ((line*board.MinLine+missing.Count())*3+min(others.And(arm).Count(), 2))*3 + min(cutOff.And(arm).Count(), 2))
		finished += 1 - min(missing.Count(), 1)
	}
	if finished >= 2 {
		length := min(p.LinesThrough(g.Centre, StarColour).Length(), starLengths-1)
		_, lastBalls := s.supply(centre, spare)
		l.add(starLengthInputs + (length*2+p.Occupied().And(centre).Count())*3 + min(lastBalls, 2))
	}
	// One new ball could cut off a gap, or a spare ball, that is far from wide space.
	gaps := arms.Without(own).And(s.regions[0])
	for i, cells := range [...]board.Set{gaps.Without(s.nearWide), spare.And(s.nearWide), gaps.Without(s.main.BesideTwo())} {
		l.add(starFragileInputs + (i*stages+built/3)*starCounts + min(cells.Count(), starCounts-1))
	}
	l.addStrayLines(p, arms)
	return arms
}

// addClashes describes how the other colours' leads get in the star's way, and
// whether they would like to take its blockers off.
func (l *inputList) addClashes(p *position, s *space, arms board.Set, leads *[board.Colours]lead) {
	missing := arms.Without(p.Balls(StarColour))
	besideGaps := missing.Beside()
	var wanted, urgent, settled board.Set
	for colour, lead := range leads {
		if lead.grade < int(two) {
			continue
		}
		placed, spare := p.Balls(colour).And(lead.window), p.Balls(colour).Without(lead.window)
		wanted, settled = wanted.Or(spare), settled.Or(placed)
		if lead.grade >= int(three) {
			urgent = urgent.Or(spare)
		}
		l.add(clashInputs + (lead.kind()*3+min(lead.window.And(arms).Count(), 2))*3 + min(placed.And(besideGaps).Count(), 2))
	}
	stage, blockers := arms.Without(missing).Count()/3, missing.And(p.Occupied())
	for i, kind := range [...]board.Set{wanted, urgent, settled, s.regions[0]} {
		l.add(blockerInputs + (i*stages+stage)*blockerCounts + min(blockers.And(kind).Count(), blockerCounts-1))
	}
}

// addCutOff says how deep each cell lies that no ball can get to now.
func (l *inputList) addCutOff(p *position, s *space, cutOff, built board.Set) {
	if cutOff.Empty() {
		return
	}
	// Moving one ball would open these.
	near := s.regions[0].Without(built).Beside()
	for _, region := range s.regions[1:max(s.count, 1)] {
		if region.Without(built).Meets(s.regions[0]) {
			near = near.Or(region)
		}
	}
	l.addCells(starCutOffInputs, cutOff)
	if deep := cutOff.Without(near); !deep.Empty() {
		l.addCells(starDeepInputs, deep)
		l.addCells(starSealedInputs, deep.Without(built.Complement().Flood(s.main.Or(near.And(p.Free())))))
	}
}

// addStrayLines describes the plain lines of the star's colour: a way out of
// trouble, or an accident waiting to happen.
func (l *inputList) addStrayLines(p *position, arms board.Set) {
	for rest := p.several[StarColour]; rest != 0; rest &= rest - 1 {
		t := bits.TrailingZeros64(rest)
		if bound := prospectOf(p.pattern(t, StarColour)); bound.grade() >= int(three) && bound.grade() < openGrades {
			window := tracks[t].windows[bound.window()]
			l.add(strayInputs + bound.grade()*3 + min(window.And(arms).Count()/2, 2))
		}
	}
}
