package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

func (p *Page) outputCard() app.UI {
	v := p.view
	output, absent, mine := v.Output(), noAnswer, yourOutput
	switch {
	case v.Hidden:
		absent = answerIsHidden
	case v.Solving():
		absent = solving
	}
	if v.InLog() {
		mine = playedOutput
	}
	return app.Section().Class("card").Body(
		app.Div().Class("outputs").Body(
			app.H2().Text(v.Say(judgeOutput)),
			app.Div().Class("answer").Body(
				app.Pre().ID("judge-output").Attr("role", "status").Attr("data-absent", v.Say(absent)).Text(output),
				v.Button(widget.Button{
					ID: "copy-output", Label: copyOutput, Icon: widget.Copy, IconOnly: true, Disabled: output == "",
					Do: func() { p.copy(v.Output(), outputCopied) },
				}),
			),
			app.H2().Text(v.Say(mine)),
			textArea("my-output", v.Say(mine), v.Say(pasteYours)).Attr("rows", 1).OnInput(p.onMyOutput),
		),
		p.verdict(),
	)
}

func (p *Page) onMyOutput(ctx app.Context, _ app.Event) {
	p.mirror.myOutput = ctx.JSSrc().Get("value").String()
	p.view.SetMyOutput(p.mirror.myOutput)
	p.changed()
}

var verdictNames = map[judge.Status]*words.Phrase{
	judge.OK: accepted, judge.WrongAnswer: wrongAnswer, judge.WrongFormat: wrongFormat, judge.Fail: checkFailed,
}

func (p *Page) verdict() app.UI {
	v := p.view
	box, verdict := app.Div().ID("verdict").Attr("role", "status"), v.Verdict()
	if verdict == nil {
		return box
	}
	reason, diagnoses := verdict.Reason, verdict.Diagnoses
	if v.Hidden && verdict.Status == judge.WrongAnswer {
		reason, diagnoses = tryAgain.With(), nil // the reason would name the answer
	}
	body := []app.UI{app.P().Body(app.B().Text(v.Say(verdictNames[verdict.Status])+" "), app.Text(reason.In(v.Lang)))}
	for _, d := range diagnoses {
		body = append(body, app.Div().Class("diagnosis").Attr("data-mistake", d.Mistake.ID).Body(
			app.P().Text(d.Message.In(v.Lang)),
			app.P().Class("aside").Body(
				app.Text(d.Departure.In(v.Lang)+" "),
				v.Pressable("link", func() { v.ShowDeparture(d) }).Text(v.Say(showStep)),
			),
		))
	}
	return box.Attr("data-status", verdict.Status.String()).Body(body...)
}
