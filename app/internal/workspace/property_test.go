package workspace_test

import (
	"context"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// TestAnySequenceOfIntents holds the workspace to its promises after every
// step of random use, in tabs that may close at any moment. Pass -rapid.seed to
// try other sequences.
func TestAnySequenceOfIntents(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	rapid.Check(t, func(t *rapid.T) {
		u := &user{page: newPage(), typed: map[string]bool{}, made: map[string]bool{}}
		actions := map[string]func(*rapid.T){
			"paste":   u.makes(u.undoable(func(t *rapid.T) { u.Paste(anyText(t)) })),
			"type":    u.undoable(u.typeOver),
			"key":     u.edits(u.undoable(u.pressKey)),
			"paint":   u.edits(u.undoable(u.paintAnywhere)),
			"resize":  u.edits(u.undoable(func(t *rapid.T) { u.Resize(small(t)+1, small(t)+1) })),
			"move":    u.edits(u.undoable(u.moveBall)),
			"clear":   u.undoable(func(*rapid.T) { u.Clear() }),
			"example": u.undoable(func(t *rapid.T) { u.OpenExample(small(t)) }),
			"switch":  u.undoable(func(t *rapid.T) { u.Choose(anyPuzzle(t)) }),
			"failure": u.undoable(func(t *rapid.T) { u.OpenRun(anyPosition(t), "0 0 0", nil) }),
			"turn":    func(t *rapid.T) { u.lines.GoToTurn(small(t)) },
			"step":    func(t *rapid.T) { u.GoTo(small(t)) },
			"hide":    func(*rapid.T) { u.SetHidden(true) },
			"try":     func(t *rapid.T) { u.Try(solver.Answer{small(t), 1, 1, 1}[:min(4, u.Puzzle().Spec().Format.AnswerLen)]) },
			"title":   func(t *rapid.T) { u.SetTitle(rapid.SampledFrom([]string{"", "Урок"}).Draw(t, "title")) },
			"output": func(t *rapid.T) {
				u.SetMyOutput(rapid.SampledFrom([]string{"", "0 0 0", "1 1 2 2", "oops"}).Draw(t, "output"))
			},
			"undo":       u.travels(func() { u.Undo() }),
			"redo":       u.travels(func() { u.Redo() }),
			"back":       func(t *rapid.T) { u.Return(rapid.SampledFrom(u.addresses).Draw(t, "address")) },
			"class link": u.openClassLink,
			"open":       u.openKept,
			"reload":     u.reload,
			"wait":       u.wait,
			"block":      func(t *rapid.T) { u.browser.Blocked = small(t) == 0 },
			"inspect":    u.checkLibrary,
		}
		for name, action := range actions {
			actions[name] = u.keepsHiding(action)
		}
		actions["reveal"] = func(*rapid.T) { u.SetHidden(false) }
		actions["link"] = u.undoable(func(t *rapid.T) { u.Navigate(link.State{Position: anyPosition(t), Title: "link"}.Fragment()) })
		actions["game"] = u.undoable(func(t *rapid.T) { u.lines.NewGame(uint64(small(t))) })
		actions["tab"] = u.changeTab
		actions[""] = u.checkAgreement
		t.Repeat(actions)
		u.close()
		u.checkLibrary(t)
	})
}

// A user works in one tab, and may have others open.
type user struct {
	page
	others    []page
	addresses []string        // all that have been shown
	typed     map[string]bool // all texts that they typed
	made      map[string]bool // the boards that they made, and have not edited since
}

func small(t *rapid.T) int { return rapid.IntRange(0, 8).Draw(t, "n") }

func anyPuzzle(t *rapid.T) solver.Puzzle { return rapid.SampledFrom(puzzles.All()).Draw(t, "puzzle") }

func anyPosition(t *rapid.T) solver.Position {
	p, _ := judge.Generate(anyPuzzle(t), "", uint64(small(t)))
	return p
}

// anyText is a whole input, or one that is cut short.
func anyText(t *rapid.T) string {
	text := anyPosition(t).Text()
	if rapid.Bool().Draw(t, "cut") {
		return text[:rapid.IntRange(0, len(text)).Draw(t, "length")]
	}
	return text
}

// typeOver selects all, and types another text.
func (u *user) typeOver(t *rapid.T) {
	text := anyText(t)
	u.typed[text] = true
	u.Type("")
	for length := min(1, len(text)); length < len(text); length += length/2 + 1 {
		u.Type(text[:length])
	}
	u.Type(text)
	equal(t, "the typed text", u.View().Text, text)
	u.made[u.board()] = u.made[u.board()] || u.View().Example < 0
}

// pressKey changes or deletes one character.
func (u *user) pressKey(t *rapid.T) {
	if text := u.View().Text; text != "" {
		i := rapid.IntRange(0, len(text)-1).Draw(t, "place")
		text = text[:i] + rapid.SampledFrom([]string{"", "1", "R", "?"}).Draw(t, "key") + text[i+1:]
		u.typed[text] = true
		u.Type(text)
	}
}

func (u *user) paintAnywhere(t *rapid.T) {
	symbols := []byte(u.Puzzle().Spec().Format.Symbols)
	u.SetBrush(workspace.Brush{Symbol: rapid.SampledFrom(symbols).Draw(t, "symbol")})
	for range 2 {
		u.Paint(solver.Cell{Row: small(t), Col: small(t)}, solver.Cell{Row: small(t), Col: small(t)})
	}
}

func (u *user) moveBall(*rapid.T) {
	if v := u.View(); v.Playing {
		u.lines.Play(legalMove(v.Position))
	}
}

// work describes all that a user could lose, in every puzzle.
func (u *user) work() string {
	work := u.Save()
	parts := []string{work.Shown}
	for _, d := range work.Documents {
		parts = append(parts, fmt.Sprintf("%q %q %s", d.Board, d.Text, d.Timeline))
	}
	return fmt.Sprint(parts)
}

// undoable checks that one Undo takes a gesture back whole, and one Redo makes it again.
func (u *user) undoable(gesture func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		u.EndGesture()
		before := u.work()
		gesture(t)
		u.EndGesture()
		if after := u.work(); after != before {
			u.Undo()
			equal(t, "the work after Undo", u.work(), before)
			u.Redo()
			equal(t, "the work after Redo", u.work(), after)
		}
	}
}

