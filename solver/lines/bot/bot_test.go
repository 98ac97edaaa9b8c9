package bot

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
)

func position(score int, rows ...string) solver.Position {
	for len(rows) < board.Size {
		rows = append(rows, "_________")
	}
	return solver.Position{Puzzle: lines.Puzzle{}, Grid: solver.GridOf(rows...), Tail: []int{score}}
}

func (p Player) move(ctx context.Context, position solver.Position) (solver.Move, error) {
	return solver.Move(p.Choose(ctx, position).Move), nil
}

// played returns every position of a seeded game that has a move.
func played(t testing.TB, p Player, seed uint64, moves int) (positions []solver.Position) {
	match := lines.Match{Seed: seed, Games: 1, Moves: moves, Record: func(p solver.Position, move solver.Move) {
		if move != nil {
			positions = append(positions, p)
		}
	}}
	if results, err := match.Play(t.Context(), p.move); err != nil || results[0].Err != nil {
		t.Fatalf("seed %d: %v, %v", seed, results, err)
	}
	return positions
}

func checkLegal(t *testing.T, p solver.Position, choice Choice) {
	t.Helper()
	if len(choice.Candidates) == 0 || !slices.Equal(choice.Move, choice.Candidates[0].Move) {
		t.Fatalf("%s: the move does not lead the candidates in %v", p.Text(), choice)
	}
	for _, c := range choice.Candidates {
		if _, err := (lines.Game{Position: p}).Play(solver.Move(c.Move)); err != nil {
			t.Fatalf("%s: %v: %v", p.Text(), c.Move, err)
		}
	}
}

func TestPlaysAnyBoardThatHasAMove(t *testing.T) {
	random := board.Random(1)
	for i := range 3 * (board.Cells - 1) {
		var b board.Board
		symbols := []byte(strings.Repeat("_", board.Cells))
		for range 1 + i%(board.Cells-1) {
			ball, _ := b.Draw(&random)
			b.Put(ball.Cell, 0)
			symbols[ball.Cell] = board.Symbols[ball.Colour%(1+i%board.Colours)] // few colours make ready-made lines
		}
		p := position([]int{0, 90, 500}[i%3]).WithGrid(solver.NewGrid(board.Size, string(symbols)))
		checkLegal(t, p, Player{}.Choose(t.Context(), p))
	}
}

func TestNoMoveOnAFullOrEmptyBoard(t *testing.T) {
	for _, symbol := range []byte("_R") {
		p := position(0).WithGrid(solver.FilledGrid(board.Size, board.Size, symbol))
		if choice := (Player{}).Choose(t.Context(), p); !reflect.DeepEqual(choice, Choice{}) {
			t.Errorf("a board of %c: got %v", symbol, choice)
		}
	}
}

func TestACancelledSearchStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, player := lines.NewGame(1).Position, Player{Effort: Deep}
	choice := player.Choose(ctx, p)
	checkLegal(t, p, choice)
	if full := player.Choose(t.Context(), p).Positions; choice.Positions*10 > full {
		t.Errorf("it looked at %d positions of %d", choice.Positions, full)
	}
}

func TestFinishesAndReportsAStar(t *testing.T) {
	p := position(130,
		"_________",
		"_G_____Y_",
		"______C__",
		"________C",
		"__C_C_C__",
		"___CCC___",
		"_____CCCC",
		"___CCC___",
		"__C_C_C__",
	)
	p = p.WithGrid(p.Grid.With('C', solver.Cell{Row: 3, Col: 4}))
	choice := Player{}.Choose(t.Context(), p)
	if game, _ := (lines.Game{Position: p}).Play(solver.Move(choice.Move)); game.Position.Tail[0] != 130+131080 {
		t.Errorf("%v makes the score %d", choice.Move, game.Position.Tail[0])
	}
	star := choice.Star
	if star == nil || star.Colour != 'C' || star.Centre != (solver.Cell{Row: 6, Col: 4}) || len(star.Arms) != 16 {
		t.Fatalf("got the star %v", star)
	}
	for _, cell := range star.Arms {
		if p.Grid.At(cell) != 'C' {
			t.Errorf("%v is no part of the star", cell)
		}
	}
}

