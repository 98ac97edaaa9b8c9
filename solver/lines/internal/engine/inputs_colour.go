package engine

import (
	"math/bits"

	"boardlab/solver/lines/internal/board"
)

// A rankedWindow is a window that a colour could make a line in, packed so that a
// better one is a larger number. Zero is no window.
type rankedWindow int

func rankWindow(grade, cut, supply, track, window int) rankedWindow {
	return rankedWindow(grade<<13 | (cutOffs-1-cut)<<11 | supply<<9 | track<<3 | window)
}

func (b rankedWindow) grade() int       { return int(b >> 13) }
func (b rankedWindow) cut() int         { return cutOffs - 1 - int(b>>11&3) } // its cells that no spare ball can get to
func (b rankedWindow) supply() int      { return int(b >> 9 & 3) }            // the spare balls that can get to it
func (b rankedWindow) track() int       { return int(b >> 3 & 63) }
func (b rankedWindow) window() int      { return int(b & 7) }
func (b rankedWindow) cells() board.Set { return tracks[b.track()].windows[b.window()] }

// A lead is the best window of one colour.
type lead struct {
	grade  int
	window board.Set
	ready  int // 1 if there are spare balls for all its gaps, and they can get there
}

func (l lead) kind() int { return l.grade*2 + l.ready }

// addProspects describes each line that a colour could make, and returns the best two.
func (l *inputList) addProspects(p *position, s *space, colour int) (best, second rankedWindow) {
	own := p.Balls(colour)
	for rest := p.several[colour]; rest != 0; rest &= rest - 1 {
		t := bits.TrailingZeros64(rest)
		prospect := prospectOf(p.pattern(t, colour))
		if prospect == 0 || prospect.grade() == int(complete) {
			continue
		}
		w := prospect.window()
		window := tracks[t].windows[w]
		cutOff, balls := s.supply(window.Without(own), own.Without(window))
		if !cutOff.Empty() && prospect.lastWindow() != w { // the line may be easier to finish at its other end
			window = tracks[t].windows[prospect.lastWindow()]
			if otherCutOff, otherBalls := s.supply(window.Without(own), own.Without(window)); otherCutOff.Count() < cutOff.Count() {
				w, cutOff, balls = prospect.lastWindow(), otherCutOff, otherBalls
			}
		}
		cut, supply := min(cutOff.Count(), cutOffs-1), min(balls, supplies-1)
		l.add(prospectInputs + ((prospect.class()-variants)*cutOffs+cut)*supplies + supply)
		next := rankWindow(prospect.grade(), cut, supply, t, w)
		best, second = max(best, next), max(second, min(best, next))
	}
	return best, second
}

// addColour describes a colour's prospects, and the best of them in detail.
func (l *inputList) addColour(p *position, s *space, colour int) lead {
	own := p.Balls(colour)
	best, second := l.addProspects(p, s, colour)
	l.add(stockInputs + best.grade()*stocks + min(own.Count(), stocks-1))
	if best == 0 {
		return lead{}
	}
	first := lead{grade: best.grade(), window: best.cells()}
	missing := first.window.Without(own)
	if best.cut() == 0 && best.supply() >= missing.Count() {
		first.ready = 1
	}
	shared := 0
	if second != 0 && first.window.And(own).Meets(second.cells()) {
		shared = 1
	}
	l.add(pairingInputs + ((first.grade*openGrades+second.grade())*2+shared)*2 + first.ready)
	l.add(leadInputs + (first.grade*cutOffs+best.cut())*supplies + best.supply())
	if first.grade >= int(two) {
		l.add(windowInputs + (best.track()*windowsPerTrack+best.window())*2 + first.grade/int(three))
		l.add(doorInputs + first.grade*doors + min(missing.Beside().And(s.main).Without(missing).Count(), doors-1))
	}
	l.addRoute(p, s, first, missing, own.Without(first.window))
	return first
}

// addRoute describes the way from a colour's spare balls to the gaps of its lead,
// and how easily new balls could shut it.
func (l *inputList) addRoute(p *position, s *space, first lead, missing, spare board.Set) {
	l.add(mobileInputs + first.grade*mobiles + min(spare.And(s.regions[0]).Count(), mobiles-1))
	if first.grade < int(threeBlocked) {
		return
	}
	l.add(fragileInputs + (first.kind()*3+min(missing.Without(s.nearWide).Count(), 2))*3 + min(spare.And(s.nearWide).Count(), 2))

	// The finished line would open the pockets beside it, and let the stuck balls out.
	free, beside := p.Free(), first.window.Beside().Without(first.window)
	pockets, stuck := beside.And(free).Without(s.main), beside.Without(free).Without(s.regions[0])
	l.add(openingInputs + (first.kind()*3+min(pockets.Count(), 2))*2 + min(stuck.Count()/3, 1))

	if first.grade >= int(three) {
		steps := 0
		for reached := missing; steps < distances-1; steps++ {
			next := reached.Beside()
			if next.Meets(spare) {
				break
			}
			reached = reached.Or(next.And(free))
		}
		l.add(distanceInputs + first.kind()*distances + steps)
	}
}

// addRivalry describes how the colours' best windows get in each other's way.
func (l *inputList) addRivalry(p *position, leads *[board.Colours]lead) {
	// A blocker is cheap to move if its own colour wants it elsewhere, and dear if it is settled in a lead.
	var claimed, contested, wanted, settled board.Set
	for colour, lead := range leads {
		if lead.grade >= int(two) {
			contested = contested.Or(claimed.And(lead.window))
			claimed = claimed.Or(lead.window)
			wanted = wanted.Or(p.Balls(colour).Without(lead.window))
			settled = settled.Or(p.Balls(colour).And(lead.window))
		}
	}
	for colour, lead := range leads {
		if lead.grade < int(two) {
			continue
		}
		others := lead.window.Without(p.Balls(colour))
		blocker := 2*min(others.And(settled).Count(), 1) + min(others.And(wanted).Count(), 1)
		gaps := min(others.And(contested).And(p.Free()).Count(), 2)
		l.add(rivalryInputs + (((lead.grade-int(two))*2+lead.ready)*3+min(blocker, 2))*3 + gaps)
	}
}