// board returns the clean input of the board shown, or "".
func (u *user) board() string {
	if p := u.View().Position; !p.IsZero() {
		return p.Text()
	}
	return ""
}

func (u *user) makes(action func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		action(t)
		u.made[u.board()] = true
	}
}

// edits lets the new version of a board take the place of the old.
func (u *user) edits(action func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		before := u.board()
		action(t)
		if after := u.board(); after != before {
			u.made[before], u.made[after] = false, true
		}
	}
}

// travels lets Undo and Redo take back an edit, but not lose a board that they leave.
func (u *user) travels(do func()) func(*rapid.T) {
	id := func() string { return strings.Split(u.View().Entry, ".")[0] }
	return func(*rapid.T) {
		before, entry := u.board(), id()
		do()
		if id() == entry && u.board() != before {
			u.made[before] = false
		}
	}
}

// keepsHiding checks that an action does not show the answer that was hidden.
func (u *user) keepsHiding(action func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		before := u.View()
		action(t)
		if after := u.View(); before.Hidden && !after.Hidden && !after.Position.IsZero() && after.Position.Equal(before.Position) {
			t.Fatalf("the answer is revealed")
		}
	}
}

func (u *user) openClassLink(t *rapid.T) {
	position := anyPosition(t)
	if rapid.Bool().Draw(t, "again") && u.board() != "" {
		position = u.View().Position
	}
	u.Navigate(link.State{Position: position, Hidden: true}.Fragment())
	u.hides(t, "in a class link")
	equal(t, "a class link's output", u.View().MyOutput, "")
}

func (u *user) openKept(t *rapid.T) {
	if entries := u.Library().Entries(); len(entries) > 0 {
		u.OpenBoard(entries[small(t)%len(entries)].Key)
		u.settle()
	}
}

// wait lets the tab get some way with its writes.
func (u *user) wait(t *rapid.T) {
	for range small(t) {
		u.tab.Step()
	}
}

// changeTab goes to another tab or a new one, and may close this one.
func (u *user) changeTab(t *rapid.T) {
	if rapid.Bool().Draw(t, "close") {
		u.close()
	} else {
		_ = u.store.Save(u.Save()) // its storage has no limit
		u.others = append(u.others, u.page)
	}
	if i := small(t); i < len(u.others) {
		u.page = u.others[i]
		u.others = slices.Delete(u.others, i, i+1)
	} else {
		u.page = openTab(u.browser, new(fake.Storage))
	}
}

