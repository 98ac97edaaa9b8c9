package stress

import (
	"strconv"
	"strings"

	"boardlab/app/internal/usercode/protocol"
)

// compile compiles a source. Where clang refuses what GCC or Visual C++ takes,
// it mends a copy and tries again.
func compile(source protocol.Source, call func(request) reply) reply {
	const attempts = 5
	req := request{Do: "compile", Source: source.Text, Language: source.Language}
	if source.Language != protocol.Python {
		if !strings.Contains(source.Text, "main") { // it would link, and then trap
			return reply{End: endCompile, Detail: "undefined symbol: main"}
		}
		req.Source = strings.Replace(req.Source, "void main(", "int main(", 1)
	}
	r := call(req)
	for range attempts - 1 {
		if r.End != endCompile || source.Language == protocol.Python || !mend(&req, diagnostics(r.Stderr)) {
			break
		}
		r = call(req)
	}
	// C++ that includes only C's headers is guessed to be C.
	if r.End == endCompile && source.Language == protocol.C && !source.Chosen {
		if asCpp := compile(protocol.Source{Text: source.Text, Language: protocol.Cpp}, call); asCpp.End != endCompile {
			return asCpp
		}
	}
	return r
}

// A diagnostic is one of clang's errors.
type diagnostic struct {
	line int // of the solution; 0 if it names none
	text string
}

// diagnostics reads clang's messages. An error inside the library gets the line
// of the first note after it that lies in the solution.
func diagnostics(messages string) (errors []diagnostic) {
	for message := range strings.Lines(messages) {
		line := lineOf(message)
		head, text, isError := strings.Cut(strings.TrimSpace(message), "error: ")
		switch last := len(errors) - 1; {
		case isError && !strings.Contains(head, "|") && !strings.HasPrefix(text, "too many errors"): // "|" quotes the source
			errors = append(errors, diagnostic{line, text})
		case last >= 0 && errors[last].line == 0:
			errors[last].line = line
		}
	}
	return errors
}

// lineOf returns the solution's line that one of clang's messages starts with, or 0.
func lineOf(message string) (line int) {
	if place := strings.Split(message, ":"); len(place) > 2 && strings.HasPrefix(message, "solution.") {
		line, _ = strconv.Atoi(place[1])
	}
	return line
}

// missingReturns finds the functions that never return their value. They work
// here, as in Visual C++, but crash under GCC.
func missingReturns(messages string) (warnings []warning) {
	for message := range strings.Lines(messages) {
		if strings.Contains(message, "does not return a value [") {
			warnings = append(warnings, warning{Kind: "return", Line: lineOf(message)})
		}
	}
	return warnings
}

// quoted returns the first name in quotes.
func (d diagnostic) quoted() string {
	_, rest, _ := strings.Cut(d.text, "'")
	name, _, _ := strings.Cut(rest, "'")
	return name
}

// lacking names what the page's compiler lacks, if that is the cause of the error.
func (d diagnostic) lacking() string {
	switch {
	case strings.HasSuffix(d.text, "file not found"):
		return "<" + d.quoted() + ">"
	case strings.Contains(d.text, "variable-sized object"):
		return "int a[n] = {0}"
	case strings.HasPrefix(d.text, "function signature mismatch: "): // a call that does not match the definition
		return strings.TrimPrefix(d.text, "function signature mismatch: ") + "()"
	case strings.HasPrefix(d.quoted(), "__"), strings.HasPrefix(d.quoted(), "_Find_"): // GCC's own
		return d.quoted()
	case strings.Contains(d.text, "undefined symbol: __"):
		_, symbol, _ := strings.Cut(d.text, "undefined symbol: ")
		return symbol
	}
	for _, name := range []string{"regex", "rlimit", "longjmp", "asm", "WASI"} {
		if strings.Contains(d.text, name) {
			return name
		}
	}
	return ""
}
