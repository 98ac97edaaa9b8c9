package link_test

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

const site = "http://127.0.0.1:8000/"

// TestMain seeds the property tests; -rapid.seed chooses others.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func sealed(body string) string {
	return fmt.Sprintf("%s-%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

func anyState(t *rapid.T) (s link.State) {
	puzzle := rapid.SampledFrom(puzzles.All()).Draw(t, "puzzle")
	format := puzzle.Spec().Format
	rows, cols := format.Rows.Min, format.Cols.Min
	if !format.FixedRows() {
		rows = rapid.IntRange(1, 30).Draw(t, "rows")
	}
	if !format.FixedCols() {
		cols = rapid.IntRange(1, 30).Draw(t, "cols")
	}
	cells := rapid.SliceOfN(rapid.SampledFrom([]byte(format.Symbols)), rows*cols, rows*cols).Draw(t, "cells")
	s.Position = solver.Position{Puzzle: puzzle, Grid: solver.NewGrid(cols, string(cells))}
	for _, field := range format.Tail {
		s.Position.Tail = append(s.Position.Tail, rapid.IntRange(field.Range.Min, field.Range.Max).Draw(t, "tail"))
	}
	if !format.GridAnswer {
		s.Answer = rapid.SliceOfN(rapid.Int(), format.AnswerLen, format.AnswerLen).Draw(t, "answer")
	}
	s.Move = rapid.SliceOfN(rapid.Int(), 1, 4).Draw(t, "move")
	s.Step, s.Hidden = rapid.IntMin(0).Draw(t, "step"), rapid.Bool().Draw(t, "hidden")
	s.MyOutput, s.Title = string(rapid.SliceOf(rapid.Byte()).Draw(t, "output")), rapid.String().Draw(t, "title")
	if s.Playing = puzzle == (lines.Puzzle{}); s.Playing {
		s.Seed = rapid.Uint64().Draw(t, "seed")
		s.Bot = rapid.String().Draw(t, "bot")
		move, loss := rapid.SliceOfN(rapid.Int(), 4, 4), rapid.IntMin(1).Draw(t, "loss")
		s.Played = link.Played{Move: move.Draw(t, "played"), Player: rapid.String().Draw(t, "played by")}
		s.Ratings = map[string]link.Rating{rapid.SampledFrom([]string{"score", "survive"}).Draw(t, "style"): {Better: move.Draw(t, "better"), Loss: loss}}
		s.Turn = link.Turn{
			Unplayed: rapid.Bool().Draw(t, "unplayed"),
			Number:   rapid.IntRange(1, 99).Draw(t, "turn"), Of: 99, Player: rapid.String().Draw(t, "player"),
			Line: rapid.IntMin(0).Draw(t, "line"), Missing: rapid.Bool().Draw(t, "missing"),
		}
	}
	return s
}

func TestAnyStateSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := anyState(t)
		if opened, err := link.Parse(state.URL(site + "#old")); err != nil || !reflect.DeepEqual(opened, state) {
			t.Fatalf("opens as %+v, %v", opened, err)
		}
	})
}

func TestLargestStatesSurvive(t *testing.T) {
	long := strings.Repeat("€", link.MaxNote)
	state := link.State{Position: pieces.WithGrid(solver.FilledGrid(solver.MaxSide, solver.MaxSide, 'z')), Title: long, MyOutput: long}
	opened, err := link.Parse(state.Fragment())
	if err != nil || !opened.Position.Equal(state.Position) || !utf8.ValidString(opened.Title) || len(opened.Title) != link.MaxNote/3*3 {
		t.Errorf("a title of %d bytes, %v", len(opened.Title), err)
	}
}

func TestADraftLeavesOutWhatNeedsAPosition(t *testing.T) {
	state := link.State{Draft: "7", Answer: solver.Answer{1, 1, 2, 2}, Playing: true, Seed: 5}
	if opened, err := link.Parse(state.Fragment()); err != nil || !reflect.DeepEqual(opened, link.State{Draft: "7"}) {
		t.Errorf("opens as %+v, %v", opened, err)
	}
}

func TestAFullWellIsShort(t *testing.T) {
	state := link.State{Position: well.WithGrid(solver.FilledGrid(26, 15, '9')), Move: solver.Move{14, 2}, Step: 200}
	if url := state.URL(site); len(url) > 300 {
		t.Errorf("%d characters: %s", len(url), url)
	}
}

