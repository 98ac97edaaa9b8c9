package clang

import (
	"regexp"
	"strconv"
	"strings"
)

// A diagnostic is one of clang's errors or warnings.
type diagnostic struct {
	isError      bool
	text         string
	line, column int    // in the solution; 0 if it names no place there
	inLibrary    bool   // whether the place only leads to the error
	spelledAt    [2]int // the line and column in a macro's definition, if it comes from one
	previous     [2]int // the line and column of the declaration that it conflicts with
	isImplicit   bool   // whether that is only a call
}

var messageLine = regexp.MustCompile(`(?m)^(?:(\S+?):(\d+):(\d+): |[\w+-]+: )(?:fatal )?(error|warning|note): (.*)`)

// diagnostics reads clang's messages. An error inside the library gets the place
// of the first note after it that lies in the solution.
func diagnostics(messages string) (errors, warnings []diagnostic) {
	var all []diagnostic
	for _, part := range messageLine.FindAllStringSubmatch(messages, -1) {
		d := diagnostic{isError: part[4] == "error", text: part[5], inLibrary: strings.HasPrefix(part[1], "/usr/")}
		if strings.HasPrefix(part[1], "solution.") {
			d.line, _ = strconv.Atoi(part[2])
			d.column, _ = strconv.Atoi(part[3])
		}
		switch last := len(all) - 1; {
		case part[4] != "note":
			all = append(all, d)
		case last < 0 || d.line == 0:
		case all[last].line == 0:
			all[last].line, all[last].column = d.line, d.column
		case strings.HasPrefix(d.text, "previous "):
			all[last].previous, all[last].isImplicit = [2]int{d.line, d.column}, d.has("implicit")
		case d.has("expanded from macro"):
			all[last].spelledAt = [2]int{d.line, d.column}
		}
	}
	for _, d := range all {
		if !d.isError {
			warnings = append(warnings, d)
		} else if !d.has("too many errors") {
			errors = append(errors, d)
		}
	}
	return errors, warnings
}

func (d diagnostic) has(parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(d.text, part) {
			return true
		}
	}
	return false
}

// name returns the first name in quotes, or the linker's symbol.
func (d diagnostic) name() string {
	for _, lead := range []string{"undefined symbol: ", " mismatch: "} {
		if _, symbol, found := strings.Cut(d.text, lead); found {
			return symbol
		}
	}
	_, rest, _ := strings.Cut(d.text, "'")
	name, _, _ := strings.Cut(rest, "'")
	return name
}

func (d diagnostic) isAmbiguity() bool {
	return strings.HasPrefix(d.text, "reference to ") && d.has("is ambiguous")
}

func (d diagnostic) isRedefinition() bool { return d.has("as different kind of symbol") }
