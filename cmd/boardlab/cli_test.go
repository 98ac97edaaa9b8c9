package main

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/alecthomas/kong"
)

func TestWrongCalls(t *testing.T) {
	for call, want := range map[string]string{
		"":                                     "^Usage: boardlab",
		"--lang en":                            "The call lacks COMMAND",
		"sovle":                                `Unexpected argument “sovle”. Did you mean "solve"\?`,
		"solve a b":                            "Unexpected argument “b”",
		"solve --fast\x1b[2J":                  "There is no flag --fast",
		"solve --style":                        "--style needs a value",
		"solve --puzzle chess":                 "--puzzle: “chess” is not one of columns, lines, tetromino",
		"solve --effort max":                   "instant, normal, deep",
		"solve --lang de":                      "en, ru",
		"gen":                                  "Name the puzzle",
		"gen --puzzle lines --profile nope":    "no profile “nope”",
		"gen --puzzle lines --count 2":         "--out",
		"gen --puzzle lines --count 0":         "from 1 to",
		"gen --puzzle lines --seed=-1":         "from 0 to",
		"gen --puzzle lines --suite --count 2": "cannot be used with",
		"stress --puzzle lines":                `The call lacks COMMAND\.`,
		"stress -- sol":                        "Name the puzzle",
		"gen --puzzle lines --append":          "--out",
		"link --decode --hide":                 "cannot be used with",
		"arena --memory-limit 256":             "such as 256M",
		"arena --memory-limit lots":            "such as 256M",
		"arena --input-file ../a":              "plain file name",
		"arena --input-file output.txt -- sol": "different names",
		"grade":                                `The call lacks DIR\.`,
		"arena --time-limit 0":                 "above zero",
		"arena --puzzle columns":               "only lines",
		"arena --match --moves 3":              "cannot be used with",
		"arena --style survive -- sol":         "cannot be used with",
	} {
		boardlab(t, "", strings.Fields(call)...).exits(2).prints("").says(want, "--help")
	}
}

func TestWrongCallOfAChecker(t *testing.T) {
	for _, call := range []string{"check", "check a", "check - -", "check a - -", "check a b c d e", "check a b c -appes", "check --kattis a b", "check --kattis - b c", "validate a b"} {
		boardlab(t, "", strings.Fields(call)...).exits(3).says("^FAIL", "--help")
	}
}

func TestEveryFlagHasHelpAndDocs(t *testing.T) {
	manual := read(t, "../../docs/command-line.md")
	root := kong.Must(&grammar{}, kong.NoDefaultHelp()).Model.Node
	for _, command := range root.Children {
		english := boardlab(t, "", command.Name, "--help").exits(0).says("^$").reports("^Usage: boardlab " + command.Name)
		russian := boardlab(t, "", command.Name, "-h", "--lang=ru").exits(0).reports("^Вызов: boardlab " + command.Name)
		for _, flag := range append(command.Flags, root.Flags...) {
			if flag.Hidden {
				continue
			}
			english.reports("--" + flag.Name + `\b`)
			if !strings.Contains(manual, "--"+flag.Name) {
				t.Errorf("the manual lacks %s --%s", command.Name, flag.Name)
			}
		}
		for line := range strings.Lines(english.stdout + russian.stdout) {
			if utf8.RuneCountInString(line) > 81 {
				t.Errorf("too wide: %s", line)
			}
		}
		boardlab(t, "", "--help").exits(0).reports(`(?m)^  ` + command.Name + ` +\w`)
	}
}

func TestLanguage(t *testing.T) {
	russian := map[string]string{"LANG": "ru_RU.UTF-8"}
	check := []string{"check", columnsCases + "shift-goes-up.in", "-"}
	boardlabIn(t, russian, strings.NewReader("0 0 0"), check...).says("^wrong answer: Ваш")
	boardlabIn(t, russian, strings.NewReader("0 0 0"), append(check, "--lang", "en")...).says("^wrong answer: Your")
	boardlab(t, "", "solve", "--nope", "--lang", "ru").exits(2).says("^ошибка: Флага --nope нет")
	boardlab(t, "", "arena", "--", "no-such-bot", "--lang", "ru").says("^error: Cannot start")
}

func TestStamps(t *testing.T) {
	t.Setenv("BOARDLAB_URL", "")
	for want, args := range map[string][]string{"boardlab v1.2.3\n": {"--version"}, stampedURL + "#v1-": {"link", secondRound}} {
		if output, err := exec.Command(boardlabPath, args...).Output(); err != nil || !strings.HasPrefix(string(output), want) {
			t.Errorf("%v: got %q, %v; want %q", args, output, err, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestFailedWriteIsAnError(t *testing.T) {
	for _, call := range []string{"solve " + secondRound, "link " + secondRound, "gen --puzzle lines", "arena --games 1 --moves 1 --json", "--help"} {
		var stderr strings.Builder
		status := run(strings.Fields(call), system{adopt: adoptNothing, stdout: fullDisk{}, stderr: &stderr, getenv: func(string) string { return "C" }})
		if status != 1 || !strings.Contains(stderr.String(), "Cannot write to standard output: the disk is full") {
			t.Errorf("%s: status %d, %q", call, status, stderr.String())
		}
	}
}

func TestTimeLimit(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"2": 2 * time.Second, "0.25": 250 * time.Millisecond, "0,5": 500 * time.Millisecond, "200ms": 200 * time.Millisecond, "1m": time.Minute,
		"": 0, "-1": 0, "NaN": 0, "1e99": 0, "soon": 0,
	} {
		var got timeLimit
		if err := got.UnmarshalText([]byte(text)); time.Duration(got) != want || (err == nil) != (want > 0) {
			t.Errorf("%q: got %v, %v", text, time.Duration(got), err)
		}
	}
}
