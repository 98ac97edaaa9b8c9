package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Select is a labelled list. Its values are the indices of Options.
type Select struct {
	app.Compo
	ID, Label string
	Options   []string
	Value     int
	Set       func(int)

	Prompt string // shown while Value is -1

	binding binding
}

// Render implements app.Composer.
func (s *Select) Render() app.UI {
	// The prompt is always there: go-app matches options by their place, so one
	// that came or went would change the others under the user's hand.
	var items []app.UI
	if s.Prompt != "" {
		items = append(items, app.Option().Value(-1).Hidden(true).Disabled(true).Text(s.Prompt))
	}
	for i, text := range s.Options {
		items = append(items, app.Option().Value(i).Text(text))
	}
	return labelled(s.Label, app.Select().Attr("id", s.ID).OnChange(s.onChange).Body(items...))
}

// OnMount implements app.Mounter.
func (s *Select) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

// OnUpdate implements app.Updater.
func (s *Select) OnUpdate(ctx app.Context) { s.binding.show(ctx, strconv.Itoa(s.Value)) }

func (s *Select) onChange(ctx app.Context, _ app.Event) {
	if i, err := strconv.Atoi(s.binding.read(ctx)); err == nil && i >= 0 {
		s.Value = i
		s.Set(i)
	}
}
