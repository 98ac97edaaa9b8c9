package workspace

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/solver/link"
	"boardlab/solver/own"
)

// placedOwn keeps a problem in one place through all its boards, from the first
// time that the user changes it.
func (w *Workspace) placedOwn(c change, old, next document) document {
	switch {
	case c.kind == reopen && w.entryOf(next) != nil && next.place == old.place:
		next.problem, next.samplesFrom = old.leaving().problem, 0 // Back and Forward change only the board
	case c.kind == reopen && !w.isKept(next):
		next.place = nil
	case c.kind == reopen, c.kind == travel:
	case c.starts:
		next.place = nil
	case c.kind == create, old.place == nil && (c.kind == edit || c.kind == name || next.problem.programs != old.problem.programs):
		next.place = w.newPlace(next)
	default:
		next.place = old.place
	}
	switch place := next.place; {
	case place == nil:
	case c.kind == note || place != old.place && c.kind != travel && c.kind != reopen:
		place.programs = next.problem.programs
	case place.programs != next.problem.programs:
		next.problem.programs, next.reference = place.programs, reference{}
	}
	if e := w.entryOf(next); e != nil && c.kind > name {
		next.title = e.Title
	}
	return next
}

// keepOwn writes a problem whenever it has changed.
func (w *Workspace) keepOwn(c change, old, next document) {
	switch {
	case c.kind <= look, c.kind == reopen && next.place != old.place:
	case c.kind == travel && next.place != old.place:
		w.keepLatest(old)
	case next.place == nil:
	case c.kind == create && (len(next.problem.Samples) == 0 || next.place.board.Copy):
	case c.kind == name, next.place != old.place, next.entry().Digest != old.entry().Digest:
		w.write(next)
	}
}

func (d document) ownEntry() library.Entry {
	e := library.Entry{Puzzle: own.Name, Title: d.title, Tests: len(d.problem.Samples)}
	e.Digest = d.leaving().problem.digest()
	first := d.input
	if len(d.problem.Samples) > 0 {
		first = d.problem.read(d.problem.Samples[0].Input, "")
	}
	if p := first.position; p.IsZero() {
		e.Excerpt = library.Excerpt(first.text)
	} else {
		e.Board, e.Layout, e.Rows, e.Cols = p.Text(), own.LayoutOf(p), p.Grid.Rows(), p.Grid.Cols()
	}
	return e
}

// digest is taken at each keystroke, so it does not encode a header of 200 KB as JSON.
func (p ownProblem) digest() string {
	inputs, _ := json.Marshal(store.Problem{Problem: p.Problem, Boards: p.boards}) // it has only strings
	texts, programs := []string{own.Name, string(inputs)}, cmp.Or(p.programs, &store.Programs{})
	for _, role := range own.Roles {
		texts = append(texts, programs.Sources[role].Language, programs.Sources[role].Text)
	}
	for _, name := range slices.Sorted(maps.Keys(programs.Headers)) {
		texts = append(texts, name, programs.Headers[name])
	}
	return library.Digest(texts...)
}

func (d document) saveOwn() store.Document {
	return store.Document{
		Puzzle: own.Name, Text: d.text, DamagedLink: d.damagedLink, Title: d.title, Output: d.output.text, Given: d.output.given,
		Problem: &store.Problem{Problem: d.problem.Problem, Boards: d.problem.boards, Programs: d.problem.programs},
		Layout:  own.LayoutOf(d.position), Expected: d.reference.output, SamplesFrom: d.samplesFrom, Supplied: d.supplied,
	}
}

func restoreOwn(s store.Document) document {
	d := document{puzzle: Own, notes: notes{title: s.Title, output: output{text: s.Output, given: s.Given}}}
	if p := s.Problem; p != nil {
		d.problem = ownProblem{p.Problem, p.Boards, p.Programs}
	}
	d.input = d.problem.read(s.Text, s.Layout)
	d.damagedLink = s.DamagedLink
	d.ownInput = ownInput{min(max(s.SamplesFrom, 0), len(d.problem.Samples)+1), s.Supplied, reference{asked: s.Expected != "", output: s.Expected}}
	return d
}

// linkedOwn returns a link's board. It is no sample, as it may be illegal.
func linkedOwn(s link.State) document {
	d := blankProblem()
	if !s.Position.IsZero() {
		d.input = inputOf(s.Position)
	} else if s.Draft != "" {
		d.input = failedInput(s.Draft, notAGrid.With())
	}
	d.title, d.output = s.Title, output{text: s.MyOutput, given: true}
	d.supplied, d.reference = true, reference{asked: s.Expected != "", output: s.Expected}
	return d
}

// The example is that of docs/own-problem.md.
const exampleSample = "3 4\nS..#\n.#..\n.#E.\n"

const exampleReference = `# The length of the shortest way from S to E, or -1.
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
cells = {(r, c): grid[r][c] for r in range(rows) for c in range(cols)}
start = next(cell for cell in cells if cells[cell] == "S")
end = next(cell for cell in cells if cells[cell] == "E")

queue, distance = [start], {start: 0}
for r, c in queue:
    for dr, dc in (1, 0), (0, 1), (0, -1), (-1, 0):
        cell = r + dr, c + dc
        if cells.get(cell, "#") != "#" and cell not in distance:
            distance[cell] = distance[r, c] + 1
            queue.append(cell)
print(distance.get(end, -1))
`

func exampleProblem() document {
	const everyStep, neverUp = "(1, 0), (0, 1), (0, -1), (-1, 0)", "(1, 0), (0, 1), (0, -1)"
	p := ownProblem{Problem: own.Problem{Samples: []own.Sample{{Input: exampleSample, Output: "4"}}}}
	p.programs = &store.Programs{Sources: map[own.Role]store.Source{
		own.Reference: {Text: exampleReference, Language: "python"},
		own.Solution:  {Text: strings.Replace(exampleReference, everyStep, neverUp, 1), Language: "python"},
	}}
	return document{puzzle: Own, problem: p, input: p.read(exampleSample, "")}
}
