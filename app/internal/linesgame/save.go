package linesgame

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

// savedGame and savedTurn are part of the stored format. A game's turns are the
// Shared ones of its base, or else those of its Log, and then its own Turns.
type savedGame struct {
	Shared int         `json:"shared,omitzero"`
	Log    string      `json:"log,omitzero"`
	Logged int         `json:"logged,omitzero"` // how many are the log's, if there are Turns
	Turns  []savedTurn `json:"turns,omitzero"`
	Shown  int         `json:"shown,omitzero"`
	Before int         `json:"before,omitzero"`
	After  int         `json:"after,omitzero"`

	Ratings map[int]map[string]Rating `json:"ratings,omitempty"` // by turn and style
}

type savedTurn struct {
	Cells   string      `json:"cells"`
	Score   int         `json:"score,omitzero"`
	Seed    uint64      `json:"seed,string"`
	Move    solver.Move `json:"move,omitzero"`
	Points  int         `json:"points,omitzero"`
	Player  Player      `json:"player,omitzero"`
	Reasons *Advice     `json:"reasons,omitzero"`
}

// Size implements workspace.Timeline.
func (g *Game) Size() int {
	const perTurn = 450 // with the bot's reasons
	if g.isLog {
		return len(g.log)
	}
	return len(g.log) + perTurn*(len(g.turns)-g.logged)
}

// Content implements workspace.Timeline. A game's last turns stand for it.
func (g *Game) Content() []string {
	content := []string{g.log, strconv.Itoa(len(g.turns))}
	for _, t := range g.turns[max(len(g.turns)-2, 0):] {
		content = append(content, t.Position.Text(), t.Move.String(), strconv.FormatUint(t.Seed, 10))
	}
	return content
}

// Save implements workspace.Timeline.
func (g *Game) Save(base workspace.Timeline) json.RawMessage {
	if g.isLog && g.log == "" {
		return nil // its link holds all of it
	}
	saved := savedGame{Logged: g.logged, Shown: g.shown, Before: g.before, After: g.after, Ratings: map[int]map[string]Rating{}}
	logged := g.logged
	if g.isLog {
		logged = len(g.turns)
	}
	if saved.Shared = g.sharedWith(base); saved.Shared < logged {
		saved.Shared = 0
	}
	if saved.Shared == 0 {
		saved.Log = g.log
	}
	for i := saved.Shared; i < len(g.turns); i++ {
		t := g.turns[i]
		if t.ratings != nil {
			saved.Ratings[i] = t.ratings
		}
		if i >= logged {
			saved.Turns = append(saved.Turns, savedTurn{t.Position.Grid.Symbols(), t.Position.Tail[0], t.Seed, t.Move, t.Points, t.Player, t.Reasons})
		}
	}
	text, _ := json.Marshal(saved) // it has only strings and numbers
	return text
}

// sharedWith counts the first turns that another timeline of the same kind has too.
func (g *Game) sharedWith(base workspace.Timeline) (count int) {
	other, _ := base.(*Game)
	if other == nil || other.isLog != g.isLog || other.logged != g.logged {
		return 0
	}
	for count < min(len(g.turns), len(other.turns)) && g.turns[count] == other.turns[count] {
		count++
	}
	return count
}

func (timelines) Restore(text json.RawMessage, base workspace.Timeline) workspace.Timeline {
	var saved savedGame
	if json.Unmarshal(text, &saved) != nil {
		return nil
	}
	g := saved.start(base)
	if g == nil {
		return nil
	}
	format := lines.Puzzle{}.Spec().Format
	for _, t := range saved.Turns {
		if len(t.Cells) != format.Rows.Max*format.Cols.Max || strings.Trim(t.Cells, format.Symbols) != "" || t.Move != nil && len(t.Move) != format.MoveLen {
			return nil
		}
		p := solver.Position{Puzzle: lines.Puzzle{}, Grid: solver.NewGrid(format.Cols.Max, t.Cells), Tail: []int{t.Score}}
		record := gamelog.Record{Position: p, Move: t.Move, Points: t.Points, StartsGame: len(g.turns) == 0}
		g.turns = append(g.turns, &Turn{Record: record, Seed: t.Seed, Player: t.Player, Reasons: t.Reasons})
	}
	if len(g.turns) == 0 {
		return nil
	}
	for i, ratings := range saved.Ratings {
		if saved.Shared <= i && i < len(g.turns) {
			g.turns[i].ratings = ratings
		}
	}
	return g.At(saved.Shown)
}

// start returns the game without its own Turns, or nil if it is damaged.
func (saved savedGame) start(base workspace.Timeline) *Game {
	g := &Game{logged: saved.Logged, before: saved.Before, after: saved.After}
	from, _ := base.(*Game)
	count := saved.Shared
	switch {
	case saved.Log != "":
		from, _ = readLog(saved.Log)
		count, g.isLog = saved.Logged, saved.Turns == nil
	case count == 0:
		return g
	case from != nil:
		g.isLog = from.isLog
	}
	if from == nil || count < 0 || count > len(from.turns) {
		return nil
	}
	if g.isLog {
		count = len(from.turns)
	}
	g.turns, g.log = slices.Clone(from.turns[:count]), from.log
	return g
}
