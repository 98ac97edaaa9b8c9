package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// The SolutionResult says how a search is going, or how it ended.
type SolutionResult struct {
	app.Compo
	Lang     words.Lang
	Puzzle   string // its name
	Report   protocol.Report
	Presses  int  // of the buttons that start a job
	OffTest  bool // whether the report has a test that is not on the board
	HandedIn bool // whether "Your output" has its output
	Intents  interface {
		ShowTest()
		ShowOther()
		KeepLooking()
	}

	wasBusy bool
	pressed int
}

// OnUpdate brings the progress into view, and then the outcome and its boards. On
// a phone they lie above the code.
func (c *SolutionResult) OnUpdate(ctx app.Context) {
	busy := c.Report.State.Busy()
	if c.wasBusy != busy || c.pressed != c.Presses {
		ctx.Defer(func(app.Context) {
			if !busy && c.Report.Test != "" {
				reveal(".stage")
			}
			reveal("#solution-result")
		})
	}
	c.wasBusy, c.pressed = busy, c.Presses
}

// Render implements app.Composer.
func (c *SolutionResult) Render() app.UI {
	r, busy := c.Report, c.Report.State.Busy()
	box := app.Div().ID("solution-result").Attr("role", "status").Aria("busy", busy).
		Attr("data-state", string(r.State)).Attr("data-unsupported", r.Unsupported)
	if !busy {
		return box.Body(c.result()...)
	}
	message := r.Headline.In(c.Lang)
	bar := app.Progress().Aria("label", message)
	if r.Total > 0 {
		bar.Max(r.Total).Attr("value", r.Done)
	}
	return box.Body(app.P().Text(message), bar)
}

func (c *SolutionResult) result() []app.UI {
	r := c.Report
	if r.Headline.English == "" {
		return nil
	}
	body := []app.UI{app.H3().Text(r.Headline.In(c.Lang))}
	for _, note := range r.Warnings {
		body = append(body, c.note(note).Class("notice"))
	}
	for _, note := range r.Notes {
		body = append(body, c.note(note))
	}
	if r.Unsupported {
		command := cmp.Or(r.Command, stressCommand.With(c.Puzzle).In(c.Lang))
		body = append(body, app.P().Text(otherWays.In(c.Lang)), app.Code().Text(command))
	}
	stderr := standardError
	if r.State == protocol.Error && r.Test == "" {
		stderr = compilerSays
	}
	body = append(body, c.quote("solution-output", itPrinted, r.Output, c.HandedIn), c.quote("solution-stderr", stderr, r.Stderr, false))
	var buttons []app.UI
	if r.State == protocol.Differs {
		buttons = append(buttons, &widget.Button{ID: "not-legal", Label: keepLooking.In(c.Lang), Icon: widget.Search, Do: c.Intents.KeepLooking})
	}
	if c.OffTest {
		buttons = append(buttons, &widget.Button{ID: "solution-test", Label: showTheTest.In(c.Lang), Icon: widget.Eye, Do: c.Intents.ShowTest})
	} else if other := r.Own.Other; other.Input != "" {
		buttons = append(buttons, &widget.Button{ID: "other-test", Label: other.Title.In(c.Lang), Icon: widget.Eye, Do: c.Intents.ShowOther})
	}
	if buttons != nil {
		body = append(body, widget.Row(buttons...))
	}
	return body
}

// note starts with a button that selects its line, if it has one.
func (c *SolutionResult) note(note protocol.Note) app.HTMLP {
	if note.Line == 0 {
		return app.P().Text(note.Text.In(c.Lang))
	}
	return app.P().Body(lineButton(c.Lang, note.Line), app.Text(" "+note.Text.In(c.Lang)))
}

// lineButton selects a line of the source.
func lineButton(lang words.Lang, line int) app.UI {
	return app.Button().Class("line").Attr("data-line", line).Attr("title", goToLine.In(lang)).Text(lineNumber.With(line).In(lang)).
		OnClick(func(app.Context, app.Event) { widget.SelectLine(sourceBox, line) }, line)
}

// quote shows the start of what a program printed, if it printed anything.
func (c *SolutionResult) quote(id string, title *words.Phrase, text string, hidden bool) app.UI {
	const most = 8 << 10
	if strings.TrimSpace(text) == "" {
		return nil
	}
	text = strings.ToValidUTF8(text[:min(len(text), most)], "")
	return app.Div().Hidden(hidden).Body(widget.Aside(title.In(c.Lang)), app.Pre().ID(id).TabIndex(0).Text(text))
}
