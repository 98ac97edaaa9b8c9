package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// recipe returns the first block of code under a heading of the judges' manual.
func recipe(t *testing.T, heading string) string {
	t.Helper()
	_, section, _ := strings.Cut(read(t, "../../docs/judges.md"), "\n## "+heading+"\n")
	_, block, _ := strings.Cut(section, "```")
	_, block, _ = strings.Cut(block, "\n")
	code, _, found := strings.Cut(block, "```")
	if !found {
		t.Fatalf("the manual has no code for %s", heading)
	}
	return code
}

func TestTheManualsRecipes(t *testing.T) {
	// ojStandIn takes the real one's arguments, and judges one output as it does.
	const ojStandIn = `oj() { test -s test/01.in && $3 01 output.txt 01.a; }; `
	for _, c := range []struct {
		judge, file, needs, call string
		right, wrong             int
	}{
		{"Polygon", "calls", "sh", ". ./calls; s=$?; grep -q variable overview.log && grep -q outcome report.xml && exit $s; exit 9", 0, 1},
		{"ejudge", "check", "sh", "./check 01 output.txt 01.a 01.inf . .; s=$?; test -s 01.inf && exit 9; exit $s", 0, 1},
		{"ejudge", "check", "sh", "ulimit -v 524288; ./check 01 output.txt 01.a", 3, 3},
		{"DOMjudge and Kattis", "build", "sh", "./build && ./run 01 01.a ./ < output.txt; s=$?; test -s judgemessage.txt && exit $s; exit 9", 42, 43},
		{"oj", "calls", "sh", ojStandIn + ". ./calls", 0, 1},
		{"CP Editor", "checker.cpp", "c++", "c++ checker.cpp && ./a.out 01 output.txt 01.inf", 0, 1},
		{"cph", "checker.py", "python3", "python3 checker.py 01 output.txt", 0, 1},
	} {
		t.Run(c.judge, func(t *testing.T) {
			if _, err := exec.LookPath(c.needs); err != nil {
				t.Skipf("%s is not installed", c.needs)
			}
			dir := t.TempDir()
			for name, text := range map[string]string{"01": read(t, secondRound), "01.a": "2 0 6\n", "01.inf": ""} {
				write(t, dir, name, text)
			}
			if err := os.Chmod(write(t, dir, c.file, recipe(t, c.judge)), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.Symlink(boardlabPath, filepath.Join(dir, "boardlab")); err != nil {
				t.Fatal(err)
			}
			for output, want := range map[string]int{"2 0 6\n": c.right, "0 0 0\n": c.wrong} {
				write(t, dir, "output.txt", output)
				cmd := exec.Command("sh", "-c", c.call)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
				if said, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != want {
					t.Errorf("%q: got %v, want status %d\n%s", output, err, want, said)
				}
			}
		})
	}
}
