package ui

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/library"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

const inputBox = "judge-input"

// An importer brings text in: from files, the clipboard, and drops and pastes
// anywhere on the page. Source code goes to the solution, wherever it lands.
type importer struct {
	workspace  *workspace.Workspace
	host       *host
	takeSource func(string)
	takeLog    func(string)
	showBoards func()
	programs   *session.Session
	inserting  bool // whether the paste on its way into the input box changes only a part of it
}

func (im *importer) listen() {
	on := func(kind string, handle func(app.Event)) { browser.Listen(im.host.ctx, app.Window(), kind, handle) }
	hasFiles := func(e app.Event) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	on("dragover", func(e app.Event) {
		if hasFiles(e) || !browser.Within(e, typingIn) {
			e.PreventDefault()
		}
	})
	on("drop", func(e app.Event) {
		switch files := e.Get("dataTransfer").Get("files"); {
		case hasFiles(e) && browser.Within(e, "#"+logBox):
			e.PreventDefault()
			im.open(files, im.takeLog)
		case hasFiles(e) && im.dropOnOwn(e, files):
			e.PreventDefault()
		case hasFiles(e):
			e.PreventDefault()
			im.OpenFiles(files)
		default:
			im.divert(e, e.Get("dataTransfer").Call("getData", "text"))
		}
	})
	on("paste", im.onPaste)
	on("beforeinput", im.onBeforeInput)
	for _, kind := range []string{"focusout", "pointerdown"} {
		on(kind, func(e app.Event) {
			if browser.Within(e, "#"+inputBox) {
				im.workspace.EndGesture() // typing elsewhere is another step of undo
			}
		})
	}
}

func (im *importer) onPaste(e app.Event) {
	if !e.Get("clipboardData").Truthy() {
		return
	}
	switch text := e.Get("clipboardData").Call("getData", "text"); {
	case browser.Length(text) == 0, im.divert(e, text):
	case !browser.Within(e, typingIn):
		e.PreventDefault()
		im.take(text, im.workspace.Receive)
	case browser.Within(e, "#"+inputBox):
		im.intercept(e, text)
	}
}

// onBeforeInput sees what a phone's keyboard inserts, and the browser's own undo.
func (im *importer) onBeforeInput(e app.Event) {
	if text := e.Get("data"); text.Truthy() && im.divert(e, text) || !browser.Within(e, "#"+inputBox) {
		return
	}
	switch e.Get("inputType").String() {
	case "insertText":
		if text := e.Get("data"); text.Truthy() {
			im.intercept(e, text)
		}
	case "historyUndo":
		e.PreventDefault()
		im.host.act(im.host.ctx, im.workspace.Undo)
	case "historyRedo":
		e.PreventDefault()
		im.host.act(im.host.ctx, im.workspace.Redo)
	}
}

// divert takes source code that is on its way to anywhere but an editor
// or the log's box, and reports whether it did.
func (im *importer) divert(e app.Event, text app.Value) bool {
	if browser.Within(e, "code-editor, #"+logBox) || browser.Length(text) > solver.MaxText || !protocol.IsSource(text.String()) {
		return false
	}
	e.PreventDefault()
	im.take(text, im.takeSource)
	return true
}

// Type, Paste and RefuseOversized are the intents of the InputCard.
func (im *importer) Type(text string) { im.workspace.Type(text) }
func (im *importer) RefuseOversized() { im.workspace.RefuseOversized() }

func (im *importer) Paste(text string) {
	if im.inserting {
		im.workspace.Insert(text)
	} else {
		im.unlessSource(im.workspace.Paste)(text)
	}
	im.inserting = false
}

func (im *importer) unlessSource(otherwise func(string)) func(string) {
	return func(text string) {
		if protocol.IsSource(text) {
			im.takeSource(text)
		} else {
			otherwise(text)
		}
	}
}

// intercept looks at text on its way into the input box. Text that takes the
// place of all that is there goes in as one paste, not line by line; and text so
// long that the browser would freeze laying it out is loaded like a file.
func (im *importer) intercept(e app.Event, text app.Value) {
	const huge = 1 << 20
	box := e.Get("target")
	selected := box.Get("selectionEnd").Int() - box.Get("selectionStart").Int()
	im.inserting = false
	switch length := browser.Length(text); {
	case length <= 1:
		im.inserting = e.Get("type").String() == "paste"
	case length > huge:
		e.PreventDefault()
		im.take(text, im.workspace.Load)
	case selected == box.Get("textLength").Int(), im.workspace.Replaces(text.String(), selected > 0):
		e.PreventDefault()
		widget.Replace(inputBox, text)
	default:
		im.inserting = e.Get("type").String() == "paste"
	}
}

// take passes on a JavaScript string, unless it is over the limit.
func (im *importer) take(text app.Value, to func(string)) {
	im.host.act(im.host.ctx, func() {
		if browser.Length(text) > solver.MaxText {
			im.workspace.RefuseOversized()
		} else {
			to(text.String())
		}
	})
}

// PasteClipboard is Ctrl+V outside any field. If the browser will not give it,
// it readies the box for the user's own paste.
func (im *importer) PasteClipboard() {
	go func() {
		text, err := browser.ReadClipboard()
		if err == nil && text.Truthy() {
			im.take(text, im.unlessSource(im.workspace.Receive))
			return
		}
		im.host.act(im.host.ctx, func() {
			widget.SelectAll(inputBox)
			im.host.Announce(pasteByHand.With())
		})
	}()
}

// OpenFiles loads the first of a FileList.
func (im *importer) OpenFiles(files app.Value) { im.open(files, im.unlessSource(im.workspace.Load)) }

// OpenSource is OpenFiles for a file that is said to be source code.
func (im *importer) OpenSource(files app.Value) { im.open(files, im.takeSource) }

// OpenLibrary is OpenFiles for a file that is said to be a library.
func (im *importer) OpenLibrary(files app.Value) {
	im.open(files, func(text string) { im.loadLibrary([]byte(text)) })
}

// open takes a library for what it is, wherever it comes in and however large it is.
func (im *importer) open(files app.Value, to func(string)) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	go func() {
		start, _ := browser.Read(file.Call("slice", 0, 64)) // reading all of it would fail too
		if !library.IsFile(start) && file.Get("size").Float() > solver.MaxText {
			im.host.act(im.host.ctx, im.workspace.RefuseOversized)
			return
		}
		content, err := browser.Read(file)
		im.host.act(im.host.ctx, func() {
			switch {
			case err != nil:
				im.host.Announce(unreadableFile.With())
			case library.IsFile(content):
				im.loadLibrary(content)
			default:
				to(puzzles.Text(content))
			}
		})
	}()
}

func (im *importer) loadLibrary(content []byte) {
	added, total, err := im.workspace.Library().Import(content)
	if why, failed := errors.AsType[words.Message](err); failed {
		im.host.Announce(why)
		return
	}
	im.showBoards()
	im.host.Announce(libraryLoaded.With(added, total))
}
