package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/trace"
	"boardlab/solver/words"
)

const logBox = "trace-log"

// The TraceCard says where the program's own board leaves the rules, and steps
// through its boards. It also takes boards that a program has printed.
type TraceCard struct {
	app.Compo
	Lang    words.Lang
	Trace   session.Trace
	CantRun bool // whether the page has refused the code
	Intents interface {
		ShowBoard(number int)
		HideBoards()
		SetLog(string)
	}
	Importer interface{ RefuseOversized() }

	was     trace.Verdict
	logOpen bool // once it has been needed, only the user closes it
}

// OnUpdate brings a new difference into view.
func (c *TraceCard) OnUpdate(ctx app.Context) {
	if c.Trace.State == trace.Differs && (c.was == session.Following || c.Trace.Printed && c.was != trace.Differs) {
		ctx.Defer(func(app.Context) { reveal("#trace-result") })
	}
	c.was = c.Trace.State
}

// Render implements app.Composer.
func (c *TraceCard) Render() app.UI {
	t := c.Trace
	c.logOpen = c.logOpen || c.CantRun || t.State == trace.None
	var faulty []string
	for _, line := range t.Faulty {
		faulty = append(faulty, strconv.Itoa(line))
	}
	return app.Section().ID("trace").Hidden(!t.Offered).Aria("label", itsBoards.In(c.Lang)).
		Attr("data-state", string(t.State)).Attr("data-lines", strings.Join(faulty, " ")).
		Body(
			app.Div().ID("trace-result").Attr("data-blank", t.Says.Phrase == nil).Body(
				app.P().ID("trace-says").Attr("role", "status").Text(t.Says.In(c.Lang)),
				widget.If(t.Count > 0, app.Div().Class("row").Body(c.stepper(), c.lines())),
			),
			app.Pre().ID("trace-text").Class("unseen").Text(t.Text),
			c.log(),
		)
}

func (c *TraceCard) stepper() app.UI {
	t, to := c.Trace, c.Intents
	show := func(number int) func() { return func() { to.ShowBoard(number) } }
	toggle := &widget.Button{ID: "trace-show", Label: showBoards.In(c.Lang), Do: show(t.First)}
	if t.Beside {
		toggle.Label, toggle.Do = hideBoards.In(c.Lang), to.HideBoards
	}
	return app.Div().Class("stepper").Body(
		&widget.Button{ID: "trace-previous", Label: previousBoard.In(c.Lang), Icon: widget.Previous, IconOnly: true, Disabled: t.At == 0, Do: show(t.At - 1)},
		app.Span().ID("trace-number").Text(boardOf.With(t.At+1, t.Count).In(c.Lang)),
		&widget.Button{ID: "trace-next", Label: nextBoard.In(c.Lang), Icon: widget.Next, IconOnly: true, Disabled: t.At == t.Count-1, Do: show(t.At + 1)},
		toggle,
	)
}

// lines leads to the lines of the source or of the log that made the board shown.
func (c *TraceCard) lines() app.UI {
	var buttons []app.UI
	if len(c.Trace.Lines) > 0 && !c.Trace.Printed {
		buttons = append(buttons, app.Span().Text(linesOfStep.In(c.Lang)))
	}
	for _, line := range c.Trace.Lines {
		if c.Trace.Printed {
			buttons = append(buttons, app.Button().Class("line").Text(logLine.With(line).In(c.Lang)).
				OnClick(func(app.Context, app.Event) {
					app.Window().GetElementByID("trace-printed").Set("open", true)
					widget.SelectPlace(logBox, line, 0)
				}, logBox, line))
		} else {
			buttons = append(buttons, lineButton(c.Lang, line))
		}
	}
	return widget.Row(buttons...)
}

func (c *TraceCard) log() app.UI {
	return app.Details().ID("trace-printed").Open(c.logOpen).Body(
		app.Summary().Text(comparePrinted.In(c.Lang)),
		widget.Stack(
			widget.Aside(aboutPrinted.In(c.Lang)).ID("trace-about"),
			&widget.TextArea{
				ID: logBox, Label: printedBoards.In(c.Lang), Placeholder: pastePrinted.In(c.Lang), DescribedBy: "trace-about", Numbered: true,
				Value: c.Trace.Log, Set: func(text string, _ bool) { c.Intents.SetLog(text) },
				Longest: solver.MaxText, Refuse: c.Importer.RefuseOversized,
			},
			widget.If(c.Trace.Log != "" && !c.Trace.Printed,
				&widget.Button{ID: "trace-compare", Label: compareAgain.In(c.Lang), Do: func() { c.Intents.SetLog(c.Trace.Log) }}),
		),
	)
}
