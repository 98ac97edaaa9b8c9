package workspace

// SetMyOutput takes the user's own answer.
func (w *Workspace) SetMyOutput(text string) {
	d := w.current()
	d.output = output{text: text}
	w.apply(change{kind: note}, d)
	if w.analysis.wrongCells != nil {
		w.GoTo(w.analysis.lastStep()) // the board to compare it with
	}
}

// SetTitle names the board, for a class and in the library.
func (w *Workspace) SetTitle(title string) {
	d := w.current()
	d.title = title
	w.apply(change{kind: name}, d)
}
