// Solution is a contestant's program, right or wrong as its arguments say:
//
//	solution columns|tetromino|lines|puyo|mooyo [BUG [MARKER]]
//
// It is written from the statements, and shares no code with Boardlab.
package main

import (
	"io"
	"os"
	"strconv"
	"strings"
	"time"
)

var bug string

func main() {
	if len(os.Args) > 2 {
		bug = os.Args[2]
	}
	in, out := os.Stdin, os.Stdout
	switch bug {
	case "files", "file-in", "file-out":
		input, output := "input.txt", "output.txt"
		if os.Args[1] == "mooyo" {
			input, output = "mooyomooyo.in", "mooyomooyo.out"
		}
		if bug != "file-out" {
			in, _ = os.Open(input)
		}
		if bug != "file-in" && in != nil {
			out, _ = os.Create(output)
		}
	case "answer-elsewhere":
		out, _ = os.Create("result.txt")
	case "debug-file":
		os.WriteFile("debug_output.txt", []byte("7"), 0o600)
	case "named-files":
		in, _ = os.Open("tetris.in")
		out, _ = os.Create("tetris.out")
	case "named-input":
		in, _ = os.Open("tetris.in")
	}
	text, _ := io.ReadAll(in)
	tokens := strings.Fields(string(text))
	if len(tokens) == 0 {
		return
	}

	if bug == "debug-prints" {
		os.Stderr.WriteString("read " + strconv.Itoa(len(tokens)) + " tokens\n")
		bug = "no-cascade"
	}

	var answer []int
	line := ""
	switch os.Args[1] {
	case "columns":
		answer = columns(tokens)
	case "tetromino":
		answer = tetromino(tokens[2:])
	case "lines":
		answer = lines(tokens)
	case "puyo":
		answer = puyo(tokens)
	case "mooyo":
		line = mooyo(tokens)
	}
	for _, n := range answer {
		line += strconv.Itoa(n) + " "
	}
	out.WriteString(misprint(line + "\n"))
}

// misprint has the bugs that any puzzle's solution can have.
func misprint(line string) string {
	switch bug {
	case "utf-16":
		return "\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00"
	case "zeros":
		return strings.Repeat("0 ", len(strings.Fields(line)))
	case "chatty":
		return "\x1b[2JAnswer: " + line
	case "crash":
		os.Stderr.WriteString("\x1b[31mindex out of range\n")
		os.Exit(7)
	case "nul":
		return line + "\x00"
	case "trailing-space":
		return strings.ReplaceAll(line, "\n", " \n")
	case "spins":
		for {
		}
	case "hang":
		time.Sleep(time.Hour)
	case "eats-memory":
		eaten := strings.Repeat("x", 200<<20)
		time.Sleep(time.Hour)
		return eaten
	case "fails-once":
		if os.Mkdir(os.Args[3], 0o700) == nil {
			return "oops"
		}
	case "flood":
		for {
			os.Stdout.WriteString(strings.Repeat(line, 1000))
		}
	}
	return line
}

// pick returns wrong if the program has that bug.
func pick[T any](name string, wrong, right T) T {
	if bug == name {
		return wrong
	}
	return right
}
