package e2e

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A point is a place in the viewport, in CSS pixels.
type point struct{ x, y float64 }

// A box is an element's place in the viewport.
type box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// cell returns the middle of a cell, from 0, in a box cut into equal cells.
func (b box) cell(row, column, rows, columns int) point {
	return point{
		b.X + b.Width*(float64(column)+0.5)/float64(columns),
		b.Y + b.Height*(float64(row)+0.5)/float64(rows),
	}
}

func (b box) middle() point { return b.cell(0, 0, 1, 1) }

// box measures an element where it is, without scrolling.
func (tab *tab) box(selector string) box {
	tab.t.Helper()
	tab.waitFor(selector)
	return eval[box](tab, query(selector)+".getBoundingClientRect().toJSON()")
}

// openTabOf opens the tab of tools that holds an element, if it is closed.
func (tab *tab) openTabOf(selector string) {
	tab.t.Helper()
	tab.waitFor(selector)
	if name := eval[string](tab, query(selector)+`.closest(".tab-page[hidden]")?.id ?? ""`); name != "" {
		tab.click(`[data-tab="` + name + `"]`)
		tab.waitFor("#" + name + ":not([hidden])")
	}
}

// reach opens its tab, scrolls to an element and waits until a user could press it.
func (tab *tab) reach(selector string) box {
	tab.t.Helper()
	tab.openTabOf(selector)
	// The last action is drawn in the next frame, which may move the element. A hidden tab has no frames.
	tab.wait("document.hidden || new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
	tab.waitString(fmt.Sprintf(`((element) => {
		if (!element) return "missing";
		if (element.disabled) return "disabled";
		const { x, y, width, height } = element.getBoundingClientRect();
		const above = document.elementFromPoint(x + width / 2, y + height / 2);
		if (element.contains(above)) return "";
		element.scrollIntoView({ block: "nearest", inline: "center", behavior: "instant" });
		return "hidden, or under " + above?.cloneNode().outerHTML;
	})(%s)`, query(selector)), "find no obstacle", func(obstacle string) bool { return obstacle == "" })
	return tab.box(selector)
}

// click clicks the middle of an element with the mouse.
func (tab *tab) click(selector string) {
	tab.t.Helper()
	tab.clickAt(tab.reach(selector).middle())
}

func (tab *tab) clickAt(p point) {
	tab.t.Helper()
	tab.drag(p)
}

// drag presses the mouse at the first point and lets go at the last.
func (tab *tab) drag(path ...point) {
	tab.t.Helper()
	tab.hover(path[0])
	tab.mouse(input.DispatchMouseEventTypeMousePressed, path[0])
	for _, p := range path[1:] {
		tab.mouse(input.DispatchMouseEventTypeMouseMoved, p)
	}
	tab.mouse(input.DispatchMouseEventTypeMouseReleased, path[len(path)-1])
}

// hover moves the mouse with no button down.
func (tab *tab) hover(p point) {
	tab.t.Helper()
	call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: p.x, Y: p.y})
}

// mouse sends one event of a stroke with the left button.
func (tab *tab) mouse(kind input.DispatchMouseEventType, p point) {
	tab.t.Helper()
	event := input.DispatchMouseEventParams{Type: kind, X: p.x, Y: p.y, Button: input.MouseButtonLeft, ClickCount: 1}
	if kind != input.DispatchMouseEventTypeMouseReleased {
		event.Buttons = 1
	}
	call(tab, input.DispatchMouseEvent, event)
}

// tap touches the middle of an element. The tab needs withTouch or withPhone.
func (tab *tab) tap(selector string) {
	tab.t.Helper()
	tab.swipe(tab.reach(selector).middle())
}

// swipe puts a finger on the first point and lifts it at the last.
func (tab *tab) swipe(path ...point) {
	tab.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, p := range path {
		tab.touch(kind, p)
		kind = input.DispatchTouchEventTypeTouchMove
	}
	tab.touch(input.DispatchTouchEventTypeTouchEnd)
}

func (tab *tab) focus(selector string) {
	tab.t.Helper()
	tab.openTabOf(selector)
	tab.run(query(selector) + ".focus()")
}

// press types keys on a US keyboard: text, or names such as kb.ArrowRight.
func (tab *tab) press(keys string, modifiers ...kb.Modifier) {
	tab.t.Helper()
	perform(tab, "pressing "+keys, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// pressOnLayout presses a physical key that another layout gives another
// letter, as in pressOnLayout("KeyZ", "я", kb.ModifierCtrl).
func (tab *tab) pressOnLayout(code, letter string, modifiers ...kb.Modifier) {
	tab.t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: letter}
	chromedp.KeyModifiers(modifiers...)(&event)
	if event.Modifiers&^int64(kb.ModifierShift) == 0 {
		event.Text = letter
	}
	call(tab, input.DispatchKeyEvent, event)
	event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
	call(tab, input.DispatchKeyEvent, event)
}

// paste replaces a text box's content, with the events of a real paste. The
// real clipboard is not used, as all tabs share it. The box keeps the focus.
func (tab *tab) paste(selector, text string) {
	tab.t.Helper()
	tab.focus(selector)
	tab.run(fmt.Sprintf(`((box, text) => {
		box.select();
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		if (!box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) return;
		box.value = text;
		box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
	})(%s, %s)`, query(selector), quote(text)))
}

// upload chooses a file, by its absolute path, in a file input.
func (tab *tab) upload(selector, file string) {
	tab.t.Helper()
	perform(tab, "choosing "+file, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file}))
}

// ctrlV puts text on the real clipboard, and pastes it wherever the focus is.
func (tab *tab) ctrlV(text string) {
	tab.t.Helper()
	tab.allowClipboard()
	tab.run("navigator.clipboard.writeText(" + quote(text) + ")")
	event := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Code: "KeyV", Key: "v", Modifiers: int64(kb.ModifierCtrl), Commands: []string{"paste"},
	}
	call(tab, input.DispatchKeyEvent, event)
	event.Type, event.Commands = input.DispatchKeyEventTypeKeyUp, nil
	call(tab, input.DispatchKeyEvent, event)
}

// insert enters text all at once, as a phone's keyboard does.
func (tab *tab) insert(text string) {
	tab.t.Helper()
	call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// choose picks an option of a list by typing its label.
func (tab *tab) choose(selector, label string) {
	tab.t.Helper()
	tab.focus(selector)
	tab.press(label)
}

// doubleClick clicks an element twice, as one gesture.
func (tab *tab) doubleClick(selector string) {
	tab.t.Helper()
	p := tab.reach(selector).middle()
	for count := range int64(2) {
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: p.x, Y: p.y, Button: input.MouseButtonLeft, ClickCount: count + 1})
		}
		tab.settle()
	}
}

// touch sends one event of a gesture, with every finger that is down.
func (tab *tab) touch(kind input.DispatchTouchEventType, fingers ...point) {
	tab.t.Helper()
	points := []*input.TouchPoint{}
	for i, p := range fingers {
		points = append(points, &input.TouchPoint{X: p.x, Y: p.y, ID: new(float64(i + 1))})
	}
	call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}
