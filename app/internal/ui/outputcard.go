package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/widget"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

var verdictNames = map[judge.Status]*words.Phrase{
	judge.OK: accepted, judge.WrongAnswer: wrongAnswer, judge.WrongFormat: wrongFormat, judge.Fail: checkFailed,
}

// The OutputCard takes the user's own answer, and gives the verdict on it.
type OutputCard struct {
	app.Compo
	Lang     words.Lang
	MyOutput string
	InLog    bool
	Compares bool // whether the verdict only compares two outputs, and so blames neither
	Verdict  *judge.Verdict
	Told     []protocol.Note // by a run's result, and so not to be repeated
	Intents  interface {
		SetMyOutput(string)
		ShowDeparture(judge.Diagnosis)
	}
}

// Render implements app.Composer.
func (c *OutputCard) Render() app.UI {
	label := yourOutput.In(c.Lang)
	if c.InLog {
		label = playedOutput.In(c.Lang)
	}
	return app.Section().Class("card mine").Body(
		app.H2().Text(label),
		&widget.TextArea{
			ID: "my-output", Label: label, Placeholder: pasteYours.In(c.Lang), DescribedBy: "verdict",
			Value: c.MyOutput, Set: func(text string, _ bool) { c.Intents.SetMyOutput(text) },
		},
		c.verdict(),
	)
}

func (c *OutputCard) isTold(message words.Message) bool {
	return slices.ContainsFunc(c.Told, func(note protocol.Note) bool { return strings.HasSuffix(note.Text.In(c.Lang), message.In(c.Lang)) })
}

func (c *OutputCard) verdict() app.UI {
	box, v := app.Div().ID("verdict").Attr("role", "status"), c.Verdict
	if v == nil {
		return box
	}
	name, status := verdictNames[v.Status], v.Status.String()
	if c.Compares && v.Status == judge.OK {
		return box.Attr("data-status", status).Body(app.P().Text(sameOutput.In(c.Lang)))
	} else if c.Compares {
		name, status = outputDiffers, string(protocol.Differs)
	}
	body := []app.UI{app.P().Hidden(c.isTold(v.Reason)).Body(app.B().Text(name.In(c.Lang)+" "), app.Text(v.Reason.In(c.Lang)))}
	if c.InLog && v.Status == judge.OK { // a legal move may still be a blunder
		body[0] = app.P().Text(v.Reason.In(c.Lang))
	}
	for i, d := range v.Diagnoses {
		body = append(body, app.Div().Class("diagnosis").Attr("data-mistake", d.Mistake.ID).Body(
			app.P().Hidden(c.isTold(d.Plain())).Text(d.Plain().In(c.Lang)),
			app.P().Class("aside").Body(
				app.Text(d.Departure.In(c.Lang)+" "),
				app.Button().Class("link").Text(showStep.In(c.Lang)).
					OnClick(func(app.Context, app.Event) { c.Intents.ShowDeparture(c.Verdict.Diagnoses[i]) }, i),
			),
		))
	}
	return box.Hidden(c.isTold(v.Reason) && len(v.Diagnoses) == 0).Attr("data-status", status).Body(body...)
}
