package workspace_test

import (
	"strings"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/linesgame"
	"boardlab/solver/link"
	"boardlab/solver/tetromino"
)

func TestWhatIsNotTheUsersOwnTakesNoEntry(t *testing.T) {
	p := newPage()
	p.OpenExample(1)
	p.SetMyOutput("1 1 1")
	p.SetHidden(true)
	p.SetHidden(false)
	p.Clear()
	p.StartHunt()
	p.OpenRun(p.View().Position, "0 0 0", nil)
	p.Navigate(classLink(secondRound))
	p.Navigate("v1-damaged")
	p.lines.NewGame(1)
	p.keeps(t)
}

func TestARunOfEditsIsOneEntry(t *testing.T) {
	p := pasted(secondRound)
	p.paint('5', 5, 0)
	p.settle()
	p.Mirror()
	p = p.reloaded()
	p.Resize(8, 3)
	p.SetTitle("Lesson")
	text := p.View().Text
	for _, typed := range []string{text[:len(text)-2], text[:len(text)-2] + "x", text[:len(text)-2], text[:len(text)-2] + "9"} {
		p.Type(typed)
		p.settle()
	}
	p.keeps(t, text[:len(text)-2]+"9")
}

func TestNothingDisplacesABoardWithoutKeepingIt(t *testing.T) {
	typeOver := func(p page) {
		for i := range len(fourPieces) {
			p.Type(fourPieces[:i+1])
		}
	}
	for name, c := range map[string]struct {
		displace func(page)
		also     []string
	}{
		"a paste":     {func(p page) { p.Paste(secondRound) }, []string{secondRound}},
		"a bad paste": {func(p page) { p.Paste(shortRow) }, []string{shortRow}},
		"an example":  {func(p page) { p.OpenExample(1) }, nil},
		"Clear":       {page.Clear, nil},
		"a link":      {func(p page) { p.Navigate(classLink(secondRound)) }, nil},
		"Back":        {func(p page) { p.Return(newPage().Fragment()) }, nil},
		"a huge file": {page.RefuseOversized, nil},
		"typing over": {typeOver, []string{fourPieces}},
		"Backspace": {func(p page) {
			for text := p.View().Text; text != ""; text = text[:len(text)-1] {
				p.Type(text[:len(text)-1])
			}
			typeOver(p)
		}, []string{fourPieces}},
		"Undo to an earlier board": {func(p page) { p.Undo(); p.Undo() }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage()
			p.paint('9', 4, 0)
			painted := p.paint('8', 4, 2)
			c.displace(p)
			p.close()
			if name == "Backspace" { // the last text that read as the board
				painted = strings.TrimSpace(painted)
			}
			p.keeps(t, append(c.also, painted)...)
		})
	}
}

func TestATypoIsKeptBesideItsBoardUntilItIsMended(t *testing.T) {
	p := pasted(secondRound)
	typo := strings.Replace(secondRound, "0 2 2", "0 2x 2", 1)
	p.Type(typo)
	p.keeps(t, typo, secondRound)
	p.Undo()
	p.keeps(t, secondRound)
}

func TestTheOrderChangesOnlyWithAnEdit(t *testing.T) {
	p := pasted(secondRound)
	p.Paste(fourPieces)
	p.Paste(secondRound)
	p.SetTitle("Lesson")
	p.SetMyOutput("1 1 1")
	p.keeps(t, fourPieces, secondRound)

	p = openTab(p.browser, new(fake.Storage))
	entry := p.Library().Entries()[1]
	p.OpenBoard(entry.Key)
	p.settle()
	equal(t, "the notes", p.View().Title+p.View().MyOutput, "Lesson1 1 1")
	p.keeps(t, fourPieces, secondRound)
	p.keeps(t, p.paint('5', 5, 0), fourPieces)
	equal(t, "the edited entry's ID", p.Library().Entries()[0].ID(), entry.ID())
}

func TestTwoTabsThatEditOneBoardBothKeepTheirs(t *testing.T) {
	first := pasted(secondRound).reloaded()
	second := openTab(first.browser, new(fake.Storage))
	second.OpenBoard(second.Library().Entries()[0].Key)
	second.settle()
	a, b := first.paint('5', 5, 0), second.paint('6', 5, 0)
	first.keeps(t, b, a)
	equal(t, "the entries that the first tab lists", len(first.Library().Entries()), 2)
}

func TestANewTabLeavesTheBoardThatItStartedWith(t *testing.T) {
	first := pasted(secondRound).reloaded()
	second := openTab(first.browser, new(fake.Storage))
	second.paint('5', 5, 0)
	first.keeps(t, second.paint('6', 4, 0), secondRound)
}

