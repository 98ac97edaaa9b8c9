package cascade

import "boardlab/solver"

var (
	sides  = []solver.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}
	around = append([]solver.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}, sides...)
)

// rules are the true rules, or a mistake's version of them.
type rules struct {
	empty      byte
	least      int // cells in a group that vanishes
	neighbours []solver.Cell

	// The rest is zero in the true rules.
	most        int  // cells in a group that vanishes
	firstOnly   bool // whether a round takes only the first group, in reading order
	mostRounds  int
	keepsMarks  bool // whether a place where a cell has vanished joins no later group
	settleFirst bool
	fall        columnFall
	perGroup    bool // whether each group counts as a round
	extraRounds int
}

func trueRules(empty byte, least int) rules {
	return rules{empty: empty, least: least, neighbours: sides}
}

// A round is one step of a cascade.
type round struct {
	groups               [][]solver.Cell
	gone                 []solver.Cell // all the groups' cells
	before, holed, after solver.Grid
}

// play visits each round, and returns the final board.
func (r rules) play(g solver.Grid, visit func(round)) solver.Grid {
	if r.settleFirst {
		g = g.Settled(r.empty)
	}
	var quiet solver.Grid
	var marked []solver.Cell
	for count := 0; r.mostRounds == 0 || count < r.mostRounds; count++ {
		searched := g
		if r.keepsMarks {
			searched = g.With(r.empty, marked...)
		}
		groups, gone := r.groups(searched, quiet)
		if len(groups) == 0 {
			break
		}
		played := round{groups: groups, gone: gone, before: g, holed: g.With(r.empty, gone...)}
		g = r.fallen(played)
		played.after = g
		visit(played)
		if r.keepsMarks {
			marked = append(marked, gone...)
		} else if !r.firstOnly && r.most == 0 {
			quiet = played.holed
		}
	}
	return g
}

// rounds lists what play visits.
func (r rules) rounds(g solver.Grid) (all []round) {
	r.play(g, func(played round) { all = append(all, played) })
	return all
}

// worth is what a round adds to the count of rounds.
func (r rules) worth(played round) int {
	if r.perGroup {
		return len(played.groups)
	}
	return 1
}

// groups finds the groups that vanish, and lists all their cells. If quiet is
// not zero, it is a board that has no such group. Each must then have a cell
// that differs from it, and the search starts only from those.
func (r rules) groups(g, quiet solver.Grid) (groups [][]solver.Cell, cells []solver.Cell) {
	symbols, known, cols := g.Symbols(), quiet.Symbols(), g.Cols()
	const largest = 1000 // cells on a judge's board; this much stays on the stack
	seen := append(make([]bool, 0, largest), make([]bool, len(symbols))...)
	cells = make([]solver.Cell, 0, 16)
	for at := range len(symbols) {
		colour := symbols[at]
		if known != "" && known[at] == colour || colour == r.empty || seen[at] {
			continue
		}
		start := len(cells)
		seen[at], cells = true, append(cells, solver.Cell{Row: at / cols, Col: at % cols})
		for i := start; i < len(cells); i++ {
			for _, offset := range r.neighbours {
				if c := cells[i].Add(offset); g.At(c) == colour && !seen[c.Row*cols+c.Col] {
					seen[c.Row*cols+c.Col], cells = true, append(cells, c)
				}
			}
		}
		if size := len(cells) - start; size < r.least || r.most > 0 && size > r.most {
			cells = cells[:start]
			continue
		}
		groups = append(groups, cells[start:len(cells):len(cells)])
		if r.firstOnly {
			break
		}
	}
	return groups, cells
}

// A columnFall is a wrong way to close the gaps of a column, which is listed
// from the floor up. The column was as in before until its cells vanished.
type columnFall func(column, before []byte, empty byte)

func (r rules) fallen(played round) solver.Grid {
	if r.fall == nil {
		return played.holed.Settled(r.empty)
	}
	rows, cols := played.holed.Rows(), played.holed.Cols()
	symbols, column, before := []byte(played.holed.Symbols()), make([]byte, rows), make([]byte, rows)
	for col := range cols {
		floor := (rows-1)*cols + col
		for i := range rows {
			column[i], before[i] = symbols[floor-i*cols], played.before.Symbols()[floor-i*cols]
		}
		r.fall(column, before, r.empty)
		for i, symbol := range column {
			symbols[floor-i*cols] = symbol
		}
	}
	return solver.NewGrid(cols, string(symbols))
}
