package widget

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An Icon is path data for a stroke on a 20×20 square. The empty Icon is none.
type Icon string

// The icons.
const (
	First    Icon = "M5 4v12M15 4l-7 6 7 6z"
	Previous Icon = "M13 4l-6 6 6 6"
	Next     Icon = "M7 4l6 6-6 6"
	Last     Icon = "M15 4v12M5 4l7 6-7 6z"
	Play     Icon = "M6 3.5l10 6.5-10 6.5z"
	Pause    Icon = "M7 4v12M13 4v12"
	Undo     Icon = "M7 4L3 8l4 4M3 8h9a4.2 4.2 0 0 1 0 8.4H8"
	Redo     Icon = "M13 4l4 4-4 4M17 8H8a4.2 4.2 0 0 0 0 8.4h4"
	Pointer  Icon = "M5 3l11 7-5 1.5L8.5 16.5z"
	Eraser   Icon = "M8 16.5l-5-5 8-8 6 6-7 7zM6.5 8l6 6M8 16.5h9"
	Link     Icon = "M8 12l4-4M9 5.5l1.5-1.5a3.8 3.8 0 0 1 5.5 5.5L14.5 11M11 14.5L9.5 16A3.8 3.8 0 0 1 4 10.5L5.5 9"
	Copy     Icon = "M7.5 7.5h9v9h-9zM4 12.5h-.5v-9h9V4"
	Open     Icon = "M2.5 15.5v-11h5l2 2h8v9z"
	Save     Icon = "M10 3v10M6 9l4 4 4-4M4 16.5h12"
	Turn     Icon = "M16 10a6 6 0 1 1-2-4.5l2 1.7M16 3v4.2h-4.2"
	Mirror   Icon = "M10 3v14M7 6v8H2.5zM13 6v8h4.5z"
	Clear    Icon = "M5 5l10 10M15 5L5 15"
	Dice     Icon = "M3.5 3.5h13v13h-13zM7 7h0M10 10h0M13 13h0"
	Eye      Icon = "M2 10q8-11 16 0-8 11-16 0zM10 8.5a1.5 1.5 0 1 0 .01 0"
	Settle   Icon = "M6 3v9M3.5 9.5L6 12l2.5-2.5M14 3v9M11.5 9.5L14 12l2.5-2.5M3 16.5h14"
	Paste    Icon = "M7 4.5H4.5v13h11v-13H13M7 3h6v3H7zM7.5 10.5h5M7.5 13.5h5"
	Pencil   Icon = "M3.5 16.5l.7-3.5 9-9 2.8 2.8-9 9zM11.5 5.7l2.8 2.8"
	Bin      Icon = "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6l.7-10.5"
	Boards   Icon = "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z"
	Search   Icon = "M8.5 3a5.5 5.5 0 1 0 .01 0M12.6 12.6L17 17"
)

// Render draws the icon, or returns nil for none.
func (i Icon) Render() app.UI {
	if i == "" {
		return nil
	}
	return app.Raw(i.SVG())
}

// SVG returns the icon's markup.
func (i Icon) SVG() string {
	return `<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="` + string(i) + `"/></svg>`
}
