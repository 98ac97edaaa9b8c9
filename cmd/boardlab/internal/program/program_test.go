package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"boardlab/solver/judge"
	"boardlab/solver/words"
)

func TestInputAndArgumentsArriveUntouched(t *testing.T) {
	p := actor(t, roomy, "echo", "$HOME", "a b", "*", ">x")
	for _, input := range []string{"", "1 2\n", strings.Repeat("x", 300_000)} {
		output, err := p.Run(t.Context(), input)
		if want := input + "$HOME|a b|*|>x"; err != nil || output != want {
			t.Errorf("%d bytes in: got %d bytes, %v; want %d", len(input), len(output), err, len(want))
		}
	}
}

func TestInputIsAFileAndPythonIsBuffered(t *testing.T) {
	t.Setenv("PYTHONUNBUFFERED", "yes")
	if output, err := actor(t, roomy, "measures").Run(t.Context(), "1 2\n"); err != nil || output != "4" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestProgramNeedNotReadItsInput(t *testing.T) {
	output, err := actor(t, roomy, "deaf").Run(t.Context(), strings.Repeat("x", 1<<20))
	if err != nil || output != "42" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		role    string
		options Options
		kind    judge.FaultKind
		why     string
	}{
		{"crash", roomy, judge.Crash, "exit status 7"},
		{"spins", limited(time.Second, 1<<30), judge.TimeLimit, "limit of 1 s"},
		{"child-spins", limited(time.Second, 1<<30), judge.TimeLimit, "limit of 1 s"},
		{"hang", limited(time.Second, 1<<30), judge.TimeLimit, "still waiting"},
		{"hang", Options{Judge: roomy.Judge, ClockLimit: time.Second}, judge.TimeLimit, "limit of 1 s"},
		{"eats-memory", limited(patient, 100<<20), judge.MemoryLimit, "100 MiB"},
		{"child-eats-memory", limited(patient, 100<<20), judge.MemoryLimit, "100 MiB"},
		{"flood", roomy, judge.OutputLimit, "1024 KiB"},
		{"flood-file", withFiles, judge.OutputLimit, "1024 KiB"},
		{"deaf", withFiles, judge.WrongFile, outputFile},
	} {
		t.Run(c.role, func(t *testing.T) {
			_, err := actor(t, c.options, c.role).Run(t.Context(), "1\n")
			if judge.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.why) {
				t.Errorf("got %#v (%v), want kind %d with %q", err, err, c.kind, c.why)
			}
		})
	}
}

func TestAStarvedProgramIsNotTakenForASleepingOne(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		processor func(elapsed time.Duration) time.Duration
		stoppedAt time.Duration // 0 for never
	}{
		"starved":           {func(d time.Duration) time.Duration { return d / 40 }, 0},
		"sleeps":            {func(time.Duration) time.Duration { return 0 }, 2600 * ms},
		"polls":             {func(d time.Duration) time.Duration { return d / 200 }, 2600 * ms},
		"works, then waits": {func(d time.Duration) time.Duration { return min(d, 900*ms) }, 3500 * ms},
	} {
		idle, stoppedAt := idleWatch{patience: 2500 * ms}, time.Duration(0)
		for elapsed := time.Duration(0); elapsed < time.Minute && stoppedAt == 0; elapsed += 100 * ms {
			if idle.tooLong(elapsed, c.processor(elapsed)) {
				stoppedAt = elapsed
			}
		}
		if stoppedAt != c.stoppedAt {
			t.Errorf("%s: stopped at %v, want %v", name, stoppedAt, c.stoppedAt)
		}
	}
}

