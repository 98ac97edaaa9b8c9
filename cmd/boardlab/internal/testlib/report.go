// Package testlib writes the files that judges expect from a checker or a
// validator built on testlib.h.
package testlib

import (
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"boardlab/solver/judge"
)

var outcomes = map[judge.Status]string{
	judge.OK:          "accepted",
	judge.WrongAnswer: "wrong-answer",
	judge.WrongFormat: "presentation-error",
	judge.Fail:        "fail",
}

// XMLReport is the report that -appes asks for. The message starts with the
// verdict's words, which give way to the outcome.
func XMLReport(status judge.Status, message string) string {
	var text strings.Builder
	_ = xml.EscapeText(&text, []byte(strings.TrimSpace(strings.TrimPrefix(message, status.String()+":")))) // a Builder never fails
	return fmt.Sprintf(`<?xml version="1.0" encoding="utf-8"?><result outcome = "%s">%s</result>`+"\n", outcomes[status], text.String())
}

// formats matches the start of an XML report, an overview or a markup.
var formats = regexp.MustCompile(`^(<\?xml[^>]*><result|"\w+":( m..-value-hit|\n)|MU.\x01)`)

// MayReplace reports whether a path holds nothing, or only what an earlier call wrote.
// Where testlib expects the report, ejudge passes a test's info file.
func MayReplace(path string) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return true
	case strings.EqualFold(filepath.Ext(path), ".inf"): // even an empty one
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 64))
	return err == nil && (len(start) == 0 || formats.Match(start) || isPlainReport(string(start)))
}

func isPlainReport(start string) bool {
	for status := range outcomes {
		if strings.HasPrefix(start, status.String()+": ") {
			return true
		}
	}
	return false
}
