package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// stage renders the board with all that must stay beside it.
func (p *Page) stage() app.UI {
	v := p.view
	var stepText string
	figures := []app.UI{p.noBoard()}
	if !v.Position.IsZero() {
		frame, travel := v.Frame()
		stepText = v.Position.Format().GridText(frame.Grid)
		figures = []app.UI{p.mainFigure(frame, travel), p.myFigure()}
	}
	return app.Section().Class("stage card").Aria("label", v.Say(theBoard)).Body(
		widget.Slot(p.lessonBanner()),
		app.Div().Class("easel").Body(
			v.Part("palette", p.palette, v.Puzzle(), v.Brush.Name, v.CanUndo(), v.CanRedo()),
			app.Div().Class("figures").Body(figures...),
		),
		app.Pre().ID("step-text").Class("unseen").Text(stepText),
		p.transport(),
	)
}

func (p *Page) noBoard() app.UI {
	v := p.view
	why := v.Say(nothingToShow)
	if problems := v.Problems(); len(problems) > 0 {
		why = problems[0].In(v.Lang) // on a phone, the notices are out of sight
	}
	return app.Div().Class("no-board").Body(
		app.P().Text(why),
		widget.Row(
			v.Button(widget.Button{ID: "start-blank", Label: startBlank, Do: v.Clear}),
			v.Button(widget.Button{Label: showExample, Do: func() { v.Open(p.labs[v.Puzzle()].Examples[0].Position) }}),
		),
	)
}

func (p *Page) mainFigure(frame solver.Frame, travel time.Duration) app.UI {
	v := p.view
	frame = p.dress(frame)
	if passing, beat, ok := v.Flourish(); ok && !p.reducedMotion() {
		passing.Caption = frame.Caption
		frame, travel = passing, beat
	}
	board := app.Div().ID("board").Class("board").TabIndex(0).
		Attr("role", "application").Attr("aria-label", v.Say(boardKeys)).Attr("aria-describedby", "step-text").
		Attr("data-painting", v.Painting()).
		Body(p.drawing(frame, travel), app.Raw(draw.Overlay(frame.Grid, p.cursorMarks())))

	announcement := v.Say(stepOf, v.CurrentStep(), v.LastStep())
	if at := p.pointer.cursor; p.pointer.keyed && frame.Grid.Has(at) {
		announcement = v.Say(cursorAt, at.Row+1, at.Col+1, string(frame.Grid.At(at)))
	}
	caption := app.P().ID("caption").Attr("role", "status").Body(
		app.Span().Class("unseen").Text(announcement+" "),
		app.Text(frame.Caption.In(v.Lang)),
	)
	return p.figure(p.moveName(), frame, board, caption)
}

func (p *Page) myFigure() app.UI {
	v := p.view
	frame, travel, ok := v.MyFrame()
	if !ok {
		return nil
	}
	name := yourMove
	if v.InLog() {
		name = playedMove
	}
	move := v.MyMove()
	frame.Marks = append(slices.Clip(frame.Marks), solver.Mark{Kind: draw.Note, Cells: v.Departures(move)})
	board := app.Div().ID("my-board").Class("board").Body(p.drawing(frame, travel))
	return p.figure(name.With(move), frame, board, app.P().ID("my-caption").Text(frame.Caption.In(v.Lang)))
}

// moveName says whose move the main board replays.
func (p *Page) moveName() words.Message {
	v := p.view
	_, exact := v.Puzzle().(solver.Exact)
	switch move := v.ShownMove(); {
	case move == nil || v.Position.Format().MoveLen == 0:
		return v.Puzzle().Spec().Title.With()
	case v.Hidden:
		return yourMove.With(move)
	case v.Playing || !slices.Equal(move, v.AnswerMove()):
		return otherMove.With(move)
	case exact:
		return bestMove.With(move)
	default:
		return botMove.With(move)
	}
}

func (p *Page) figure(name words.Message, frame solver.Frame, board app.UI, caption app.HTMLP) app.UI {
	v, layout, g := p.view, p.panel().Layout(), frame.Grid
	var total app.UI
	if !v.Hidden || v.ShownMove() != nil {
		total = app.Span().Class("total").Body(app.Text(v.Say(layout.Total)+" "), app.B().Text(strconv.Itoa(frame.Total)))
	}
	rows := g.Rows()
	if layout.OnFloor {
		rows = 0
	}
	return app.Div().Class("figure").Body(
		app.Div().Class("heading").Body(app.Span().Text(name.In(v.Lang)), total),
		app.Div().Class("ruled").Body(ruler("across", layout.FirstColumn, g.Cols()), ruler("down", 1, rows), board),
		caption.Class("caption"),
	)
}

