package ui

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/botcall"
	"boardlab/app/internal/browser"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/worker"
	"boardlab/solver"
	"boardlab/solver/words"
)

// host is the browser as a workspace.Host and a library.Host.
type host struct {
	ctx           app.Context // the Page's
	yielder       browser.Yielder
	worker        worker.Client // the bot's
	reducedMotion func() bool
	toast         toast
}

// A toast is a passing word on something that leaves no trace on the page.
type toast struct {
	message  words.Message
	uncopied string // text that the clipboard refused, for copying by hand
	timer    *time.Timer
}

func newHost(ctx app.Context) *host {
	// Ending a cancelled search sooner would cost more than it saves, as the worker then has to start again.
	const patience = 150 * time.Millisecond
	return &host{ctx: ctx, worker: worker.Client{Start: browser.Worker("web/worker.js"), Patience: patience}, reducedMotion: browser.MediaQuery("(prefers-reduced-motion: reduce)")}
}

// act does something on the page's goroutine, and shows the result.
func (h *host) act(ctx context.Context, do func()) {
	if ctx.Err() != nil {
		return
	}
	h.ctx.Dispatch(func(app.Context) {
		if ctx.Err() == nil {
			do()
		}
	})
}

// quietly does something later on the page's goroutine, with nothing to show.
func (h *host) quietly(d time.Duration, do func()) *time.Timer {
	return time.AfterFunc(d, func() { h.deliver(do) })
}

// deliver does something on the page's goroutine, once what is due has been drawn.
func (h *host) deliver(do func()) { h.ctx.Defer(func(app.Context) { do() }) }

func (h *host) Now() time.Time                   { return time.Now() }
func (h *host) Later(d time.Duration, do func()) { h.quietly(d, do) }
func (h *host) Redraw()                          { h.ctx.Dispatch(nil) }

func (h *host) After(ctx context.Context, d time.Duration, do func()) {
	time.AfterFunc(d, func() { h.act(ctx, do) })
}

func (h *host) Background(ctx context.Context, work func(context.Context), done func()) {
	// The change is drawn first, and a drag's passing boards are never solved.
	const settle = 40 * time.Millisecond
	time.AfterFunc(settle, func() {
		if ctx.Err() == nil {
			work(h.yielder.Context(ctx))
			h.act(ctx, done)
		}
	})
}

func (h *host) Animates() bool { return !h.reducedMotion() }

// Announce shows a message for about as long as it takes to read.
func (h *host) Announce(message words.Message) {
	const perLetter = 55 * time.Millisecond
	h.Dismiss()
	reading := 2*time.Second + perLetter*time.Duration(len(message.In(words.English)))
	h.toast = toast{message: message, timer: time.AfterFunc(reading, func() { h.act(h.ctx, h.Dismiss) })}
}

// Dismiss closes the toast.
func (h *host) Dismiss() {
	if h.toast.timer != nil {
		h.toast.timer.Stop()
	}
	h.toast = toast{}
}

// withdraw closes the toast if it says one of some things.
func (h *host) withdraw(phrases ...*words.Phrase) {
	if slices.Contains(phrases, h.toast.message.Phrase) {
		h.Dismiss()
	}
}

// askBot is a linesgame.Adviser.
func (h *host) askBot(ctx context.Context, p solver.Position, bot linesgame.Player) (*linesgame.Advice, error) {
	advice := new(linesgame.Advice)
	return advice, h.callBot(ctx, p, nil, bot, advice)
}

// rateMove is a linesgame.Rater.
func (h *host) rateMove(ctx context.Context, p solver.Position, move solver.Move, bot linesgame.Player) (rating linesgame.Rating, err error) {
	err = h.callBot(ctx, p, move, bot, &rating)
	return rating, err
}

func (h *host) callBot(ctx context.Context, p solver.Position, move solver.Move, bot linesgame.Player, result any) error {
	style, effort := bot.Settings()
	reply, err := botcall.Ask.Call(ctx, &h.worker, botcall.Question{Input: p.Text(), Style: style, Effort: effort, Move: move}, nil)
	if err != nil {
		return err
	}
	return json.Unmarshal(reply, result)
}
