package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An Observer waits for elements to come into view.
type Observer struct{ observer app.Value }

// OnceVisible returns an Observer that calls do once for each element that it watches.
func OnceVisible(do func(element app.Value)) Observer {
	return Observer{app.Window().Get("IntersectionObserver").New(app.FuncOf(func(_ app.Value, args []app.Value) any {
		changes, o := args[0], Observer{args[1]}
		for i := range changes.Length() {
			if change := changes.Index(i); change.Get("isIntersecting").Bool() {
				o.Forget(change.Get("target"))
				do(change.Get("target"))
			}
		}
		return nil
	}))}
}

// Watch adds an element.
func (o Observer) Watch(element app.Value) { o.observer.Call("observe", element) }

// Forget takes one away.
func (o Observer) Forget(element app.Value) { o.observer.Call("unobserve", element) }
