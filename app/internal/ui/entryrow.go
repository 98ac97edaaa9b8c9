package ui

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"time"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/library"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// writeRow writes an entry as HTML, but for its thumbnail. An entry may come
// from anybody's file, so all of it is escaped.
func writeRow(row *strings.Builder, e *library.Entry, lang words.Lang) {
	write := func(parts ...string) {
		for i, part := range parts {
			if i%2 == 1 { // markup and text take turns
				part = html.EscapeString(part)
			}
			row.WriteString(part)
		}
	}
	handle, details := "board", boardDetails(e, lang)
	if e.IsCode() {
		handle, details = "version", codeDetails(e, lang)
	}
	write(`<li data-`+handle+`="`, e.ID(), `" data-key="`, e.Key, `" data-outcome="`, e.Code.State, `">`)
	write(`<button class="open"><span class="thumbnail"></span><b>`, entryName(e, lang), `</b><span>`, details,
		`</span><time>`, time.UnixMilli(e.Time).Format("2006-01-02 15:04"), `</time></button>`)
	write(`<button class="button icon-only quiet rename" title="`, renameEntry.In(lang), `">`+widget.Pencil.SVG()+`</button>`)
	write(`<button class="button icon-only quiet delete" title="`, deleteEntry.In(lang), `">`+widget.Bin.SVG()+`</button></li>`)
}

func titleField(e *library.Entry, lang words.Lang) string {
	return `<input type="text" maxlength="` + strconv.Itoa(longestTitle) + `" aria-label="` + renameEntry.In(lang) + `" value="` + html.EscapeString(e.Title) + `">`
}

// entryName is the title, or else what best tells the entry from others.
func entryName(e *library.Entry, lang words.Lang) string {
	if e.IsCode() {
		return cmp.Or(e.Title, protocol.Text{English: e.Code.English, Russian: e.Code.Russian}.In(lang), notRun.In(lang))
	}
	return cmp.Or(e.Title, puzzleName(e, lang))
}

func puzzleName(e *library.Entry, lang words.Lang) string {
	if role, isHelper := strings.CutPrefix(e.Puzzle, own.Name+"/"); isHelper {
		return own.Role(role).Title().In(lang)
	} else if puzzle := workspace.Named(e.Puzzle); puzzle != nil {
		return puzzle.Spec().Title.In(lang)
	}
	return e.Puzzle
}

func boardDetails(e *library.Entry, lang words.Lang) string {
	var details []string
	if e.Title != "" {
		details = append(details, puzzleName(e, lang))
	}
	if e.Rows == 0 {
		details = append(details, unreadText.With(e.Excerpt).In(lang))
	} else {
		details = append(details, strconv.Itoa(e.Rows)+"×"+strconv.Itoa(e.Cols))
	}
	if e.Turns > 0 {
		details = append(details, countOfTurns.With(e.Turns).In(lang))
	}
	if e.Tests > 0 {
		details = append(details, countOfTests.With(e.Tests).In(lang))
	}
	return strings.Join(details, " · ")
}

func codeDetails(e *library.Entry, lang words.Lang) string {
	details := []string{puzzleName(e, lang), protocol.Language(e.Code.Language).Spec().Title, countOfLines.With(e.Code.Lines).In(lang)}
	if e.Title != "" && e.Code.State != "" {
		details = append(details, protocol.Text{English: e.Code.English, Russian: e.Code.Russian}.In(lang))
	}
	return strings.Join(details, " · ")
}

func thumbnail(e *library.Entry) string {
	p := solver.ParsePosition(puzzles.Named(e.Puzzle), e.Board)
	if e.Layout != "" {
		p = own.ParsePosition(e.Layout, e.Board)
	}
	switch {
	case e.IsCode():
		return codeIcon.SVG()
	case p.IsZero():
		return widget.Paste.SVG()
	}
	return draw.Thumbnail(p.Grid, p.Puzzle.Spec().Look)
}
