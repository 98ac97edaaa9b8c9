package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/judge"
)

// dice is the settings of the test generator.
type dice struct {
	puzzle  solver.Puzzle // whose profile it is
	profile int
	seed    int // of the last test made
}

func (p *Page) editorCard() app.UI {
	v := p.view
	g, none := v.Position.Grid, v.Position.IsZero()
	var size, tools app.UI
	if !none {
		tools = p.panel().Tools()
	}
	if !none && !v.Position.Format().Fixed() {
		sides, onFloor := solver.Range{Min: 1, Max: solver.MaxSide}, p.panel().Layout().OnFloor
		size = widget.Row(
			v.Number("rows", theRows, g.Rows(), sides, func(n int) { v.Resize(n, v.Position.Grid.Cols(), onFloor) }),
			v.Number("cols", theColumns, g.Cols(), sides, func(n int) { v.Resize(v.Position.Grid.Rows(), n, onFloor) }),
		)
	}
	return v.Box(editBoard,
		widget.Slot(tools),
		widget.Slot(size),
		widget.Row(
			v.Button(widget.Button{ID: "clear", Label: clearBoard, Icon: widget.Clear, Do: v.Clear}),
			v.Button(widget.Button{ID: "mirror", Label: mirrorBoard, Icon: widget.Mirror, Disabled: none, Do: func() {
				v.SetGrid(v.Position.Grid.Mirrored())
			}}),
		),
		v.Part("generator", p.generator, v.Puzzle(), p.dice),
	)
}

// generator makes the tests that "boardlab gen" does.
func (p *Page) generator() app.UI {
	v, d := p.view, &p.dice
	if d.puzzle != v.Puzzle() {
		d.puzzle, d.profile = v.Puzzle(), 0
	}
	profiles := p.labs[d.puzzle].Profiles
	names := make([]string, len(profiles))
	for i, profile := range profiles {
		names[i] = profile.Name
	}
	roll := func(profile, seed int) {
		d.profile, d.seed = profile, max(seed, 0)
		if test, err := judge.Generate(d.puzzle, names[profile], uint64(d.seed)); err == nil {
			v.Open(test)
		}
	}
	return app.Div().Class("stack generator").Body(
		widget.Row(
			v.Select("profile", randomTest, names, d.profile, func(i int) { roll(i, d.seed) }),
			v.Number("seed", theSeed, d.seed, solver.Range{Max: math.MaxInt32}, func(n int) { roll(d.profile, n) }),
			v.Button(widget.Button{ID: "random", Label: randomBoard, Icon: widget.Dice, IconOnly: true, Do: func() { roll(d.profile, d.seed+1) }}),
		).Class("bar"),
		v.Aside(profiles[d.profile].About),
	)
}