func TestANameGivenInTheListOutlivesAnEditAndUndo(t *testing.T) {
	p := pasted(secondRound)
	p.settle()
	other := openTab(p.browser, new(fake.Storage))
	other.RenameBoard(other.Library().Entries()[0].Key, "Renamed")
	p.browser.Settle()
	p.paint('5', 5, 0)
	p.Paste(shortRow)
	p.SetTitle("Broken")
	p.Undo()
	p.paint('6', 5, 0)
	views := kept(p.browser)
	equal(t, "the titles", views[0].Title+" "+views[1].Title, "Renamed Broken")
}

func TestADeletedBoardComesBackOnlyWithAnEdit(t *testing.T) {
	p := pasted(secondRound)
	p.Library().Delete(p.View().Entry)
	p.SetMyOutput("1 1 1")
	p.OpenExample(1)
	p.Undo()
	p.keeps(t)
	p.keeps(t, p.paint('5', 5, 0))
}

func TestAnEditToOneTestOfAPasteKeepsTheOthers(t *testing.T) {
	p := pasted(secondRound + "\n" + strings.Replace(secondRound, "1 1 3", "4 4 3", 1))
	p.OpenTest(1)
	p.paint('5', 5, 0)
	views := kept(p.browser)
	equal(t, "the entries and the tests of the first", [2]int{len(views), views[1].Tests}, [2]int{2, 2})
}

func TestAGameIsKeptWhenItsTurnsGo(t *testing.T) {
	for name, drop := range map[string]func(page){
		"a move at an earlier turn": func(p page) { p.play(1) },
		"a stroke at one":           func(p page) { p.Mirror() },
		"a typo that is mended": func(p page) {
			text := p.View().Text
			p.Type("§" + text)
			p.EndGesture()
			p.Type(text)
		},
	} {
		p := newPage()
		p.lines.NewGame(7)
		p.play(5)
		p.lines.GoToTurn(1)
		drop(p)
		views := kept(p.browser)
		equal(t, "the entries and the turns of the first after "+name, [2]int{len(views), views[1].Timeline.Len()}, [2]int{2, 6})
	}
}

func TestAllOfUndoSurvivesAReload(t *testing.T) {
	const moves, strokes = 20, 480
	p := newPage()
	p.lines.NewGame(7)
	var texts []string
	for range moves {
		texts = append(texts, p.View().Text)
		p.play(1)
	}
	p.Paste(secondRound)
	for i := range strokes - 1 {
		p.paint("45"[i%2], 5, 0)
	}
	p = p.reloaded().reloaded()
	for range strokes {
		p.Undo()
	}
	for turn := moves; turn > 0; turn-- {
		p.Undo()
		equal(t, "the board", p.View().Text, texts[turn-1])
		equal(t, "the turns", p.turns(), turn)
	}
}

func TestAReloadAtAnAddressThatIsBehindKeepsTheGame(t *testing.T) {
	p := newPage()
	p.lines.NewGame(7)
	p.lines.ToggleWatch(0)
	var addresses []string
	for range 6 {
		p.host.Work()
		p.host.Tick()
		addresses = append(addresses, p.Fragment())
	}
	turns := p.turns()
	equal(t, "whether the bot has played", turns > 3, true)
	equal(t, "the turns", p.reloadedAt(addresses[2], thisVisit).turns(), turns)
}

func TestALongLogIsKeptAndSurvivesAReload(t *testing.T) {
	game := newPage()
	game.lines.NewGame(7)
	game.play(9)
	p := newPage()
	p.browser.Local.Longest, p.store.Tab.(*fake.Storage).Longest = 1<<20, 1<<20
	p.Load(strings.Repeat(string(linesgame.Of(game.View()).Log()), 1200))
	p.settle()
	p.lines.GoToTurn(7000)
	p.Choose(tetromino.Puzzle{})
	p = p.reloaded()
	p.Undo()
	p.settle()
	number, of := linesgame.Of(p.View()).Number()
	equal(t, "the turn, and the turns at hand", [3]int{number, of, p.turns()}, [3]int{7001, 12000, 12000})
	equal(t, "the turns in the library", kept(p.browser)[0].Timeline.Len(), 12000)
}

func TestBackToAnOldVersionDoesNotOverwriteTheNewOne(t *testing.T) {
	p := pasted(secondRound)
	old := link.State{Position: p.View().Position}.Fragment()
	latest := p.paint('5', 5, 0)
	p.Return(old)
	p.keeps(t, p.paint('6', 5, 0), latest)
}
