package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/puzzles"
)

// mostNotices keeps a hopeless paste from burying the page in messages.
const mostNotices = 12

func (p *Page) inputCard() app.UI {
	v := p.view
	examples := p.labs[v.Puzzle()].Examples
	titles := make([]string, len(examples))
	for i, example := range examples {
		titles[i] = v.Say(example.Title)
	}
	shown := slices.IndexFunc(examples, func(e solver.Example) bool { return e.Position.Equal(v.Position) })
	return v.Box(judgeInput,
		widget.Row(
			v.Select("examples", anExample, titles, shown, func(i int) { v.Open(examples[i].Position) }),
			v.Button(widget.Button{ID: "open", Label: openFile, Icon: widget.Open, IconOnly: true, Do: func() {
				app.Window().GetElementByID("open-file").Call("click")
			}}),
			v.Button(widget.Button{ID: "save-input", Label: saveInput, Icon: widget.Save, IconOnly: true, Do: p.saveInput}),
			app.Input().ID("open-file").Attr("type", "file").Hidden(true).OnChange(p.onFile),
		).Class("bar"),
		textArea("judge-input", v.Say(judgeInput), v.Say(pasteHere)).
			Attr("aria-describedby", "notices").Attr("aria-invalid", solver.Worst(v.Problems()) == solver.Error).
			OnInput(p.onText),
		app.Div().ID("notices").Attr("role", "status").Body(p.notices()...),
		widget.Slot(p.testChooser()),
	)
}

func textArea(id, label, placeholder string) app.HTMLTextarea {
	return app.Textarea().Attr("id", id).Attr("aria-label", label).Attr("placeholder", placeholder).
		Attr("wrap", "off").Attr("spellcheck", false).Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off")
}

func (p *Page) notices() (items []app.UI) {
	problems := p.view.Problems()
	for _, problem := range problems[:min(len(problems), mostNotices)] {
		class := "notice"
		if problem.Severity == solver.Error {
			class = "notice error"
		}
		items = append(items, app.P().Class(class).Text(problem.In(p.view.Lang)))
	}
	if more := len(problems) - mostNotices; more > 0 {
		items = append(items, p.view.Aside(moreNotices, more))
	}
	return items
}

func (p *Page) testChooser() app.UI {
	v := p.view
	tests := v.Tests()
	if len(tests) < 2 {
		return nil
	}
	names := make([]string, len(tests))
	for i := range tests {
		names[i] = v.Say(testOf, i+1, len(tests))
	}
	shown := max(0, slices.IndexFunc(tests, func(t puzzles.Test) bool { return t.Input == v.Text() }))
	return v.Select("tests", pastedTests, names, shown, v.ChooseTest)
}

func (p *Page) onText(ctx app.Context, e app.Event) {
	box, kind := ctx.JSSrc(), e.Get("inputType").String()
	if box.Get("textLength").Int() > solver.MaxText {
		p.view.RefuseOversized()
		box.Set("value", p.mirror.input) // laying it out would freeze the page
	} else if p.mirror.input = box.Get("value").String(); isKeystroke(kind) {
		p.view.Type(p.mirror.input)
	} else {
		p.view.Paste(p.mirror.input)
	}
	p.changed()
}

func isKeystroke(inputType string) bool {
	return inputType == "insertText" || inputType == "insertLineBreak" || inputType == "insertCompositionText" ||
		strings.HasPrefix(inputType, "deleteContent")
}

func (p *Page) onFile(ctx app.Context, _ app.Event) {
	p.openFirst(ctx.JSSrc().Get("files"))
	ctx.JSSrc().Set("value", "") // so that the same file can be opened again
}

// listenToDrops takes a file dropped, or text pasted, anywhere on the page.
func (p *Page) listenToDrops() {
	hasFiles := func(e app.Event) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	browser.Listen("dragover", func(e app.Event) {
		if hasFiles(e) {
			e.PreventDefault()
		}
	})
	browser.Listen("drop", func(e app.Event) {
		if hasFiles(e) {
			e.PreventDefault()
			p.openFirst(e.Get("dataTransfer").Get("files"))
		}
	})
	browser.Listen("paste", p.onPaste)
}

// onPaste takes a paste outside the fields as an input. It takes a huge one in
// the input box too, before the browser spends seconds on laying it out.
func (p *Page) onPaste(e app.Event) {
	const huge = 1 << 20
	if !e.Get("clipboardData").Truthy() {
		return
	}
	text := e.Get("clipboardData").Call("getData", "text")
	size := app.Window().Call("Object", text).Length() // without copying it into Go
	_, inField := browser.Within(e, typingIn)
	_, inBox := browser.Within(e, "#judge-input")
	if size > 0 && !inField || size > huge && inBox {
		e.PreventDefault()
		p.open(browser.Blob("text/plain", text))
	}
}

func (p *Page) openFirst(files app.Value) {
	if files.Length() > 0 {
		p.open(files.Index(0))
	}
}

func (p *Page) open(file app.Value) {
	if file.Get("size").Float() > solver.MaxText {
		p.act(p.view.RefuseOversized)
		return
	}
	go func() {
		content, err := browser.Read(file)
		p.act(func() {
			if err != nil {
				p.announce(unreadableFile.With())
			} else {
				p.view.OpenFile(content)
			}
		})
	}()
}

// saveInput saves clean judge input, or the text as it is if that cannot be read.
func (p *Page) saveInput() {
	text := p.view.Text()
	if !p.view.Position.IsZero() {
		text = p.view.Position.Text()
	}
	browser.Download(p.view.Puzzle().Spec().Name+".in", "application/octet-stream", []byte(text))
}
