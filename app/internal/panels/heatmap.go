package panels

import (
	"slices"
	"strconv"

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
		app.Div().ID("heat-map").OnClick(m.onClick).Body(m.bands()...),
		widget.Aside(about.In(m.Lang)),
		widget.If(m.Chosen, &widget.Button{ID: "best-move", Label: backToBest.In(m.Lang), Icon: widget.Undo, Do: func() { m.Intents.Look(nil) }}),
	)
}

// bands breaks a wide well into rows of columns, so that each count has room.
func (m *HeatMap) bands() (bands []app.UI) {
	const widest = 8
	if len(m.Outcomes) == 0 {
		return nil
	}
	best := columns.Best(m.Outcomes)
	for band := range slices.Chunk(m.Outcomes, widest*shifts) {
		cells := []app.UI{app.Raw(`<div class="shifts" aria-hidden="true"><span>0</span><span>1</span><span>2</span></div>`)}
		for column := range slices.Chunk(band, shifts) {
			cells = append(cells, app.Span().Aria("hidden", true).Text(strconv.Itoa(column[0].Right)))
			for _, o := range column {
				cells = append(cells, m.cell(o, best))
			}
		}
		bands = append(bands, app.Div().Class("band").Body(cells...))
	}
	return bands
}

func (m *HeatMap) cell(o, best columns.Outcome) app.UI {
	const hottest = 4
	move := solver.Move{o.Right, o.Shifts}
	cell := app.Button().Attr("class", "heat").Attr("data-move", move.String()).Attr("aria-pressed", strconv.FormatBool(slices.Equal(move, m.Move)))
	label := moveIs.With(o.Right, o.Shifts)
	if m.Hidden {
		return cell.Attr("aria-label", label.In(m.Lang)).Text("?")
	}
	label = moveRemoves.With(label, o.Vanished)
	switch {
	case o == best:
		label = moveIsBest.With(label)
		cell.Attr("data-rank", "best")
	case o.Vanished == best.Vanished && o.Vanished > 0:
		label = moveTies.With(label)
		cell.Attr("data-rank", "tie")
	}
	heat := (o.Vanished*hottest + best.Vanished - 1) / max(best.Vanished, 1)
	return cell.Attr("data-heat", strconv.Itoa(max(heat, 0))).Attr("aria-label", label.In(m.Lang)).Text(strconv.Itoa(o.Vanished))
}

// onClick serves all the cells, as a handler each would slow every stroke of a brush.
func (m *HeatMap) onClick(_ app.Context, e app.Event) {
	name := e.Get("target").Get("dataset").Get("move").String()
	for _, o := range m.Outcomes {
		if name == (solver.Move{o.Right, o.Shifts}).String() {
			m.Intents.Try(o)
		}
	}
}
