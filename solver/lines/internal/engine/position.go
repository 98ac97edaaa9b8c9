package engine

import "boardlab/solver/lines/internal/board"

// A position is a board with the patterns of its tracks, kept up to date
// ball by ball.
type position struct {
	board.Board
	taken [trackCount + 1]pattern                // the pattern of a colour that has no ball there
	own   [board.Colours][trackCount + 1]pattern // what each colour adds to that
	// Bit t says that a colour has a ball on track t, or at least two.
	some, several [board.Colours]uint64
}

func (p *position) load(b *board.Board) {
	*p = position{}
	for t := range tracks {
		p.taken[t] = tracks[t].empty
	}
	for colour := range board.Colours {
		for cell := range b.Balls(colour).All() {
			p.put(cell, colour)
		}
	}
}

func (p *position) pattern(track, colour int) pattern { return p.taken[track] + p.own[colour][track] }

func (p *position) put(cell, colour int) {
	p.Put(cell, colour)
	var through uint64
	for _, c := range &crossings[cell] {
		p.taken[c.track] += c.digit
		p.own[colour][c.track] += c.digit
		through |= 1 << (c.track % 64)
	}
	through &^= 1 << noTrack
	p.several[colour] |= p.some[colour] & through
	p.some[colour] |= through
}

func (p *position) lift(cell, colour int) {
	p.Remove(cell)
	for _, c := range &crossings[cell] {
		if c.track == noTrack {
			continue
		}
		p.taken[c.track] -= c.digit
		p.own[colour][c.track] -= c.digit
		switch p.Balls(colour).And(tracks[c.track].all).Count() {
		case 0:
			p.some[colour] &^= 1 << (c.track % 64)
		case 1:
			p.several[colour] &^= 1 << (c.track % 64)
		}
	}
}

// place sets a ball, clears the lines that it completes, and returns their points.
func (p *position) place(cell, colour int) int64 {
	p.put(cell, colour)
	if !p.inLine(cell, colour) {
		return 0
	}
	lines := p.LinesThrough(cell, colour)
	for gone := range lines.Cells().All() {
		p.lift(gone, colour)
	}
	return lines.Points()
}

// inLine is a quick filter: it is true wherever the ball is part of a line.
func (p *position) inLine(cell, colour int) bool {
	for _, c := range &crossings[cell] {
		if prospectOf(p.pattern(int(c.track), colour)).grade() == int(complete) {
			return true
		}
	}
	return false
}

func (p *position) play(m Move) int64 {
	p.lift(int(m.From), int(m.colour))
	return p.place(int(m.To), int(m.colour))
}

// A Move takes a ball from one cell to another.
type Move struct {
	From, To uint8
	colour   uint8
}

// on returns the move with the colour that its ball has on a board.
func (m Move) on(b *board.Board) Move {
	colour, _ := b.At(int(m.From))
	return Move{m.From, m.To, uint8(colour)}
}

// maxRegions is reached by a chequerboard.
const maxRegions = (board.Cells + 1) / 2

// space is how the free cells hang together.
type space struct {
	count int
	// Each is a group of joined free cells with the balls beside it,
	// which are those that can move there. The largest region comes first.
	regions  [maxRegions]board.Set
	main     board.Set // the free cells of the largest region
	wide     board.Set // those that lie in a free 2×2 square, which one new ball cannot shut
	nearWide board.Set // the cells beside them
}

func (s *space) survey(free board.Set) {
	s.count, s.main, s.regions[0] = 0, board.Set{}, board.Set{}
	largest := 0
	for rest := free; !rest.Empty(); s.count++ {
		region := rest.Flood(board.Only(rest.First()))
		rest = rest.Without(region)
		s.regions[s.count] = region.Or(region.Beside())
		if size := region.Count(); size > largest {
			largest, s.main = size, region
			s.regions[0], s.regions[s.count] = s.regions[s.count], s.regions[0]
		}
	}
	s.wide = s.main.Wide()
	s.nearWide = s.wide.Beside()
}

// supply returns the wanted cells that no spare ball can get to, and how many
// spare balls can get to the others. A cell that holds a ball counts as
// within reach if it would be once that ball had left.
func (s *space) supply(wanted, spare board.Set) (cutOff board.Set, balls int) {
	var able board.Set
	cutOff = wanted
	for _, region := range s.regions[:s.count] {
		if region.Meets(cutOff) && region.Meets(spare) {
			able = able.Or(region.And(spare))
			if cutOff = cutOff.Without(region); cutOff.Empty() {
				break
			}
		}
	}
	return cutOff, able.Count()
}
