package program

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"boardlab/solver"
)

// patient is a time limit that no busy machine reaches.
const patient = time.Minute

const inputFile, outputFile = "tetris.in", "tetris.out"

func limited(processor time.Duration, memory int64) Options {
	return Options{Judge: solver.Judge{Time: processor, Memory: memory}}
}

var (
	roomy     = limited(patient, 1<<30)
	withFiles = Options{Judge: solver.Judge{Time: patient, Memory: 1 << 30, InputFile: inputFile, OutputFile: outputFile}, NeedsFile: true}
)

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
	case "measures":
		info, _ := os.Stdin.Stat()
		fmt.Print(info.Size(), os.Getenv("PYTHONUNBUFFERED"))
	case "deaf":
		fmt.Print("42")
	case "crash":
		for i := range 5000 {
			fmt.Fprintln(os.Stderr, "line", i)
		}
		os.Exit(7)
	case "hang":
		for _, started := range args {
			_ = os.WriteFile(started, []byte("yes"), 0o600)
		}
		time.Sleep(2 * patient)
	case "spins":
		for start := time.Now(); time.Since(start) < 2*patient; {
			runtime.Gosched()
		}
	case "child-spins":
		_ = exec.Command(os.Args[0], "act", "spins").Run()
	case "eats-memory":
		eaten := bytes.Repeat([]byte{1}, 200<<20)
		time.Sleep(2 * patient)
		runtime.KeepAlive(eaten)
	case "eats-memory-briefly": // just over the limit, and gone before the next look
		limit, _ := strconv.Atoi(args[0])
		runtime.KeepAlive(bytes.Repeat([]byte{1}, limit+1<<20))
	case "reserves-memory":
		untouched := make([]byte, 2<<30)
		time.Sleep(5 * watchInterval)
		runtime.KeepAlive(untouched)
	case "child-eats-memory":
		_ = exec.Command(os.Args[0], "act", "eats-memory").Run()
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
	t.Cleanup(p.Close)
	return p
}