func TestPythonAndJavaAreKnown(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("script", []byte("#!/usr/bin/env python3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]bool{
		"/usr/bin/python3.12 -m sol": true, "PyPy3.exe a": true, "java Main": true, "uv run sol.py": true, "script": true,
		"./sol": false, "/home/python/sol --puyo": false, "./javanese": false,
	} {
		if isPythonOrJava(strings.Fields(command)) != want {
			t.Errorf("%q: want %v", command, want)
		}
	}
}

func TestOnlyTheTailOfStderrIsKept(t *testing.T) {
	_, err := actor(t, roomy, "crash").Run(t.Context(), "")
	lines := strings.Split(judge.Stderr(err), "\n")
	if len(lines) != tailLines || lines[0] != "line 4980" || lines[tailLines-1] != "line 4999" {
		t.Errorf("got %q", lines)
	}
}

func TestCancellingIsNotTheProgramsFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	started := filepath.Join(t.TempDir(), "started")
	go func() {
		for fileSize(started) == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if _, err := actor(t, roomy, "hang", started).Run(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFilesWorkInAFolderForEachRun(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("extra", []byte("+extra"), 0o600); err != nil {
		t.Fatal(err)
	}
	const workers = 3
	p := actor(t, withFiles, "files", "--extra=extra")
	var running sync.WaitGroup
	var dirs sync.Map
	for worker := range workers {
		running.Go(func() {
			for run := range 4 {
				input := fmt.Sprint(worker, run)
				output, err := p.Run(t.Context(), input)
				answer, dir, _ := strings.Cut(output, "\n")
				if dirs.Store(dir, true); err != nil || answer != input+"+extra" {
					t.Errorf("input %q: got %q, %v", input, answer, err)
				}
			}
		})
	}
	running.Wait()
	if output, err := p.Run(t.Context(), "quiet"); err == nil {
		t.Errorf("an earlier run's output was read again: %q", output)
	}

	p.Close()
	for dir := range dirs.Range {
		if _, err := os.Stat(dir.(string)); err == nil {
			t.Errorf("%s is left behind", dir)
		}
	}
}

func TestBareNameInTheCurrentFolderRuns(t *testing.T) {
	self, _ := os.Executable()
	t.Chdir(filepath.Dir(self))
	p, err := New([]string{filepath.Base(self), "act", "files", "none"}, withFiles)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if output, err := p.Run(t.Context(), "42"); err != nil || !strings.HasPrefix(output, "42") {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestCommandThatCannotStartIsNotAFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	type refusal struct {
		name, text string
		mode       os.FileMode
		want       *words.Phrase
	}
	cases := []refusal{
		{name: "no-such-solution", want: notFound},
		{name: "python3 sol.py", want: noShell},
		{name: ".", want: isFolder},
		{"garbage.exe", "not a program", 0o700, notAProgram},
	}
	if runtime.GOOS != "windows" {
		cases = append(cases, refusal{"sol.py", "print(1)", 0o600, notAProgram}, refusal{"crlf.sh", "#!/bin/sh\r\n", 0o700, noInterpreter})
	}
	for _, c := range cases {
		if c.text != "" {
			if err := os.WriteFile(c.name, []byte(c.text), c.mode); err != nil {
				t.Fatal(err)
			}
		}
		p, err := New([]string{c.name}, roomy)
		if err == nil {
			ctx, solution := p.Solution(t.Context())
			_, _ = solution(ctx, 0, "")
			err = context.Cause(ctx)
			p.Close()
		}
		if _, ok := errors.AsType[StartError](err); !ok || !strings.Contains(err.Error(), c.want.En) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want.En)
		}
	}
}

func TestExitsInPlainWords(t *testing.T) {
	for want, got := range map[string]words.Message{
		"exit status 0xC0000005 (access violation": explainStatus("windows", 3221225477),
		"exit status 0xC00000FD (stack overflow":   explainStatus("windows", 3221225725),
		"exit status 0xC0000135 (a missing DLL":    explainStatus("windows", 3221225781),
		"exit status 0xC0000094 (division by zero": explainStatus("windows", 3221225620),
		"exit status 0xC0001234":                   explainStatus("windows", 0xC0001234),
		"exit status 3 (aborted":                   explainStatus("windows", 3),
		"The program crashed with exit status 3.":  judge.Crashed(explainStatus("linux", 3)).Why,
		"signal SIGSEGV (segmentation fault":       explainSignal("SIGSEGV"),
		"signal SIGUSR1":                           explainSignal("SIGUSR1"),
	} {
		if !strings.HasPrefix(got.Error(), want) {
			t.Errorf("got %q, want %q", got.Error(), want)
		}
	}
}
