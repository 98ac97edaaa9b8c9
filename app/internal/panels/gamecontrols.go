package panels

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// GameControls start a game of Lines, and let the bot help or play.
type GameControls struct {
	app.Compo
	Lang      words.Lang
	Playing   bool
	Stuck     bool // whether there is no move to make
	Hidden    bool
	Suspended bool // whether a game waits for the answer to be revealed
	Watching  bool
	Pace      int
	Intents   interface {
		NewGame(seed uint64)
		PlayFromHere(seed uint64)
		ToggleWatch(seed uint64)
		Hint()
		SetPace(int)
	}
}

// Render implements app.Composer.
func (c *GameControls) Render() app.UI {
	seeded := func(do func(uint64)) func() { return func() { do(rand.Uint64()) } }
	watch := &widget.Button{ID: "watch", Label: watchBot.In(c.Lang), Icon: widget.Play, Disabled: c.Stuck || c.Hidden, Do: seeded(c.Intents.ToggleWatch)}
	if c.Watching {
		watch.Label, watch.Icon = takeOver.In(c.Lang), widget.Pause
	}
	about := tryAbout
	help := &widget.Button{ID: "play-from-here", Label: playFromHere.In(c.Lang), Disabled: c.Stuck || c.Hidden, Once: true, Do: seeded(c.Intents.PlayFromHere)}
	if c.Suspended {
		about = gameWaits
	}
	if c.Playing {
		about = gameAbout
		help = &widget.Button{ID: "hint", Label: hint.In(c.Lang), Icon: widget.Eye, Key: "H", Disabled: c.Stuck, Once: true, Do: c.Intents.Hint}
	}
	return widget.Group(playLines.In(c.Lang),
		widget.Aside(about.In(c.Lang)),
		widget.Row(&widget.Button{ID: "new-game", Label: newGame.In(c.Lang), Icon: widget.Dice, Once: true, Do: seeded(c.Intents.NewGame)}, help),
		widget.Row(watch, &widget.Slider{ID: "pace", Label: speed.In(c.Lang), ShowLabel: true, Value: c.Pace, Max: linesgame.FastestPace, Set: c.Intents.SetPace}),
	)
}
