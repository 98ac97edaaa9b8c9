package paste

import (
	"encoding/json"
	"errors"
	"strings"

	"boardlab/solver"
)

// isCompanion reports whether the text has the JSON that the browser extension
// Competitive Companion sends.
func isCompanion(text string) bool {
	before, _, found := strings.Cut(text, `"tests"`)
	return found && strings.Contains(before, "{")
}

// readCompanion reads the first test where it stands, escapes and all, so that
// its problems point into the text as pasted.
func readCompanion(text string, alphabets []alphabet) Reading {
	start := strings.IndexByte(text, '{')
	if strings.Count(text, ",") > mostPieces {
		return refuse(text, start, tooMuchData.With(solver.MaxSide))
	}
	var task struct{ Tests []Test }
	if err := json.NewDecoder(strings.NewReader(text[start:])).Decode(&task); err != nil {
		at := len(text)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = start + max(0, int(syntax.Offset)-1)
		}
		return refuse(text, at, badJSON.With())
	}
	input, found := firstInput(text)
	if len(task.Tests) == 0 || !found {
		return refuse(text, start, noTests.With())
	}
	var notice notes
	if len(task.Tests) == 1 {
		notice.add(input.from, onlyTest.With())
	} else {
		notice.add(input.from, firstTest.With(len(task.Tests)))
	}
	p := split(text[:input.to], input.from, alphabets)
	p.markup = span{} // the escapes of JSON
	reading := readPage(text, p, alphabets, notice)
	reading.Expected, reading.Tests = task.Tests[0].Output, nil
	if len(task.Tests) > 1 {
		reading.Tests = task.Tests
	}
	return reading
}

// firstInput finds the inside of the string that is the first test's input.
func firstInput(text string) (inside span, found bool) {
	_, rest, _ := strings.Cut(text, `"tests"`)
	_, rest, _ = strings.Cut(rest, `"input"`)
	rest = strings.TrimLeft(rest, ": \t\r\n")
	var value json.RawMessage
	if json.NewDecoder(strings.NewReader(rest)).Decode(&value) != nil || value[0] != '"' {
		return span{}, false
	}
	at := len(text) - len(rest)
	return span{at + 1, at + len(value) - 1}, true
}
