package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// The ProblemCard has the samples of the user's own problem, and the rules
// that were inferred from them.
type ProblemCard struct {
	app.Compo
	Lang     words.Lang
	Title    string
	View     workspace.OwnView
	HasBoard bool
	Intents  interface {
		SetTitle(string)
		NewProblem()
		AddSample()
		KeepAsSample()
		OpenOwnTest(int)
		RemoveOwnTest()
		SetSampleOutput(string)
		Mend(name, text string)
		ResetCard()
	}
}

// Render implements app.Composer.
func (c *ProblemCard) Render() app.UI {
	v, to := c.View, c.Intents
	var tests []string
	for i := range v.Samples {
		tests = append(tests, sampleNumber.With(i+1, v.Samples).In(c.Lang))
	}
	for i := range v.Boards {
		tests = append(tests, boardNumber.With(i+1).In(c.Lang))
	}
	onSample := 0 <= v.Test && v.Test < v.Samples
	return app.Section().ID("problem").Class("card").Body(
		widget.If(v.Rules != nil, c.rules()...),
		widget.Row(
			&widget.Select{ID: "samples", Label: theSamples.In(c.Lang), Prompt: choose.In(c.Lang), Options: tests, Value: v.Test, Set: to.OpenOwnTest},
			&widget.Button{ID: "add-sample", Label: addSample.In(c.Lang), Do: c.addSample},
			&widget.Button{ID: "remove-sample", Label: removeSample.In(c.Lang), Icon: widget.Bin, IconOnly: true, Disabled: v.Test < 0, Do: to.RemoveOwnTest},
		).Hidden(tests == nil),
		widget.If(c.HasBoard && !onSample, &widget.Button{ID: "keep-sample", Label: keepAsSample.In(c.Lang), Do: to.KeepAsSample}),
		widget.If(onSample, &widget.TextArea{
			ID: "sample-output", Label: sampleOutput.In(c.Lang), Placeholder: sampleOutput.In(c.Lang), DescribedBy: "notices",
			Value: v.SampleOutput, Set: func(text string, _ bool) { c.Intents.SetSampleOutput(text) },
		}),
		widget.Row(
			&widget.TextField{ID: "problem-name", Label: problemName.In(c.Lang), Value: c.Title, Longest: longestTitle, Set: to.SetTitle},
			&widget.Button{ID: "new-problem", Label: newProblem.In(c.Lang), Do: to.NewProblem},
		),
	)
}

func (c *ProblemCard) addSample() {
	c.Intents.AddSample()
	widget.SelectAll(inputBox)
}

func (c *ProblemCard) rules() []app.UI {
	const longest = 500
	var fields []app.UI
	for _, name := range c.View.Rules {
		fields = append(fields, &widget.TextField{
			ID: "rule-" + name, Label: own.RuleTitle(name).In(c.Lang), Value: c.View.Card[name], Longest: longest,
			Set: func(text string) { c.Intents.Mend(name, text) },
		})
	}
	return []app.UI{widget.Stack(
		app.H2().Text(inferredRules.In(c.Lang)),
		app.Div().Class("rules").Body(fields...),
		app.P().ID("bad-rule").Class("notice error").Attr("role", "status").Hidden(c.View.BadRule.Phrase == nil).Text(c.View.BadRule.In(c.Lang)),
		widget.Aside(rulesAbout.In(c.Lang)),
		widget.If(c.View.Mended, &widget.Button{ID: "reset-rules", Label: resetRules.In(c.Lang), Do: c.Intents.ResetCard}),
	)}
}