func TestStopsWaitingForABiggerStarThatTheCeilingWouldCut(t *testing.T) {
	for score, want := range map[int]int{600: 0, 40_000: 65_544} {
		p := position(score, "C________", "_________", "_________", "_________", "__C_C_C__", "___CCC___", "_____CCCC", "___CCC___", "__C_C_C__")
		move := solver.Move(Player{}.Choose(t.Context(), p).Move)
		if game, _ := (lines.Game{Position: p}).Play(move); game.Position.Tail[0] != score+want {
			t.Errorf("at %d, %v makes the score %d", score, move, game.Position.Tail[0])
		}
	}
}

func TestOnlyScoreSearchesHarderOnACrowdedBoard(t *testing.T) {
	roomy := position(50, "RG_______", "_____B___", "__Y___C__")
	crowded := position(50, "GBRCRMRBY", "YCPRRRYCP", "RRGBYCPMG", "GBYCPMGBY", "YCPMGBYCP", "M_______M")
	for style, want := range map[Style]bool{Score: true, Survive: false} {
		player := Player{Style: style}
		few, many := player.Choose(t.Context(), roomy).Positions, player.Choose(t.Context(), crowded).Positions
		if (many > 3*few) != want {
			t.Errorf("%s: %d positions with room, and %d without", style, few, many)
		}
	}
}

func TestTheScoreAndTheBoardTellTheTactic(t *testing.T) {
	fresh := board.Parse(lines.NewGame(1).Position.Grid.Symbols())
	building := board.Parse(position(0, "__R_R_R__", "___RRR___", "RR_______").Grid.Symbols())
	blocked := board.Parse(position(0, "GBRCRMRBY", "YCPRRRYCP", "RRGBYCPMG", "GBYCPMGBY", "YCPMGBYCP").Grid.Symbols())
	for _, c := range []struct {
		style Style
		board *board.Board
		score int
		want  *tactic
	}{
		{Score, &fresh, 0, fourLines},
		{Score, &fresh, 50, survival},
		{Score, &fresh, 100, threeLines},
		{Score, &fresh, 8300, fourLines},
		{Score, &building, 50, fourLines},
		{Score, &building, 150, fourLines},
		{Score, &fresh, 600, fourLines},
		{Score, &blocked, 0, rescue},
		{Score, &blocked, 8300, rescue},
		{Survive, &building, 0, survival},
	} {
		if got := (Player{c.style, Instant}).decide(t.Context(), c.board, c.score).tactic; got != c.want {
			t.Errorf("%s at %d: got %s, want %s", c.style, c.score, got.goal.Name, c.want.goal.Name)
		}
	}
}

func TestPassesTheJudgesMatch(t *testing.T) {
	for seed := range uint64(20) {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			match := lines.Match{Seed: seed * lines.JudgeGames, Games: lines.JudgeGames, Moves: lines.JudgeMoves}
			results, err := match.Play(t.Context(), Player{Effort: Instant}.move)
			if err != nil || results[lines.JudgeGames-1].Score < lines.PassScore {
				t.Errorf("seed %d: %v, %v", match.Seed, results, err)
			}
		})
	}
}

func TestLastsLong(t *testing.T) {
	const games = 10
	for style, c := range map[Style]struct{ limit, least int }{
		Survive: {500, 300}, // the 2018 winner lasts about 108 moves
		Score:   {200, 85},  // staking all on the first star lasts about 62
	} {
		moves := 0
		for seed := range uint64(games) {
			moves += len(played(t, Player{style, Instant}, seed, c.limit))
		}
		if moves < games*c.least {
			t.Errorf("%s: %d moves in %d games", style, moves, games)
		}
	}
}

func portable(model *engine.Model) *engine.Model {
	plain := *model
	plain.Net.Portable = true
	return &plain
}

func search(ctx context.Context, e *engine.Engine, t *tactic, b *board.Board) []engine.Candidate {
	var view engine.View
	if t.goal.HasStar() {
		view, _ = e.Plan(b, t.normal)
	}
	return e.Search(ctx, b, view, t.normal)
}

func TestPortableAndVectorSearchesAgree(t *testing.T) {
	tactics := []*tactic{survival, threeLines, fourLines}
	for i, p := range played(t, Player{Effort: Instant}, 1, 45) {
		b, tactic := board.Parse(p.Grid.Symbols()), tactics[i%len(tactics)]
		got := search(t.Context(), engine.New(tactic.model()), tactic, &b)
		want := search(t.Context(), engine.New(portable(tactic.model())), tactic, &b)
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", p.Text(), got, want)
		}
	}
}
