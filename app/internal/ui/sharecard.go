package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

const longestTitle = 200

// The ShareCard makes a link for a class, and pictures.
type ShareCard struct {
	app.Compo
	Lang      words.Lang
	Title     string
	Hidden    bool
	HasBoard  bool
	HasAnswer bool // whether whoever opens the link can compute it
	Intents   interface {
		SetTitle(string)
		SetHidden(bool)
	}
	Exporter interface {
		CopyLink()
		SavePNG(words.Lang)
		SaveSVG(words.Lang)
		SaveGIF(words.Lang)
	}
}

// Render implements app.Composer.
func (c *ShareCard) Render() app.UI {
	picture := func(id, label string, save func(words.Lang)) app.UI {
		return &widget.Button{ID: id, Label: label, Icon: widget.Save, Disabled: !c.HasBoard, Once: true, Do: func() { save(c.Lang) }}
	}
	about := linkAbout
	if c.Hidden {
		about = hiddenLinkAbout
	}
	return app.Div().Class("groups").Body(
		widget.Group(theLink.In(c.Lang),
			&widget.TextField{ID: "title", Label: lessonTitle.In(c.Lang), Value: c.Title, Longest: longestTitle, Set: c.Intents.SetTitle},
			widget.Row(
				widget.Choice("button", "hide", c.Hidden, func() { c.Intents.SetHidden(!c.Hidden) }).
					Attr("id", "hide-answer").Disabled(!c.HasBoard || !c.HasAnswer).Body(widget.Eye.Render(), app.Span().Text(hideAnswer.In(c.Lang))),
				&widget.Button{ID: "share-link", Label: copyLink.In(c.Lang), Icon: widget.Link, Do: c.Exporter.CopyLink},
			),
			widget.Aside(about.In(c.Lang)),
		),
		widget.Group(thePictures.In(c.Lang),
			widget.Row(picture("save-png", "PNG", c.Exporter.SavePNG), picture("save-svg", "SVG", c.Exporter.SaveSVG), picture("save-gif", "GIF", c.Exporter.SaveGIF)),
			widget.Aside(picturesAbout.In(c.Lang)),
		),
	)
}
