package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/workspace"
	"boardlab/solver/words"
)

// An exporter takes things out of the page: to the clipboard, and to files.
type exporter struct {
	workspace *workspace.Workspace
	host      *host
	panels    panels.Set
	busy      bool // whether a file is being made
}

// CopyLink copies the link to what is shown. The address may be a moment behind it.
func (ex *exporter) CopyLink() {
	site, _, _ := strings.Cut(app.Window().URL().String(), "#")
	if link := site + "#" + ex.workspace.Fragment(); browser.OnLoopback() {
		ex.copy(link, linkIsLocal, copyLocalByHand)
	} else {
		ex.copy(link, linkCopied, copyByHand)
	}
}

// CopyOutput copies the judge output.
func (ex *exporter) CopyOutput() { ex.copy(ex.workspace.View().Output, outputCopied, copyByHand) }

// CopyInput copies the clean judge input.
func (ex *exporter) CopyInput() { ex.copy(cleanInput(ex.workspace.View()), testCopied, copyByHand) }

func (ex *exporter) copy(text string, done, refused *words.Phrase) {
	go func() {
		err := browser.Copy(text)
		ex.host.act(ex.host.ctx, func() {
			if err == nil {
				ex.host.Announce(done.With())
				return
			}
			ex.host.Dismiss()
			ex.host.toast = toast{message: refused.With(), uncopied: text}
		})
	}()
}

// SaveInput downloads the clean judge input.
func (ex *exporter) SaveInput() {
	v := ex.workspace.View()
	browser.Download(v.Puzzle.Spec().Name+".in", "application/octet-stream", []byte(cleanInput(v)))
}

// SaveLibrary downloads all the user's boards and code.
func (ex *exporter) SaveLibrary() {
	ex.workspace.Library().Export(func(content []byte, whole bool) {
		browser.Download("boardlab-"+time.Now().Format(time.DateOnly)+".json", "application/json", content)
		if !whole {
			ex.host.Announce(libraryIncomplete.With())
		}
	})
}

// cleanInput returns the text as it is, if that cannot be read.
func cleanInput(v workspace.View) string {
	if v.Position.IsZero() {
		return v.Text
	}
	return v.Position.Text()
}

// save makes a file, which may take a while, and downloads it. The buttons stay
// enabled meanwhile, so that they keep the focus.
func (ex *exporter) save(name, mediaType string, produce func() ([]byte, error)) {
	if ex.busy {
		ex.host.Announce(stillSaving.With())
		return
	}
	ex.busy = true
	go func() {
		content, err := produce()
		ex.host.act(ex.host.ctx, func() {
			ex.busy = false
			ex.host.withdraw(drawingGIF, stillSaving)
			if err != nil {
				ex.host.Announce(exportFailed.With(name))
			} else {
				browser.Download(name, mediaType, content)
			}
		})
	}()
}
