package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A FocusKeeper hands the focus on when the control that has it is disabled, hidden
// or removed. The browser would drop it, and send a keyboard back to the top.
type FocusKeeper struct {
	path app.Value // the focused element and its ancestors
}

// Watch starts following the focus.
func (k *FocusKeeper) Watch(ctx context.Context) {
	Listen(ctx, Document(), "focusin", func(e app.Event) {
		path := e.Call("composedPath")
		k.path = path.Call("slice", path.Call("indexOf", e.Get("target"))) // a shadow root looks after its own
	})
	Listen(ctx, Document(), "pointerdown", func(e app.Event) {
		if !Within(e, ":focus") {
			k.path = nil
		}
	})
}

// Keep focuses the nearest button, if the focus has been lost.
func (k *FocusKeeper) Keep() {
	if k.path == nil {
		return
	}
	path := k.path
	if focused := path.Index(0); focused.Get("isConnected").Bool() && !focused.Call("matches", ":disabled, [hidden] *").Bool() {
		return
	}
	k.path = nil
	for i := 1; !path.Index(i).Equal(Document()); i++ {
		for _, selector := range []string{".primary:enabled:not([hidden] *)", "button:enabled:not([hidden] *)"} {
			if button := path.Index(i).Call("querySelector", selector); button.Truthy() && button.Get("isConnected").Bool() {
				button.Call("focus", map[string]any{"preventScroll": true})
				return
			}
		}
	}
}
