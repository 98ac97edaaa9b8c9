package workspace

import (
	"testing"

	"boardlab/solver"
)

func TestStrokeLeavesNoGapsAndUndoesAsOne(t *testing.T) {
	w, _ := pasted("1 4\n....\n")
	w.SetBrush(SymbolBrush('q'))
	w.Paint(solver.Cell{}, solver.Cell{})
	w.Paint(solver.Cell{}, solver.Cell{Col: 3})
	w.EndGesture()
	equal(t, "the text", w.Text(), "1 4\nqqqq\n")
	equal(t, "the output", w.Output(), "0\n1\n0\n0\n0\n")
	reopens(t, w)

	w.Undo()
	equal(t, "the text after undo", w.Text(), "1 4\n....\n")
	w.Redo()
	equal(t, "the text after redo", w.Text(), "1 4\nqqqq\n")
	equal(t, "having more to redo", w.CanRedo(), false)
}

func TestTypingUndoesAsOneAndPastesOneByOne(t *testing.T) {
	w, _ := pasted(secondRound)
	w.Paste(tetrominoes)
	w.Type("1")
	w.Type("1 4")
	for _, want := range []string{tetrominoes, secondRound} {
		w.Undo()
		equal(t, "the text", w.Text(), want)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	w, _ := pasted(secondRound)
	for i := range 2 * deepestUndo {
		w.SetTail(0, 1+i%2)
	}
	equal(t, "the depth", len(w.history.past), deepestUndo)
}

func TestResizeKeepsTheFloorOrTheTop(t *testing.T) {
	w, _ := pasted(secondRound)
	w.Resize(8, 2, true)
	equal(t, "the well", w.Position.Grid.Symbols(), "0000000000"+"020211")
	w.Paste(tetrominoes)
	w.Resize(2, 5, false)
	equal(t, "the board", w.Position.Grid.Symbols(), "bb.a..bba.")
	w.Resize(0, 1000, false)
	equal(t, "the size", [2]int{w.Position.Grid.Rows(), w.Position.Grid.Cols()}, [2]int{1, solver.MaxSide})
}

func TestClearStartsABoardWhereThereIsNone(t *testing.T) {
	w, _ := pasted("")
	equal(t, "what is said of an empty box", said(w), "")
	w.Clear()
	equal(t, "the output", w.Output(), "0 0 0\n")
}
