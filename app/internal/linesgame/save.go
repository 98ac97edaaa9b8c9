package linesgame

import (
	"encoding/json"
	"strings"

	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

// longestSavedLog leaves room in a browser's storage, which holds about 5 MB.
const longestSavedLog = 1 << 20

// savedGame and savedTurn are part of version 1 of the stored format.
type savedGame struct {
	Log    string      `json:"log,omitzero"`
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

// Save implements workspace.Timeline.
func (g *Game) Save() json.RawMessage {
	if g.isLog && g.log == "" || len(g.log) > longestSavedLog {
		return nil
	}
	saved := savedGame{Log: g.log, Shown: g.shown, Before: g.before, After: g.after, Ratings: map[int]map[string]Rating{}}
	for i, t := range g.turns {
		if t.ratings != nil {
			saved.Ratings[i] = t.ratings
		}
		if !g.isLog {
			saved.Turns = append(saved.Turns, savedTurn{t.Position.Grid.Symbols(), t.Position.Tail[0], t.Seed, t.Move, t.Points, t.Player, t.Reasons})
		}
	}
	text, _ := json.Marshal(saved) // it has only strings and numbers
	return text
}

func (timelines) Restore(text json.RawMessage) workspace.Timeline {
	var saved savedGame
	if json.Unmarshal(text, &saved) != nil {
		return nil
	}
	g, err := readLog(saved.Log)
	if err != nil {
		g = saved.played()
	}
	if g == nil {
		return nil
	}
	for i, turn := range g.turns {
		turn.ratings = saved.Ratings[i]
	}
	return g.At(saved.Shown)
}

// played returns the game of the saved turns, or nil if they are damaged.
func (saved savedGame) played() *Game {
	g, format := &Game{before: saved.Before, after: saved.After}, lines.Puzzle{}.Spec().Format
	for i, t := range saved.Turns {
		if len(t.Cells) != format.Rows.Max*format.Cols.Max || strings.Trim(t.Cells, format.Symbols) != "" {
			return nil
		}
		p := solver.Position{Puzzle: lines.Puzzle{}, Grid: solver.NewGrid(format.Cols.Max, t.Cells), Tail: []int{t.Score}}
		record := gamelog.Record{Position: p, Move: t.Move, Points: t.Points, StartsGame: i == 0}
		g.turns = append(g.turns, &Turn{Record: record, Seed: t.Seed, Player: t.Player, Reasons: t.Reasons})
	}
	if g.turns == nil {
		return nil
	}
	return g
}
