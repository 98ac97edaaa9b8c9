package workspace_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/linesgame"
	"boardlab/solver/columns"
	"boardlab/solver/lines"
	"boardlab/solver/tetromino"
)

// frozenStorage is what a browser held after a release. Its files never change.
func frozenStorage(t *testing.T, name string) *fake.Storage {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var items map[string]json.RawMessage
	if err := json.Unmarshal(text, &items); err != nil {
		t.Fatal(err)
	}
	storage := new(fake.Storage)
	for key, item := range items {
		_ = storage.Set(key, string(item)) // it has no limit
	}
	return storage
}

func TestVersion1OpensWhole(t *testing.T) {
	for name, p := range map[string]page{
		"the same tab": openTab(new(fake.Browser), frozenStorage(t, "v1-session.json")),
		"a new tab":    openTab(&fake.Browser{Local: *frozenStorage(t, "v1-local.json")}, new(fake.Storage)),
	} {
		t.Run(name, func(t *testing.T) {
			v := p.View()
			equal(t, "the puzzle", v.Puzzle.Spec().Name, "lines")
			turns, shown := linesgame.Of(v).Turns()
			equal(t, "the turns", [2]int{shown, len(turns)}, [2]int{1, 3})
			equal(t, "the players", turns[0].Player+", "+turns[1].Player, "user, survive deep")
			equal(t, "the bot's reasons", turns[1].Reasons.Move.String(), v.Move.String())
			equal(t, "the settings", v.Bot, "survive deep")
			equal(t, "the pace", p.lines.Pace(), 3)
			next, _ := lines.Game{Position: turns[1].Position, Seed: turns[1].Seed}.Play(turns[1].Move)
			equal(t, "the balls that came", next.Position.Grid, turns[2].Position.Grid)

			p.Choose(tetromino.Puzzle{})
			v = p.View()
			equal(t, "the lesson", v.Title+v.MyOutput, "Урок0 1 1 1 1")
			equal(t, "whether it is hidden", v.Hidden, true)
			p.SetHidden(false)
			equal(t, "its text", p.View().Text, "Input:\n"+fourPieces)

			p.Choose(columns.Puzzle{})
			v = p.View()
			equal(t, "the broken text", v.Text, shortRow)
			equal(t, "the hunt", [3]int{v.Hunt.Done, v.Hunt.Failed, v.Hunt.Total}, [3]int{2, 2, 2})
		})
	}
}

func TestVersion1KeepsItsHistoryAndALog(t *testing.T) {
	p := openTab(new(fake.Browser), frozenStorage(t, "v1-session.json"))
	for range 3 {
		p.Undo()
	}
	v := p.View()
	number, of := linesgame.Of(v).Number()
	equal(t, "the log's turn", [2]int{number, of}, [2]int{2, 2})
	equal(t, "whether its move is the log's", v.InLog, true)
}

func TestVersion1MovesIntoTheLibraryWhole(t *testing.T) {
	browser := &fake.Browser{Local: *frozenStorage(t, "v1-earlier-boards.json"), Blocked: true}
	maps.Copy(browser.Local.Items, frozenStorage(t, "v1-local.json").Items)
	session, stored := frozenStorage(t, "v1-session.json"), len(browser.Local.Items)
	migrate := func() {
		p := openTab(browser, session)
		all, forget := p.store.Version1(time.UnixMilli(1))
		for _, saved := range all {
			p.Migrate(saved)
		}
		p.Library().WhenWritten(forget)
		p.settle()
		p.close()
	}
	left := func() (count int) {
		for _, key := range slices.Concat(browser.Local.Keys(), session.Keys()) {
			count += strings.Count(key, ".v1.")
		}
		return count
	}
	migrate()
	equal(t, "the keys left while the database is blocked", left(), stored+2)
	browser.Blocked = false
	migrate()
	equal(t, "the keys left", left(), 0)

	var got []string
	for _, e := range openTab(browser, new(fake.Storage)).Library().Entries() {
		got = append(got, fmt.Sprintf("%s %q %d×%d %d", e.Puzzle, e.Title, e.Rows, e.Cols, e.Turns))
	}
	slices.Sort(got)
	equal(t, "the entries", strings.Join(got, "\n"), `columns "" 0×0 0
columns "Урок 1" 7×3 0
columns "Урок 1" 7×3 0
lines "" 9×9 2
lines "" 9×9 3
lines "" 9×9 4
puyo "" 12×6 0
tetromino "Урок" 4×4 0`)
	for _, v := range kept(browser) {
		equal(t, "whether an entry opens", v.Entry != "" && v.Text != "", true)
	}
}
