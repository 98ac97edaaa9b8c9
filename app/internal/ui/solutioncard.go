package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

const (
	sourceBox             = "solution"
	codeIcon  widget.Icon = "M6.5 6L2.5 10l4 4M13.5 6l4 4-4 4M11.2 4L8.8 16"
	stopIcon  widget.Icon = "M5.5 5.5h9v9h-9z"
)

// The SolutionCard takes the user's source code, and runs it.
type SolutionCard struct {
	app.Compo
	Lang    words.Lang
	Puzzle  string // its name
	View    session.View
	Intents interface {
		SetSource(string)
		RefuseOversized()
		BringBack()
		SetLanguage(protocol.Language)
		Search()
		RunOnBoard()
		Stop()
		ShowTest()
	}
	Importer interface{ OpenSource(files app.Value) }
}

// Render implements app.Composer.
func (c *SolutionCard) Render() app.UI {
	v, to, busy := c.View, c.Intents, c.View.Report.State.Busy()
	return app.Section().Class("group solution").Aria("label", yourSolution.In(c.Lang)).OnKeyDown(c.onKey).Body(
		app.Div().Class("toolbar").Body(
			widget.Row(
				&widget.Button{ID: "solution-run", Label: findTheBug.In(c.Lang), Icon: widget.Search, Key: "Ctrl+Enter", Primary: true, Disabled: busy, Do: to.Search},
				&widget.Button{ID: "solution-once", Label: runOnBoard.In(c.Lang), Disabled: busy, Do: to.RunOnBoard},
				&widget.Button{ID: "solution-stop", Label: stopSearch.In(c.Lang), Icon: stopIcon, IconOnly: true, Disabled: !busy && v.Trace.State != session.Following, Do: to.Stop},
			),
			app.Div().Class("title-row").Body(
				app.H2().Text(yourSolution.In(c.Lang)),
				languageSelect(sourceBox, c.Lang, v.Source.Language, func(l protocol.Language) { c.Intents.SetLanguage(l) }),
				&widget.Button{ID: "solution-open", Label: openSource.In(c.Lang), Icon: widget.Open, IconOnly: true, Do: func() { chooseFile("solution-file") }},
				fileInput("solution-file", func(files app.Value) { c.Importer.OpenSource(files) }),
			),
		),
		c.encoding(),
		&widget.CodeEditor{ID: sourceBox, Document: c.Puzzle, Value: v.Source.Text, Settings: c.settings(), Set: to.SetSource, Refuse: to.RefuseOversized},
		c.about(),
	)
}

// languageSelect is that of the editor with an id.
func languageSelect(editor string, lang words.Lang, value protocol.Language, set func(protocol.Language)) app.UI {
	list := &widget.NamedSelect{ID: editor + "-language", Label: theLanguage.In(lang), Value: string(value), Set: func(name string) { set(protocol.Language(name)) }}
	for _, spec := range protocol.Languages {
		list.Values, list.Titles = append(list.Values, string(spec.Language)), append(list.Titles, spec.Title)
	}
	return list
}

// codeSettings are those that every editor has.
func codeSettings(lang words.Lang, language protocol.Language) widget.CodeSettings {
	s := widget.CodeSettings{Language: string(language), Longest: protocol.MaxSource, Phrases: map[string]string{}, Description: leaveEditor.In(lang)}
	for _, phrase := range editorPhrases {
		s.Phrases[phrase.En] = phrase.In(lang)
	}
	return s
}

func (c *SolutionCard) settings() widget.CodeSettings {
	s := codeSettings(c.Lang, c.View.Source.Language)
	s.Label, s.Placeholder = yourSolution.In(c.Lang), pasteSource.In(c.Lang)
	if !c.View.Trace.Printed {
		s.Lit = c.View.Trace.Lines
	}
	remark := func(severity string, notes []protocol.Note) {
		for _, note := range notes {
			if note.Line > 0 {
				s.Remarks = append(s.Remarks, widget.Remark{Line: note.Line, Text: note.Text.In(c.Lang), Severity: severity})
			}
		}
	}
	remark("error", c.View.Report.Notes)
	remark("warning", c.View.Report.Warnings)
	return s
}

// encoding says why some of the source's letters are lost, if any are.
func (c *SolutionCard) encoding() app.UI {
	box := widget.Slot().ID("solution-encoding").Attr("role", "status")
	if c.View.Garbled == 0 {
		return box
	}
	return box.Body(app.P().Class("notice").Body(lineButton(c.Lang, c.View.Garbled), app.Text(" "+notUnicode.In(c.Lang))))
}

func (c *SolutionCard) about() app.UI {
	v, text := c.View, staysHere.In(c.Lang)
	switch {
	case !v.Available:
		text = session.NoRunners.In(c.Lang) + " " + useTheHunt.In(c.Lang)
	case v.Download > 0:
		text = firstDownload.With(v.Source.Language.Spec().Title, v.Download).In(c.Lang) + " " + text
	}
	return app.P().ID("solution-about").Class("aside").Body(
		app.Text(text+" "),
		app.Span().Class("keys").Text(leaveEditor.In(c.Lang)+" "),
		app.Button().ID("solution-back").Class("link").Hidden(!v.Replaced).Text(bringBack.In(c.Lang)).
			OnClick(func(app.Context, app.Event) { c.Intents.BringBack() }),
	)
}

func (c *SolutionCard) onKey(_ app.Context, e app.Event) { onRunKey(e, c.Intents.Search) }

func onRunKey(e app.Event, run func()) {
	if e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) {
		e.PreventDefault()
		run()
	}
}
