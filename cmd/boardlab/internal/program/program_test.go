package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"boardlab/solver/words"
)

// patient is a time limit that no busy machine reaches.
const patient = time.Minute

// TestMain lets the test binary act as the user's program: "BINARY act ROLE".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "act" {
		act(os.Args[2], os.Args[3:])
		return
	}
	m.Run()
}

func act(role string, args []string) {
	switch role {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Print(strings.Join(args, "|"))
	case "deaf":
		fmt.Print("42")
	case "crash":
		for i := range 5000 {
			fmt.Fprintln(os.Stderr, "line", i)
		}
		os.Exit(7)
	case "hang":
		time.Sleep(2 * patient)
	case "flood":
		flood(os.Stdout)
	case "flood-file":
		file, _ := os.Create(outputFile)
		flood(file)
	case "parent": // of a child that keeps the pipes
		child := exec.Command(os.Args[0], "act", "hang")
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		_ = child.Start()
		fmt.Print(child.Process.Pid)
	case "files":
		input, _ := os.ReadFile(inputFile)
		extra, _ := os.ReadFile(strings.TrimPrefix(args[0], "--extra="))
		dir, _ := os.Getwd()
		if string(input) != "quiet" {
			_ = os.WriteFile(outputFile, fmt.Appendf(nil, "%s%s\n%s", input, extra, dir), 0o600)
		}
	}
}

func flood(w io.Writer) {
	for range 1000 { // a gigabyte at most, should the runner fail to stop it
		_, _ = w.Write(make([]byte, 1<<20))
		time.Sleep(time.Millisecond)
	}
	time.Sleep(2 * patient)
}

func actor(t *testing.T, options Options, role ...string) *Program {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	p, err := New(append([]string{self, "act"}, role...), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Close() })
	return p
}

func TestInputAndArgumentsArriveUntouched(t *testing.T) {
	p := actor(t, Options{TimeLimit: patient}, "echo", "$HOME", "a b", "*", ">x")
	for _, input := range []string{"", "1 2\n", strings.Repeat("x", 300_000)} {
		output, err := p.Run(t.Context(), input)
		if want := input + "$HOME|a b|*|>x"; err != nil || string(output) != want {
			t.Errorf("%d bytes in: got %d bytes, %v; want %d", len(input), len(output), err, len(want))
		}
	}
}

func TestProgramNeedNotReadItsInput(t *testing.T) {
	output, err := actor(t, Options{TimeLimit: patient}, "deaf").Run(t.Context(), strings.Repeat("x", 1<<20))
	if err != nil || string(output) != "42" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		role    string
		options Options
		fault   Fault
		why     string
	}{
		{"crash", Options{TimeLimit: patient}, Crash, "exit status 7"},
		{"hang", Options{TimeLimit: 50 * time.Millisecond}, Hang, "0.05 s"},
		{"flood", Options{TimeLimit: patient}, Flood, "1 MiB"},
		{"flood-file", Options{TimeLimit: patient, Files: true}, Flood, "1 MiB"},
		{"deaf", Options{TimeLimit: patient, Files: true}, NoOutputFile, "output.txt"},
	} {
		t.Run(c.role, func(t *testing.T) {
			_, err := actor(t, c.options, c.role).Run(t.Context(), "1\n")
			failure, ok := errors.AsType[*Failure](err)
			if !ok || failure.Fault != c.fault || !strings.Contains(err.Error(), c.why) {
				t.Fatalf("got %#v (%v), want fault %d with %q", err, err, c.fault, c.why)
			}
			if errors.Is(err, context.DeadlineExceeded) != (c.fault == Hang) {
				t.Error("a hang, and nothing else, must be context.DeadlineExceeded")
			}
		})
	}
}

func TestOnlyTheTailOfStderrIsKept(t *testing.T) {
	_, err := actor(t, Options{TimeLimit: patient}, "crash").Run(t.Context(), "")
	lines := strings.Split(Stderr(err), "\n")
	if len(lines) != tailLines || lines[0] != "line 4980" || lines[tailLines-1] != "line 4999" {
		t.Errorf("got %q", lines)
	}
}

func TestCancellingIsNotTheProgramsFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(30*time.Millisecond, cancel)
	if _, err := actor(t, Options{TimeLimit: patient}, "hang").Run(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFilesWorkInAFolderForEachWorker(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("extra", []byte("+extra"), 0o600); err != nil {
		t.Fatal(err)
	}
	const workers = 3
	p := actor(t, Options{TimeLimit: patient, Files: true}, "files", "--extra=extra")
	var running sync.WaitGroup
	var dirs sync.Map
	for worker := range workers {
		running.Go(func() {
			for run := range 4 {
				input := fmt.Sprint(worker, run)
				output, err := p.Run(t.Context(), input)
				answer, dir, _ := strings.Cut(string(output), "\n")
				if dirs.Store(dir, true); err != nil || answer != input+"+extra" {
					t.Errorf("input %q: got %q, %v", input, answer, err)
				}
			}
		})
	}
	running.Wait()
	if output, err := p.Run(t.Context(), "quiet"); err == nil {
		t.Errorf("an earlier run's output.txt was read again: %q", output)
	}

	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	used := 0
	for dir := range dirs.Range {
		if _, err := os.Stat(dir.(string)); err == nil {
			t.Errorf("%s is left behind", dir)
		}
		used++
	}
	if used > workers {
		t.Errorf("%d folders for %d workers", used, workers)
	}
}

func TestBareNameInTheCurrentFolderRuns(t *testing.T) {
	self, _ := os.Executable()
	t.Chdir(filepath.Dir(self))
	p, err := New([]string{filepath.Base(self), "act", "files", "none"}, Options{TimeLimit: patient, Files: true})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if output, err := p.Run(t.Context(), "42"); err != nil || !strings.HasPrefix(string(output), "42") {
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
		p, err := New([]string{c.name}, Options{TimeLimit: patient})
		if err == nil {
			ctx, solution := p.Solution(t.Context())
			_, _ = solution(ctx, 0, "")
			err = context.Cause(ctx)
		}
		if _, ok := errors.AsType[StartError](err); !ok || !strings.Contains(err.Error(), c.want.En) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want.En)
		}
	}
}

func TestExitsInPlainWords(t *testing.T) {
	for want, got := range map[string]words.Message{
		"exit status 0xC0000005 (access violation": explainStatus(3221225477),
		"exit status 0xC00000FD (stack overflow":   explainStatus(3221225725),
		"exit status 0xC0000135 (a missing DLL":    explainStatus(3221225781),
		"exit status 0xC0000094 (division by zero": explainStatus(3221225620),
		"exit status 0xC0001234":                   explainStatus(0xC0001234),
		"exit status 3":                            explainStatus(3),
		"signal SIGSEGV (segmentation fault":       explainSignal("SIGSEGV"),
		"signal SIGUSR1":                           explainSignal("SIGUSR1"),
	} {
		if !strings.HasPrefix(got.Error(), want) {
			t.Errorf("got %q, want %q", got.Error(), want)
		}
	}
}
