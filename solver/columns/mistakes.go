package columns

import (
	"cmp"
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

func mistakes() []solver.Mistake {
	return []solver.Mistake{
		mistake("shift-down", ifShiftDown, func(v *variant) { v.shift = shiftedDown }),
		mistake("upside-down", ifUpsideDown, func(v *variant) { v.shift = upsideDown }),

		mistake("missed-diagonal", ifNoDiagonals, func(v *variant) { v.remove = ignoring(risingLine, fallingLine) }),
		mistake("missed-diagonal-rising", ifNoRising, func(v *variant) { v.remove = ignoring(risingLine) }),
		mistake("missed-diagonal-falling", ifNoFalling, func(v *variant) { v.remove = ignoring(fallingLine) }),
		mistake("crossing-twice", ifCrossingTwice, func(v *variant) { v.remove = addLengths }),
		mistake("only-three", ifOnlyThree, func(v *variant) { v.remove = removeThrees }),
		mistake("one-run-at-a-time", ifOneRun, func(v *variant) { v.remove = removeFirst }),
		mistake("one-run-at-a-time-in-place", ifErasedInPlace, func(v *variant) { v.remove = eraseWhileScanning }),

		mistake("negative-index", ifNegativeIndex, func(v *variant) { v.find = wrap(negativeIndex).finder(left, upLeft, downLeft) }),
		mistake("negative-index-diagonal", ifNegativeDiagonal, func(v *variant) { v.find = wrap(negativeIndex).finder(downLeft) }),
		mistake("wrap-at-full-width", ifWrapAtFullWidth, func(v *variant) { v.find = wrap(rowBefore).finder(left, upLeft, downLeft) }),

		mistake("no-cascade", ifNoCascade, func(v *variant) { v.rounds = 1 }),
		mistake("ten-rounds", ifTenRounds, func(v *variant) { v.rounds = 10 }),
		mistake("last-round-only", ifLastRoundOnly, func(v *variant) { v.count = func(_, gone int) int { return gone } }),
		mistake("no-gravity", ifNoGravity, func(v *variant) { v.fall = noFall }),
		mistake("fall-one-cell", ifFallOneCell, func(v *variant) { v.fall = fallOneCell }),

		bestFromZero(),
		mistake("last-tie", ifLastTie, func(v *variant) { v.search = lastFirst }),
		mistake("tie-by-shifts", ifTieByShifts, func(v *variant) { v.search = shiftsFirst }),
		mistake("missed-last-column", ifNoLastColumn, func(v *variant) { v.search = withoutLastColumn }),
		mistake("missed-last-shift", ifNoLastShift, func(v *variant) { v.search = withoutLastShift }),
		mistake("one-based-column", ifOneBased, func(v *variant) { v.report = oneBased }),
		mistake("squares-left", ifSquaresLeft, func(v *variant) { v.report = squaresLeft }),

		reading("ready-runs-ignored", ifReadyIgnored, func(v *variant) { v.land = (*trial).land }),
		reading("ready-runs-first", ifReadyFirst, func(v *variant) { v.prepare = cleared }),
		reading("ready-runs-first-uncounted", ifReadyUncounted, func(v *variant) { v.prepare = clearedUncounted }),
		reading("settle-first", ifSettleFirst, func(v *variant) { v.prepare = settled }),
		reading("settle-each-round", ifSettleEachRound, func(v *variant) { v.fall = (*well).settle }),
	}
}

func mistake(id string, what *words.Phrase, change func(*variant)) solver.Mistake {
	v := trueRules()
	change(&v)
	return solver.Mistake{ID: id, If: what, Solve: v.solve, Gives: v.gives, Depart: v.depart}
}

func reading(id string, what *words.Phrase, change func(*variant)) solver.Mistake {
	m := mistake(id, what, change)
	m.Reading = true
	return m
}

// bestFromZero chooses no move where nothing vanishes, and prints whatever its
// variables started with. That is usually -1.
func bestFromZero() solver.Mistake {
	return solver.Mistake{
		ID: "best-from-zero", If: ifBestFromZero,
		Solve: func(p solver.Position) solver.Answer {
			if best := Best(outcomesOf(p)); best.Vanished > 0 {
				return best.Answer()
			}
			return solver.Answer{-1, -1, 0}
		},
		Gives: func(p solver.Position, given solver.Answer) bool {
			if given[2] > 0 {
				return trueRules().gives(p, given)
			}
			return given[2] == 0 && min(given[0], given[1]) < 0 && Best(outcomesOf(p)).Vanished == 0
		},
		Depart: func(_ solver.Position, _, best solver.Answer) solver.Departure {
			move := spec.Format.Move(best)
			return solver.Departure{Message: noneChosen.With(move), Move: move, Step: slideStep}
		},
	}
}

func shiftedDown(p piece, shifts int) piece { return p.shifted(pieceLen - shifts) }

func upsideDown(p piece, shifts int) piece {
	p = p.shifted(shifts)
	slices.Reverse(p[:])
	return p
}

func ignoring(missed ...direction) func(*well, []run) int {
	return func(w *well, runs []run) (vanished int) {
		for i, r := range runs {
			if !slices.Contains(missed, r.direction) {
				vanished += w.remove(runs[i : i+1])
			}
		}
		return vanished
	}
}

func addLengths(w *well, runs []run) (vanished int) {
	w.remove(runs)
	for _, r := range runs {
		vanished += r.length
	}
	return vanished
}

func removeThrees(w *well, runs []run) (vanished int) {
	for _, r := range runs {
		r = r.asRead()
		r.length = shortestRun
		vanished += w.remove([]run{r})
	}
	return vanished
}

func removeFirst(w *well, runs []run) int {
	return w.remove([]run{slices.MinFunc(runs, w.scanOrder)})
}

// eraseWhileScanning leaves only what earlier runs have not broken up.
func eraseWhileScanning(w *well, runs []run) (vanished int) {
	slices.SortFunc(runs, w.scanOrder)
	for _, r := range runs {
		whole := 0
		for i := 0; i <= r.length; i++ {
			if i < r.length && w.cells[r.at(i)] != 0 {
				whole++
				continue
			}
			if whole >= shortestRun {
				vanished += w.remove([]run{{start: r.at(i - whole), step: r.step, length: whole}})
			}
			whole = 0
		}
	}
	return vanished
}

// asRead turns a run to start at the end that a scan from the top left meets first.
func (r run) asRead() run {
	if r.direction == uprightLine || r.direction == risingLine {
		r.start, r.step = r.at(r.length-1), -r.step
	}
	return r
}

func (w *well) scanOrder(a, b run) int {
	first, second := w.cell(a.asRead().start), w.cell(b.asRead().start)
	return cmp.Or(first.Row-second.Row, first.Col-second.Col, int(a.direction-b.direction))
}

func noFall(w *well) { clear(w.lowestGap) }

// fallOneCell is one pass of swapping each empty cell with the one above it.
func fallOneCell(w *well) {
	noFall(w)
	for col, height := range w.heights {
		for at := w.floor(col) + 1; at < w.floor(col)+height; at++ {
			if w.cells[at] == 0 && w.cells[at+1] != 0 {
				w.cells[at], w.cells[at+1] = w.cells[at+1], 0
				w.moved = append(w.moved, at)
			}
		}
	}
}

func lastFirst(moves []Outcome) []Outcome {
	slices.Reverse(moves)
	return moves
}

func shiftsFirst(moves []Outcome) []Outcome {
	slices.SortStableFunc(moves, func(a, b Outcome) int { return a.Shifts - b.Shifts })
	return moves
}

func withoutLastColumn(moves []Outcome) []Outcome { return moves[:max(0, len(moves)-pieceLen)] }

func withoutLastShift(moves []Outcome) []Outcome {
	return slices.DeleteFunc(moves, func(move Outcome) bool { return move.Shifts == pieceLen-1 })
}

func oneBased(o Outcome, _ int) Outcome { return Outcome{o.Right + 1, o.Shifts, o.Vanished} }

func squaresLeft(o Outcome, squares int) Outcome {
	return Outcome{o.Right, o.Shifts, squares - o.Vanished}
}

func cleared(g solver.Grid) (solver.Grid, int) {
	w := newWell(g)
	vanished, _ := w.cascade()
	return w.grid(), vanished
}

func clearedUncounted(g solver.Grid) (solver.Grid, int) {
	g, _ = cleared(g)
	return g, 0
}

func settled(g solver.Grid) (solver.Grid, int) { return g.Settled(empty), 0 }
