package workspace

import (
	"boardlab/solver"
	"boardlab/solver/lines"
)

// The bot's styles and efforts. Package bot defines them, but importing it
// would put its weights into the page.
const (
	StyleScore   = "score"
	StyleSurvive = "survive"

	EffortInstant = "instant"
	EffortNormal  = "normal"
	EffortDeep    = "deep"
)

// A Question is what the Lines bot is asked.
type Question struct {
	Input         string // judge text
	Style, Effort string
}

// Advice is the bot's reply: a bot.Choice.
type Advice struct {
	Move       solver.Answer
	Candidates []struct {
		Move  solver.Answer
		Value int
	}
	Star *struct {
		Colour byte
		Centre solver.Cell
		Arms   []solver.Cell
	}
	Positions int
}

// An adviser is the state of the talk with the bot.
type adviser struct {
	style, effort string
	input         string              // which the replies are about
	replies       map[Question]Advice // empty advice where the bot failed
	asked         Question
	hinting       bool // whether a hint is awaited
	failed        bool // whether the last question got an error
}

// consult returns the bot's answer, and shows a hint that has arrived. An
// answer that came with a link stays, whatever today's bot thinks.
func (w *Workspace) consult() (answer solver.Answer, pending bool) {
	if !lines.CanMove(w.Position.Grid) {
		return nil, false
	}
	advice, ready := w.ask(w.bot.style)
	if w.Answer == nil {
		w.Answer = advice.Move
	}
	if ready && w.bot.hinting {
		if hint, ready := w.ask(StyleSurvive); ready {
			w.bot.hinting, w.Move, w.Step = false, solver.Move(hint.Move), 0
		}
	}
	return w.Answer, w.Answer == nil && !ready
}

func (w *Workspace) question(style string) Question {
	return Question{w.Position.Text(), style, w.bot.effort}
}

func (w *Workspace) ask(style string) (advice Advice, ready bool) {
	b, q := &w.bot, w.question(style)
	if q.Input != b.input {
		b.input, b.replies, b.asked, b.failed = q.Input, map[Question]Advice{}, Question{}, false
	}
	advice, ready = b.replies[q]
	if !ready && q != b.asked {
		b.asked = q
		w.host.Ask(q, func(advice Advice, err error) {
			if q == b.asked {
				b.replies[q], b.failed = advice, err != nil
				w.refresh()
			}
		})
	}
	return advice, ready
}

// Advice returns the bot's reasons in the position, once they have arrived.
func (w *Workspace) Advice() Advice { return w.bot.replies[w.question(w.bot.style)] }

// Bot returns how the bot plays.
func (w *Workspace) Bot() (style, effort string) { return w.bot.style, w.bot.effort }

// SetBot changes how the bot plays, and asks it again.
func (w *Workspace) SetBot(style, effort string) {
	w.bot.style, w.bot.effort, w.Answer = style, effort, nil
	w.game.timer.stop()
	w.refresh()
}

// Hint shows the move that a careful player would make.
func (w *Workspace) Hint() {
	w.bot.hinting = true
	w.refresh()
}
