package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/library"
	"boardlab/solver/words"
)

// An EntryList lists the library's boards, or its programs. It changes its rows
// itself, as go-app would go through thousands of them for each stroke of a brush.
type EntryList struct {
	app.Compo
	Lang    words.Lang
	Entries []*library.Entry
	Code    bool   // whether to list the programs
	Current string // the key of the one that is open
	Intents interface {
		OpenEntry(*library.Entry)
		RenameEntry(key, title string)
		DeleteEntry(key string)
	}

	list     app.Value
	marked   app.Value // the current row
	observer browser.Observer
	rows     []*library.Entry // of the list's children
	lang     words.Lang       // of the rows
}

// Render implements app.Composer.
func (l *EntryList) Render() app.UI { return app.Raw(`<ul class="entries"></ul>`) }

// OnMount implements app.Mounter.
func (l *EntryList) OnMount(ctx app.Context) {
	l.list = ctx.JSSrc()
	l.observer = browser.OnceVisible(func(row app.Value) {
		if e := l.entryOf(row); e != nil {
			row.Call("querySelector", ".thumbnail").Set("innerHTML", thumbnail(e))
		}
	})
	for kind, handle := range map[string]func(app.Event, app.Value, *library.Entry){"click": l.onClick, "keydown": l.onKey, "keypress": l.onKey, "focusout": l.onBlur} {
		browser.Listen(ctx, l.list, kind, func(e app.Event) {
			ctx.Emit(func() {
				row := e.Get("target").Call("closest", "li")
				if entry := l.entryOf(row); entry != nil {
					handle(e, row, entry)
				}
			})
		})
	}
	l.OnUpdate(ctx)
}

func (l *EntryList) entryOf(row app.Value) *library.Entry {
	if !row.Truthy() {
		return nil
	}
	key := row.Get("dataset").Get("key").String()
	for _, e := range l.rows {
		if e.Key == key {
			return e
		}
	}
	return nil
}

// OnUpdate implements app.Updater. Both lists are in one order, so a walk
// through them finds the rows that came and went.
func (l *EntryList) OnUpdate(app.Context) {
	if l.list == nil {
		return
	}
	old := l.rows
	l.rows = make([]*library.Entry, 0, len(old)+1)
	var fresh []*library.Entry
	for _, e := range l.Entries {
		if e.IsCode() != l.Code {
			continue
		}
		for len(old) > 0 && (l.lang != l.Lang || old[0] != e && library.Compare(old[0], e) <= 0) {
			l.removeRow()
			old = old[1:]
		}
		if len(old) == 0 || old[0] != e {
			fresh = append(fresh, e)
			continue
		}
		l.addRows(fresh)
		l.rows, old, fresh = append(l.rows, e), old[1:], nil
	}
	for range old {
		l.removeRow()
	}
	l.addRows(fresh)
	l.lang = l.Lang
	l.markCurrent()
}

// removeRow and addRows work after the last of l.rows.
func (l *EntryList) removeRow() {
	row := l.list.Get("children").Index(len(l.rows))
	l.observer.Forget(row)
	row.Call("remove")
}

func (l *EntryList) addRows(entries []*library.Entry) {
	if len(entries) == 0 {
		return
	}
	var html strings.Builder
	for _, e := range entries {
		writeRow(&html, e, l.Lang)
	}
	children := l.list.Get("children")
	if len(l.rows) == 0 {
		l.list.Call("insertAdjacentHTML", "afterbegin", html.String())
	} else {
		children.Index(len(l.rows)-1).Call("insertAdjacentHTML", "afterend", html.String())
	}
	for i := range entries {
		l.observer.Watch(children.Index(len(l.rows) + i))
	}
	l.rows = append(l.rows, entries...)
}

func (l *EntryList) markCurrent() {
	if l.marked != nil {
		l.marked.Call("removeAttribute", "aria-current")
		l.marked = nil
	}
	if i := slices.IndexFunc(l.rows, func(e *library.Entry) bool { return e.Key == l.Current }); i >= 0 {
		l.marked = l.list.Get("children").Index(i)
		l.marked.Call("setAttribute", "aria-current", "true")
	}
}

func (l *EntryList) onClick(e app.Event, row app.Value, entry *library.Entry) {
	switch {
	case browser.Within(e, ".delete"):
		if e.Get("detail").Int() <= 1 { // the second click of a double one would meet the next row
			l.Intents.DeleteEntry(entry.Key)
		}
	case browser.Within(e, ".rename"):
		row.Call("insertAdjacentHTML", "beforeend", titleField(entry, l.Lang))
		row.Get("lastChild").Call("focus")
		row.Get("lastChild").Call("select")
	case !browser.Within(e, "input"):
		l.Intents.OpenEntry(entry)
	}
}

func (l *EntryList) onKey(e app.Event, row app.Value, entry *library.Entry) {
	switch key := keyOf(e); {
	case !browser.Within(e, "input"):
	case key == "escape":
		e.Get("target").Set("value", entry.Title)
		fallthrough
	case key == "enter" && e.Get("type").String() == "keypress": // an input method's Enter gives none
		e.PreventDefault() // or the same key would press the button
		row.Call("querySelector", ".open").Call("focus")
	}
}

func (l *EntryList) onBlur(e app.Event, _ app.Value, entry *library.Entry) {
	if !browser.Within(e, "input") {
		return
	}
	if title := strings.TrimSpace(e.Get("target").Get("value").String()); title != entry.Title {
		l.Intents.RenameEntry(entry.Key, title)
	}
	e.Get("target").Call("remove")
}
