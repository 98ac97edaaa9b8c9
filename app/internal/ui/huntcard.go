package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver/words"
)

// The HuntCard is "Find my bug": it hands out tests, and names the mistake.
type HuntCard struct {
	app.Compo
	Lang      words.Lang
	Hunt      workspace.HuntView
	HasOutput bool
	Intents   interface {
		StartHunt()
		SubmitOutput()
		ResumeHunt()
		ShowFailure()
		RetryFailure()
		EndHunt()
	}
	Exporter interface {
		CopyInput()
		SaveSuite()
	}
}

// Render implements app.Composer.
func (c *HuntCard) Render() app.UI {
	h := c.Hunt
	progress := app.Progress().Max(h.Total).Attr("value", h.Done).Aria("label", testOf.With(min(h.Done+1, h.Total), h.Total).In(c.Lang))
	end := &widget.Button{ID: "hunt-end", Label: huntEnd.In(c.Lang), Icon: widget.Clear, Once: true, Do: c.Intents.EndHunt}
	return widget.Group(byHand.In(c.Lang),
		widget.If(h.Total > 0, widget.Row(progress, end).Class("progress")),
		app.Div().ID("hunt-status").Class("stack").Attr("role", "status").Body(c.status()...),
		widget.Row(c.buttons()...),
	)
}

func (c *HuntCard) status() []app.UI {
	h := c.Hunt
	say := func(message words.Message) []app.UI { return []app.UI{app.P().Text(message.In(c.Lang))} }
	switch {
	case h.Total == 0:
		return []app.UI{widget.Aside(huntAbout.In(c.Lang))}
	case h.Asking:
		return say(huntTask.With(h.Done+1, h.Total))
	case h.Failed == 0:
		return say(huntPassed.With(h.Done))
	case h.Corrected:
		return say(huntCorrected.With(h.Failed))
	case h.Malformed:
		return say(huntMalformed.With(h.Failed))
	case h.Crashed:
		return say(huntCrashed.With(h.Failed))
	case len(h.Suspects) == 0:
		return say(huntUnknown.With(h.Failed))
	}
	var items []app.UI
	for _, mistake := range h.Suspects {
		items = append(items, app.Li().Attr("data-mistake", mistake.ID).Text(mistake.If.In(c.Lang)))
	}
	return append(say(huntSuspects.With(h.Failed)), app.Ul().Body(items...))
}

func (c *HuntCard) buttons() (buttons []app.UI) {
	add := func(present bool, label *words.Phrase, button *widget.Button) {
		if present {
			button.Label, button.Once = label.In(c.Lang), true
			buttons = append(buttons, button)
		}
	}
	h, to := c.Hunt, c.Intents
	add(h.Total == 0, huntStart, &widget.Button{ID: "hunt-start", Icon: widget.Play, Do: to.StartHunt})
	add(h.Total == 0, saveSuite, &widget.Button{ID: "save-suite", Icon: widget.Save, Do: c.Exporter.SaveSuite})
	add(h.OnTest, copyTest, &widget.Button{ID: "hunt-copy", Icon: widget.Copy, Do: c.Exporter.CopyInput})
	add(h.OnTest || h.Corrected, huntNext, &widget.Button{ID: "hunt-next", Primary: true, Disabled: !c.HasOutput, Do: to.SubmitOutput})
	add(h.OnTest, huntSilent, &widget.Button{ID: "hunt-silent", Disabled: c.HasOutput, Do: to.SubmitOutput})
	add(h.Asking && !h.OnTest, huntReturn, &widget.Button{ID: "hunt-resume", Primary: true, Do: to.ResumeHunt})
	add(h.More && !h.Asking && !h.Corrected, huntNarrow, &widget.Button{ID: "hunt-resume", Primary: true, Do: to.ResumeHunt})
	add(h.Failed > 0 && !h.OnFailure, huntShow, &widget.Button{ID: "hunt-failure", Do: to.ShowFailure})
	add(h.Failed > 0 && !h.Corrected, huntRetry, &widget.Button{ID: "hunt-retry", Icon: widget.Undo, Do: to.RetryFailure})
	return buttons
}