func TestEveryCutOrChangeIsAnError(t *testing.T) {
	refused := func(text string) {
		if state, err := link.Parse(site + "#" + text); err == nil {
			t.Fatalf("%s opens as %+v", text, state)
		}
	}
	for _, c := range frozen {
		for i := range len(c.fragment) {
			before, after := c.fragment[:i], c.fragment[i+1:]
			refused(before)
			refused(before + after)
			for other := byte(' '); other <= '~'; other++ {
				if other != c.fragment[i] {
					refused(before + string(other) + after)
				}
			}
			if _, found := link.Find("see " + site + "#" + before + " here"); !found && i >= len("v1-") && c.state.Draft == "" {
				t.Errorf("%s is not known for a cut link", before)
			}
		}
	}
}

func TestLinksAsPeopleSendThem(t *testing.T) {
	c := frozen[1]
	for _, form := range []string{
		"@", " @\r\n", "#@", "\ufeff@", "`@`", "https://other.host:1/a/b.html?x=1#@", "file:///C:/site/index.html#@",
		"https://a.b/#@.", "https://a.b/#@),", "https://a.b/#@-", "https://a.b/#@--see", "https://a.b/#@… ого", "«https://a.b/#@»!",
		"<https://a.b/#@>", "**https://a.b/#@**", "_https://a.b/#@_", "[look](https://a.b/#@)", `<a href="https://a.b/#@">link</a>`,
		"[a.b/#v1-columns-7x…](https://a.b/#@)", "https://away.example/?to=https%3A%2F%2Fa.b%2F%23@&x=1", "#v2-final is 100% at\nhttps://a.b/#@",
	} {
		for _, fragment := range []string{c.fragment, strings.ReplaceAll(c.fragment, "-", "-\u200b")} {
			if state, err := link.Parse(strings.ReplaceAll(form, "@", fragment)); err != nil || !reflect.DeepEqual(state, c.state) {
				t.Errorf("%q opens as %+v, %v", form, state, err)
			}
		}
	}
}

func TestOtherTextIsNoLink(t *testing.T) {
	texts := []string{
		"", site, well.Text(), balls.Text(), pieces.Text(), "Входные данные #1\n" + well.Text(),
		"v2-final\n" + well.Text(), "From https://a.b/notes#v1-intro\n" + pieces.Text(), "v1-2026-12-25\n" + pieces.Text(),
	}
	for _, name := range []string{"columns.txt", "lines.tex", "tetromino.txt"} {
		if statement, err := os.ReadFile("../../../shared/statements/" + name); err == nil {
			texts = append(texts, string(statement))
		} else {
			t.Logf("skipping a statement that is not beside the checkout: %v", err)
		}
	}
	for _, text := range texts {
		if fragment, found := link.Find(text); found {
			t.Errorf("found %q in %q", fragment, text)
		}
	}
}

func TestARightChecksumIsNotEnough(t *testing.T) {
	for body, want := range map[string]string{
		"v2-columns-7x3-1updv-p3x2x2":              "newer",
		"v1-chess-8x8-0":                           "newer",
		"v1-columns-101x3-0-p3x2x2":                "100×100",
		"v1-columns-0x3-0-p3x2x2":                  "damaged",
		"v1-columns-1x3-1updv-p3x2x2":              "damaged",
		"v1-columns-7x3-1updv":                     "damaged",
		"v1-columns-7x3-1updv-p3x0x2":              "damaged",
		"v1-columns-7x3-1updv-p3x2x2-g1":           "damaged",
		"v1-lines-8x9-0-p0":                        "damaged",
		"v1-lines-9x9-0-p0-a1x2":                   "damaged",
		"v1-text-d" + strings.Repeat("z", 100<<10): "damaged",
		"v1-text-d" + strings.Repeat("z", 300<<10): "256 KiB",
	} {
		_, err := link.Parse(sealed(body))
		if message, ok := errors.AsType[words.Message](err); !ok || !strings.Contains(message.Error(), want) {
			t.Errorf("%.40s gives %v", body, err)
		}
	}
}

func TestALaterFieldIsSkipped(t *testing.T) {
	if state, err := link.Parse(sealed("v1-columns-7x3-1updv-p3x2x2-Znew5")); err != nil || !state.Position.Equal(well) {
		t.Errorf("opens as %+v, %v", state, err)
	}
}

// FuzzParse seals each body, or the checksum would turn everything away.
func FuzzParse(f *testing.F) {
	for _, c := range frozen {
		f.Add(c.fragment[:strings.LastIndexByte(c.fragment, '-')])
	}
	f.Fuzz(func(t *testing.T, body string) {
		_, _ = link.Parse(body)
		state, err := link.Parse(sealed(body))
		if err != nil {
			return
		}
		if again, err := link.Parse(state.Fragment()); err != nil || !reflect.DeepEqual(again, state) {
			t.Errorf("%+v comes back as %+v, %v", state, again, err)
		}
		if !state.Position.IsZero() && len(replay(state)) == 0 {
			t.Error("nothing to show")
		}
	})
}
