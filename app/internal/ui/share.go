package ui

import (
	"bytes"
	"image"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/words"
)

const (
	longestTitle = 80
	longestGIF   = 200 // frames, all of which are in memory at once

	// The longer side of a picture, in pixels, at most.
	largestPNG = 4096
	largestGIF = 800
)

func (p *Page) shareCard() app.UI {
	v := p.view
	none := v.Position.IsZero()
	picture := func(id string, label *words.Phrase, do func()) app.UI {
		return v.Button(widget.Button{ID: id, Label: label, Icon: widget.Save, Disabled: none || p.exporting, Do: do})
	}
	hide := v.Button(widget.Button{ID: "hide-answer", Label: hideAnswer, Icon: widget.Eye, Disabled: none, Do: func() { v.SetHidden(!v.Hidden) }})
	return v.Box(share,
		widget.Row(picture("save-png", asPNG, p.savePNG), picture("save-svg", asSVG, p.saveSVG), picture("save-gif", asGIF, p.saveGIF)),
		v.Aside(picturesAbout),
		v.TextField("title", lessonTitle, v.Title, longestTitle, v.SetTitle),
		widget.Row(hide.Attr("aria-pressed", v.Hidden)),
	)
}

// lessonBanner shows a class link's title, and reveals its answer.
func (p *Page) lessonBanner() app.UI {
	v := p.view
	var title, reveal app.UI
	if v.Title != "" {
		title = app.H2().ID("lesson-title").Text(v.Title)
	}
	if v.Hidden {
		reveal = v.Button(widget.Button{ID: "reveal", Label: revealAnswer, Icon: widget.Eye, Do: func() { v.SetHidden(false) }})
	}
	if title == nil && reveal == nil {
		return nil
	}
	return app.Div().Class("lesson").Body(title, reveal)
}

// stepPoster draws the step shown, and names a file for it.
func (p *Page) stepPoster() (poster draw.Poster, name string) {
	v := p.view
	frame, _ := v.Frame()
	name = v.Puzzle().Spec().Name + "-step-" + strconv.Itoa(v.CurrentStep())
	return draw.Posters([]solver.Frame{p.dress(frame)}, v.Title, v.Lang)[0], name
}

func (p *Page) saveSVG() {
	poster, name := p.stepPoster()
	browser.Download(name+".svg", "image/svg+xml", []byte(poster.SVG))
}

func (p *Page) savePNG() {
	poster, name := p.stepPoster()
	p.export(name+".png", "image/png", func() ([]byte, error) {
		canvas, err := browser.Rasterise(poster.SVG, fit(poster, 2, largestPNG))
		if err != nil {
			return nil, err
		}
		return canvas.PNG()
	})
}

func (p *Page) saveGIF() {
	v := p.view
	frames, title, lang := v.Frames(), v.Title, v.Lang
	if len(frames) > longestGIF {
		p.announce(gifTooLong.With(len(frames), longestGIF))
		return
	}
	p.announce(drawingGIF.With(len(frames)))
	p.export(v.Puzzle().Spec().Name+".gif", "image/gif", func() ([]byte, error) { return p.animate(draw.Posters(frames, title, lang)) })
}

func (p *Page) animate(posters []draw.Poster) ([]byte, error) {
	var animation draw.Animation
	for _, poster := range posters {
		canvas, err := browser.Rasterise(poster.SVG, fit(poster, 1, largestGIF))
		if err != nil {
			return nil, err
		}
		pixels, err := canvas.Pixels()
		if err != nil {
			return nil, err
		}
		animation.Add(pixels)
	}
	var file bytes.Buffer
	err := animation.Encode(p.breath.Writer(&file))
	return file.Bytes(), err
}

// fit returns a poster's size in pixels at a scale, or less to stay within largest.
func fit(poster draw.Poster, scale, largest int) image.Point {
	longer := max(poster.Width, poster.Height)
	return image.Pt(poster.Width, poster.Height).Mul(min(longer*scale, largest)).Div(longer)
}

// export makes a file, which may take a while, and downloads it.
func (p *Page) export(name, mediaType string, produce func() ([]byte, error)) {
	p.exporting = true
	go func() {
		content, err := produce()
		p.act(func() {
			if p.exporting = false; err != nil {
				p.announce(exportFailed.With(name))
			} else {
				browser.Download(name, mediaType, content)
			}
		})
	}()
}
