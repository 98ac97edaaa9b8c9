package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// A toast is a passing word on something that leaves no trace on the page.
type toast struct {
	message  words.Message
	uncopied string // text that the clipboard refused, for copying by hand
	serial   int
}

func (t *toast) render(v *widget.View) app.UI {
	var body []app.UI
	if t.message.Phrase != nil {
		body = append(body, app.P().Text(t.message.In(v.Lang)))
	}
	if t.uncopied != "" {
		body = append(body,
			app.Pre().TabIndex(0).Text(t.uncopied),
			v.Button(widget.Button{Label: dismiss, Do: func() { *t = toast{serial: t.serial} }}))
	}
	return app.Div().ID("toast").Attr("role", "status").Body(body...)
}

// announce shows a message for about as long as it takes to read.
func (p *Page) announce(message words.Message) {
	const perLetter = 45 * time.Millisecond
	serial := p.toast.serial + 1
	p.toast = toast{message: message, serial: serial}
	host{p}.After(2*time.Second+perLetter*time.Duration(len(message.In(words.English))), func() {
		if p.toast.serial == serial {
			p.toast.message = words.Message{}
		}
	})
}

func (p *Page) copy(text string, done *words.Phrase) {
	go func() {
		err := browser.Copy(text)
		p.act(func() {
			if err == nil {
				p.announce(done.With())
				return
			}
			p.toast = toast{copyByHand.With(), text, p.toast.serial + 1}
			if done == linkIsLocal {
				p.toast.message = copyLocalByHand.With()
			}
		})
	}()
}
