package panels

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/words"
)

// A HeatMap shows what every move of Columns removes, and replays any of them.
type HeatMap struct {
	app.Compo
	Lang     words.Lang
	Outcomes []columns.Outcome
	Move     solver.Move // the one replayed
	Chosen   bool        // whether the user chose it
	Hidden   bool
	Intents  interface {
		Try(columns.Outcome)
		Look(solver.Move)
	}
}

// Render implements app.Composer.
func (m *HeatMap) Render() app.UI {
	about := heatMapAbout
	if m.Hidden {
		about = heatMapHidden
	}
	return widget.Group(everyMove.In(m.Lang),
		app.Div().ID("heat-map").OnClick(m.onClick).Body(app.Raw(m.bands())),
		widget.Aside(about.In(m.Lang)),
		widget.If(m.Chosen, &widget.Button{ID: "best-move", Label: backToBest.In(m.Lang), Icon: widget.Undo, Do: func() { m.Intents.Look(nil) }}),
	)
}

// bands breaks a wide well into rows of columns, so that each count has room.
// They are markup, as go-app would set each cell's attributes one by one in every stroke.
func (m *HeatMap) bands() string {
	const widest = 8
	var markup strings.Builder
	markup.WriteString(`<div class="bands">`)
	for band := range slices.Chunk(m.Outcomes, widest*shifts) {
		best := columns.Best(m.Outcomes)
		markup.WriteString(`<div class="band"><div class="shifts" aria-hidden="true"><span>0</span><span>1</span><span>2</span></div>`)
		for column := range slices.Chunk(band, shifts) {
			markup.WriteString(`<span aria-hidden="true">` + strconv.Itoa(column[0].Right) + `</span>`)
			for _, o := range column {
				markup.WriteString(m.cell(o, best))
			}
		}
		markup.WriteString("</div>")
	}
	return markup.String() + "</div>"
}

func (m *HeatMap) cell(o, best columns.Outcome) string {
	const hottest = 4
	move, label := solver.Move{o.Right, o.Shifts}, moveIs.With(o.Right, o.Shifts)
	button := func(attributes, text string) string {
		return `<button class="heat" data-move="` + move.String() + `" aria-pressed="` + strconv.FormatBool(slices.Equal(move, m.Move)) +
			`" aria-label="` + html.EscapeString(label.In(m.Lang)) + `"` + attributes + `>` + text + `</button>`
	}
	if m.Hidden {
		return button("", "?")
	}
	label, rank := moveRemoves.With(label, o.Vanished), ""
	switch {
	case o == best:
		label, rank = moveIsBest.With(label), ` data-rank="best"`
	case o.Vanished == best.Vanished && o.Vanished > 0:
		label, rank = moveTies.With(label), ` data-rank="tie"`
	}
	heat := (o.Vanished*hottest + best.Vanished - 1) / max(best.Vanished, 1)
	return button(rank+` data-heat="`+strconv.Itoa(max(heat, 0))+`"`, strconv.Itoa(o.Vanished))
}

// onClick serves all the cells. It hands the focus on to the cell's new markup.
func (m *HeatMap) onClick(ctx app.Context, e app.Event) {
	name := e.Get("target").Get("dataset").Get("move").String()
	for _, o := range m.Outcomes {
		if name == (solver.Move{o.Right, o.Shifts}).String() {
			m.Intents.Try(o)
		}
	}
	ctx.Defer(func(ctx app.Context) {
		if cell := ctx.JSSrc().Call("querySelector", `[data-move="`+name+`"]`); cell.Truthy() {
			cell.Call("focus", map[string]any{"preventScroll": true})
		}
	})
}
