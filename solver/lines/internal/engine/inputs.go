package engine

import (
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// The ranges of the counts that inputs tell apart; larger counts share the last.
const (
	cutOffs       = 3              // cells of a window that no spare ball can get to
	supplies      = 4              // spare balls that can get to a window
	stocks        = 11             // balls of one colour
	doors         = 7              // free cells beside the gaps of a window
	regions       = 12             // separate groups of free cells
	stuckBalls    = 40             // balls that do not touch the largest region
	builts        = 17             // balls of the star that are in place
	starCounts    = 6              // blockers, cut-off cells or spare balls of the star
	starStocks    = 24             // balls of the star's colour
	starLengths   = 22             // the summed length of the lines through its centre
	starCells     = 7 * board.Size // no arm reaches the last two rows
	crowds        = 10             // free cells, in sixes
	stages        = 6              // of the star, three balls each
	mobiles       = 8              // spare balls that touch the largest region
	distances     = 6              // steps from a window's gaps to the nearest spare ball
	blockerCounts = 4              // blockers of the star that are of one kind

	openGrades = int(complete)
	leadKinds  = openGrades * 2 // see lead.kind
)

// The first input of each group. The weights files follow this layout, so any
// change to it or to what the inputs mean calls for new training.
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
	pairingInputs  = windowInputs + trackCount*windowsPerTrack*2
	stockInputs    = pairingInputs + openGrades*openGrades*4
	leadInputs     = stockInputs + openGrades*stocks
	doorInputs     = leadInputs + openGrades*cutOffs*supplies
	rivalryInputs  = doorInputs + openGrades*doors
	distanceInputs = rivalryInputs + (openGrades-int(two))*2*3*3
	openingInputs  = distanceInputs + leadKinds*distances
	mobileInputs   = openingInputs + leadKinds*3*2
	fragileInputs  = mobileInputs + openGrades*mobiles
	starInputs     = fragileInputs + leadKinds*3*3

	starCellInputs    = starInputs
	starCutOffInputs  = starCellInputs + board.Cells
	starDeepInputs    = starCutOffInputs + starCells
	starSealedInputs  = starDeepInputs + starCells
	strayInputs       = starSealedInputs + starCells
	starArmInputs     = strayInputs + openGrades*3
	starCountInputs   = starArmInputs + board.Directions*board.MinLine*3*3
	starCentreInputs  = starCountInputs + 4*builts*starCounts
	starCrowdInputs   = starCentreInputs + builts*4
	starStockInputs   = starCrowdInputs + builts*crowds
	starLengthInputs  = starStockInputs + starStocks
	clashInputs       = starLengthInputs + starLengths*2*3
	blockerInputs     = clashInputs + leadKinds*3*3
	starFragileInputs = blockerInputs + 4*stages*blockerCounts
	starInputsEnd     = starFragileInputs + 3*stages*starCounts
)

// maxInputs is more than can be active at once: a few for each cell and each
// colour, and one for each pair of balls on a track.
const maxInputs = 512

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

// addReachability adds the inputs that depend on what can move where, which one
// move may change all over the board.
func (l *inputList) addReachability(g *Goal, p *position, s *space, scored bool) {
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
	l.add(stuckInputs + min(p.Occupied().Without(s.regions[0]).Count(), stuckBalls-1))
	var leads [board.Colours]lead
	for colour := range board.Colours {
		if colour != StarColour || !g.HasStar() {
			leads[colour] = l.addColour(p, s, colour)
		}
	}
	l.addRivalry(p, &leads)
	if g.HasStar() {
		l.addClashes(p, s, l.addStar(g, p, s), &leads)
	}
}
