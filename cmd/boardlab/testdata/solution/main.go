// Solution is a contestant's program, right or wrong as its arguments say:
//
//	solution columns|tetromino|lines [BUG]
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
	if bug == "files" {
		in, _ = os.Open("input.txt")
		out, _ = os.Create("output.txt")
	}
	text, _ := io.ReadAll(in)
	tokens := strings.Fields(string(text))
	if len(tokens) == 0 {
		return
	}

	var answer []int
	switch os.Args[1] {
	case "columns":
		answer = columns(tokens)
	case "tetromino":
		answer = tetromino(tokens[2:])
	case "lines":
		answer = lines(tokens)
	}
	line := ""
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
	case "chatty":
		return "\x1b[2JAnswer: " + line
	case "crash":
		os.Stderr.WriteString("\x1b[31mindex out of range\n")
		os.Exit(7)
	case "hang":
		time.Sleep(time.Minute)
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