// ruler numbers rows or columns, as far as there is room.
func ruler(class string, first, count int) app.UI {
	const most = 30
	var html strings.Builder
	html.WriteString(`<div aria-hidden="true" class="ruler ` + class + `">`)
	for n := first; n < first+count && count <= most; n++ {
		html.WriteString("<span>" + strconv.Itoa(n) + "</span>")
	}
	return app.Raw(html.String() + "</div>")
}

func (p *Page) drawing(frame solver.Frame, travel time.Duration) app.UI {
	if p.reducedMotion() {
		travel = 0
	}
	return app.Raw(draw.Board(frame, travel))
}

// dress adds to a frame what the panel and the notices have to show.
func (p *Page) dress(frame solver.Frame) solver.Frame {
	frame = p.panel().Dress(frame)
	frame.Marks = append(slices.Clip(frame.Marks), p.problemMarks()...)
	return frame
}

// problemMarks points at what the notices and the diagnoses speak of.
func (p *Page) problemMarks() []solver.Mark {
	marks := []solver.Mark{{Kind: draw.Note, Cells: p.view.Departures(p.view.ShownMove())}}
	if p.view.CurrentStep() > 0 {
		return marks
	}
	for _, problem := range p.view.Problems() {
		kind := draw.Note
		if problem.Severity == solver.Error {
			kind = solver.Fault
		}
		marks = append(marks, solver.Mark{Kind: kind, Cells: problem.Cells})
	}
	return marks
}

func (p *Page) palette() app.UI {
	v := p.view
	tool := func(brush workspace.Brush, label string, face app.UI) app.HTMLButton {
		return v.Pressable("swatch", func() { v.SetBrush(brush) }).
			Attr("aria-pressed", v.Brush.Name == brush.Name).Attr("aria-label", label).Attr("title", label).Body(face)
	}
	tools := []app.UI{tool(workspace.Brush{}, v.Say(pointerTool), widget.Pointer.Render()).Attr("id", "no-brush")}
	for i, symbol := range []byte(v.Puzzle().Spec().Format.Symbols) {
		label, face := v.Say(eraser), widget.Eraser.Render()
		if i > 0 {
			label, face = v.Say(paintWith, string(symbol)), app.Raw(draw.Swatch(symbol, true, solver.Cell{}))
		}
		tools = append(tools, tool(workspace.SymbolBrush(symbol), label, face).Attr("data-paint", string(symbol)))
	}
	return app.Div().Class("palette").Attr("role", "group").Aria("label", v.Say(thePalette)).Body(
		app.Div().Class("brushes").Attr("data-many", len(tools) > 16).Body(tools...),
		app.Div().Class("history").Body(
			v.Button(widget.Button{ID: "undo", Label: undo, Icon: widget.Undo, IconOnly: true, Key: "Ctrl+Z", Disabled: !v.CanUndo(), Do: v.Undo}),
			v.Button(widget.Button{ID: "redo", Label: redo, Icon: widget.Redo, IconOnly: true, Key: "Ctrl+Y", Disabled: !v.CanRedo(), Do: v.Redo}),
		),
	)
}

func (p *Page) transport() app.UI {
	v := p.view
	step, last := v.CurrentStep(), v.LastStep()
	stepper := func(id string, label *words.Phrase, icon widget.Icon, key string, disabled bool, to func() int) app.UI {
		return v.Button(widget.Button{ID: id, Label: label, Icon: icon, IconOnly: true, Key: key, Disabled: disabled, Do: func() { v.GoTo(to()) }})
	}
	toggle := widget.Button{ID: "step-play", Label: play, Icon: widget.Play, Key: "P", Primary: true, Disabled: last == 0, Do: v.TogglePlay}
	if v.Autoplaying() {
		toggle.Label, toggle.Icon = pause, widget.Pause
	}
	return app.Div().Class("transport").Body(
		stepper("step-first", firstStep, widget.First, "Home", step == 0, func() int { return 0 }),
		stepper("step-previous", previousStep, widget.Previous, "←", step == 0, func() int { return v.CurrentStep() - 1 }),
		v.Button(toggle),
		stepper("step-next", nextStep, widget.Next, "→", step == last, func() int { return v.CurrentStep() + 1 }),
		stepper("step-last", lastStep, widget.Last, "End", step == last, v.LastStep),
		v.Slider("step-slider", theStep, step, last, v.GoTo),
		app.Span().ID("step-number").Aria("hidden", true).Text(strconv.Itoa(step)+" / "+strconv.Itoa(last)),
	)
}