func (u *user) reload(t *rapid.T) {
	old := user{page: u.page}
	u.page = u.reloaded()
	equal(t, "the reloaded work", u.work(), old.work())
	equal(t, "the reloaded link", u.Fragment(), old.Fragment())
	equal(t, "the reloaded output", u.View().MyOutput, old.View().MyOutput)
	equal(t, "the reloaded history", fmt.Sprint(u.SaveHistory()), fmt.Sprint(old.SaveHistory()))
}

// checkLibrary checks that every board that the user made can be opened again.
func (u *user) checkLibrary(t *rapid.T) {
	u.browser.Settle()
	u.browser.Blocked = false
	var boards []string
	for _, v := range kept(u.browser) {
		if !v.Position.IsZero() {
			boards = append(boards, v.Position.Text())
		}
	}
	for board, made := range u.made {
		if made && board != "" && !slices.Contains(boards, board) {
			t.Fatalf("the library has lost\n%s", board)
		}
	}
}

// checkHidden checks that a hidden view is the same whatever the answer is: it is
// that of its class link, on a page whose solvers give another answer.
func (u *user) checkHidden(t *rapid.T) {
	liars := panels.Extensions(nil)
	for _, puzzle := range puzzles.All() {
		liar := liars[puzzle]
		liar.Solve = func(_ context.Context, p solver.Position, _ string) (workspace.Solution, error) {
			answer := slices.Repeat([]int{77}, p.Format().AnswerLen)
			if p.Format().GridAnswer {
				answer = p.Format().AnswerOf(p.Grid.Mirrored())
			}
			return workspace.Solution{Answer: answer, Detail: "another"}, nil
		}
		liars[puzzle] = liar
	}
	v := u.View()
	other := openTabAt(new(fake.Browser), new(fake.Storage), u.Fragment(), 0, liars)
	other.SetMyOutput(v.MyOutput)
	other.GoTo(v.Step)
	there := other.View()
	isRight := func(v workspace.View) bool { return v.Verdict != nil && v.Verdict.Status == judge.OK }
	if u.typed[v.Text] || isRight(v) != isRight(there) { // the pupil knows these
		return
	}
	// These say how the user came here, and what they hold in hand.
	there.Entry, there.Tests, there.Test, there.Suspended = v.Entry, v.Tests, v.Test, v.Suspended
	there.Brush, there.CanUndo, there.CanRedo, there.Autoplay = v.Brush, v.CanUndo, v.CanRedo, v.Autoplay
	there.Profiles, v.Profiles = nil, nil // functions do not compare
	if !reflect.DeepEqual(v.At(v.Step), there.At(there.Step)) {
		t.Fatalf("the hidden view is\n%+v\nand with another answer\n%+v", v, there)
	}
}

// checkAgreement checks that the text, the board, the answer and the link say the same.
func (u *user) checkAgreement(t *rapid.T) {
	u.host.Work()
	u.addresses = append(u.addresses, u.Fragment())
	v := u.View()
	if v.Hidden && !v.Position.IsZero() {
		u.checkHidden(t)
	}
	if read := puzzles.Read(v.Text, v.Position.Puzzle).Position; !read.Equal(v.Position) {
		t.Fatalf("the text %q is not the board %v", v.Text, v.Position)
	}
	want := ""
	if exact, ok := v.Position.Puzzle.(solver.Exact); ok && solver.Worst(v.Problems) < solver.Error && !v.Hidden {
		answer, _ := exact.Solve(context.Background(), v.Position)
		want = v.Position.Format().AnswerText(answer)
	} else if v.Output != "" && !v.Hidden && judge.Review(v.Position, v.Output, nil).Status == judge.OK {
		want = v.Output
	}
	equal(t, "the output", v.Output, want)

	other := opened(u.Fragment())
	there := other.View()
	equal(t, "the link's own link", other.Fragment(), u.Fragment())
	equal(t, "the link's board is the same", there.Position.Equal(v.Position), true)
	equal(t, "the link's output", there.Output, v.Output)
	equal(t, "the link's title", there.Title, v.Title)
	switch {
	case v.Hidden:
		equal(t, "a hidden link's attempt", there.MyOutput+there.Move.String(), "")
	case !v.Position.IsZero():
		equal(t, "the link's own output", there.MyOutput, v.MyOutput)
		equal(t, "the link's step", there.Figures()[0].Frame.Grid, v.Figures()[0].Frame.Grid)
	}
}
