package trace

import (
	"cmp"
	"slices"
)

// roles is what a program's lines do to its board. It is learned from the rounds
// that the program plays rightly, and tells where a wrong round ends.
type roles struct {
	erasers lines // which empty the cells that vanish
	movers  lines // which put a colour in a new place
	falling lines // all that change the board after the cells have vanished
	playing lines // all that change it during a round
	resets  lines // which make it ready for the next move

	vanishTests, fallTests lines // the conditions of each step
	threshold              int   // the last comparison before cells vanish, which is often of a group's size
}

func (r *roles) vanishes(line int) bool { return r.erasers.has(line) && !r.movers.has(line) }

// onePass reports whether the program has no step in which cells only vanish.
func (r *roles) onePass() bool { return !slices.ContainsFunc(r.erasers, r.vanishes) }

// study learns from some plays, and returns how many true boards they go through.
func (r *roles) study(plays []play) (progress int) {
	var missed []func()
	for _, p := range plays {
		progress++
		for _, truth := range p.rounds {
			if indexOf(p.states, 1, truth.holed) >= 0 {
				progress++
			}
			end := indexOf(p.states, 1, truth.after)
			if end < 0 {
				missed = append(missed, func() { r.studyRound(truth, until(p.states, r.resets.has)) })
				break
			}
			r.studyRound(truth, p.states[:end+1])
			progress, p.states = progress+2, p.states[end:]
		}
	}
	r.studyResets(plays)
	if len(r.erasers) == 0 && len(missed) > 0 { // a wrong round is better than none
		missed[0]()
	}
	return progress
}

func (r *roles) studyRound(truth round, states []state) {
	holed := vanishedAt(truth, states)
	if floats(states[holed].grid, truth.empty) { // else it may be a fall that begins at the top
		r.erasers.add(writers(states[:holed+1], truth.before.Diff(states[holed].grid))...)
	}
	for i, moved := holed+1, false; i < len(states); i++ {
		if moved && r.vanishes(states[i].line) { // the program's next round
			states = states[:i]
		} else if moves(states[i-1].grid, states[i].grid, truth) {
			r.movers.add(states[i].line)
			moved = true
		}
	}
	r.falling.add(changing(states[holed:])...)
	r.playing.add(changing(states)...)
	if len(r.vanishTests) == 0 {
		r.vanishTests, r.fallTests = tested(states[:max(holed, 1)]), tested(states[max(holed, 1):])
		for _, s := range states[:holed] {
			r.threshold = cmp.Or(s.bound, r.threshold)
		}
	}
}

// studyResets learns from the moves after which nothing vanishes.
func (r *roles) studyResets(plays []play) {
	for i, p := range plays[:max(0, len(plays)-1)] {
		if len(p.rounds) > 0 {
			continue
		}
		used := append(changing(p.states[lastIndexOf(p.states, p.start):]), plays[i+1].states[0].line)
		r.resets.add(slices.DeleteFunc(used, r.playing.has)...)
	}
}

// vanishedAt returns the first state in which the most cells have rightly vanished,
// and nothing else has happened.
func vanishedAt(truth round, states []state) (at int) {
	most := 0
	for i, s := range states {
		if vanished := truth.progress(s.grid); vanished > most {
			at, most = i, vanished
		}
	}
	return at
}
