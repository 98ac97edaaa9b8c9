package main

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"boardlab/solver/lines/gamelog"
)

// results are the promised JSON, spelled out apart from the code that writes it.
type results struct {
	Games []struct {
		Seed, Score, Moves int
		End, Reason, Link  string
	}
	Matches []struct {
		Seed, Score int
		Passed      bool
	}
	Mean, StandardError, Median, PassRate float64
}

func (o outcome) results() (r results) {
	o.t.Helper()
	if err := json.Unmarshal([]byte(o.reports(`^\{"games":\[\{"seed":\d+,"score":\d+,"moves":\d+,"end":"`).stdout), &r); err != nil {
		o.t.Fatal(err)
	}
	return r
}

func play(t *testing.T, flags string, command ...string) outcome {
	t.Helper()
	return boardlab(t, "", append(strings.Fields("arena "+flags), command...)...)
}

func TestArenaDoesNotDependOnWorkers(t *testing.T) {
	dir := t.TempDir()
	var runs []results
	for _, workers := range []string{"1", "4"} {
		flags := "--games 6 --moves 30 --seed 40 --effort instant --json --workers " + workers
		runs = append(runs, play(t, flags, "--log", filepath.Join(dir, workers)).exits(0).says("^$").results())
	}
	if !reflect.DeepEqual(runs[0], runs[1]) || read(t, filepath.Join(dir, "1")) != read(t, filepath.Join(dir, "4")) {
		t.Errorf("the results or the logs differ:\n%+v\n%+v", runs[0], runs[1])
	}
	alone := play(t, "--games 1 --moves 30 --seed 43 --effort instant --json").results()
	if got := runs[0].Games[3]; got != alone.Games[0] || got.Seed != 43 {
		t.Errorf("the fourth game is %+v, and alone %+v", got, alone.Games[0])
	}
}

func TestOurBotPlaysTheSameAsAProgram(t *testing.T) {
	const flags = "--games 2 --moves 12 --json --time-limit 1m "
	inProcess := play(t, flags+"--style survive --effort instant").exits(0).results()
	started := play(t, flags, "--", boardlabPath, "solve", "--style", "survive", "--effort", "instant").exits(0).results()
	if !reflect.DeepEqual(inProcess, started) || started.Mean == 0 {
		t.Errorf("in process %+v, started %+v", inProcess, started)
	}
}

func TestMatch(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	r := play(t, "--match --games 2 --seed 5 --effort instant --json", "--log", log).exits(0).results()
	if len(r.Games) != 8 || len(r.Matches) != 2 {
		t.Fatalf("got %+v", r)
	}
	for k, match := range r.Matches {
		total := 0
		for i, game := range r.Games[4*k:][:4] {
			if total += game.Score; game.Seed != 5+4*k+i || game.Moves > 25 {
				t.Errorf("match %d has the game %+v", k, game)
			}
		}
		if match.Seed != 5+4*k || match.Score != total || match.Passed != (total >= 100) {
			t.Errorf("match %d is %+v, and its games total %d", k, match, total)
		}
	}

	records, err := gamelog.Read(read(t, log))
	starts, points := 0, 0
	for _, record := range records {
		if points += record.Points; record.StartsGame {
			starts++
		}
		if record.Fault.Phrase != nil {
			t.Errorf("line %d of the log: %v", record.Line, record.Fault)
		}
	}
	if err != nil || starts != 8 || points != r.Matches[0].Score+r.Matches[1].Score {
		t.Errorf("the log has %d games and %d points (%v); the matches are %+v", starts, points, err, r.Matches)
	}
}

func TestSummaryOfLongGames(t *testing.T) {
	play(t, "--games 2 --time-limit 1m --files", "--", solutionPath, "lines", "files").exits(0).says("^$").
		reports("2 games, seeds 1 to 2", `Mean +[\d.]+ ± [\d.]+`, "Median", "Pass rate +0.0%", "full 2", "Move time")
}

func TestFaultEndsItsGame(t *testing.T) {
	for _, c := range []struct{ bug, limit, end, reason, output string }{
		{"zero-based", "1m", "illegal", "", `^\d \d \d \d$`},
		{"chatty", "1m", "illegal", "Answer:", "Answer:"},
		{"flood", "1m", "illegal", "endless", "^$"},
		{"crash", "1m", "crash", "exit status 7", "^$"},
		{"hang", "1", "timeout", "hung", "^$"}, // however slowly it starts, it never ends
	} {
		log := filepath.Join(t.TempDir(), "log")
		command := []string{"--log", log, "--force", "--", solutionPath, "lines", c.bug}
		o := play(t, "--games 2 --time-limit "+c.limit, command...).exits(1).reports("Game 2 \\(seed 2\\), move \\d+: "+c.end+".*"+c.reason, c.end+" 2")
		state := o.link()
		o.match("the link's output", state.MyOutput, []string{c.output})
		if !strings.Contains(read(t, log), state.Position.Text()) || (state.Move != nil) != (c.bug == "zero-based") {
			o.complain("the link has %+v", state)
		}
		game := play(t, "--games 1 --json --time-limit "+c.limit, command...).exits(1).says(c.end).results().Games[0]
		if game.End != c.end || game.Reason == "" || game.Link != state.URL(defaultBase) {
			t.Errorf("%s: got %+v", c.bug, game)
		}
	}
}

func TestABotThatIsTooSlowFailsItsMatch(t *testing.T) {
	r := play(t, "--match --games 1 --json", "--", solutionPath, "lines", "spins").exits(1).results()
	if r.Games[0].End != "timeout" || r.Matches[0].Passed {
		t.Errorf("got %+v", r)
	}
}

func TestArenaHintsAtFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	play(t, "--games 1 --time-limit 1m", "--", solutionPath, "lines", "files").exits(1).reports("--input-file")
}

func TestArenaRefusesBeforePlaying(t *testing.T) {
	play(t, "--games 1000000 --log absent/log").exits(1).prints("").says("Cannot write absent")
	source := write(t, t.TempDir(), "bot.py", "mine")
	play(t, "--games 1000000", "--log", source).exits(2).prints("").says("already exists")
	if read(t, source) != "mine" {
		t.Error("the log replaced a file")
	}
	play(t, "-- no-such-bot").exits(2).prints("").says("Cannot start")
}
