package clang

import (
	_ "embed"
	"strings"
)

// Every C++ source is compiled with the whole library, which is precompiled. So
// the names that its own #include lines would not declare under GCC are renamed.
// A variable of that name is then no conflict, and a call is an error.

//go:generate sh -c "go run ./internal/gccnames > gccnames.txt"
//go:embed gccnames.txt
var gccNames string

// declaredBy gives the headers that declare a name, smallest first. One that
// does so only under some standards ends in "?".
var declaredBy, knownHeaders = readNames()

func readNames() (declaredBy map[string][]string, headers map[string]bool) {
	declaredBy, headers = map[string][]string{}, map[string]bool{}
	for line := range strings.Lines(gccNames) {
		if names, list, _ := strings.Cut(line, ": "); !strings.HasPrefix(line, "#") {
			declaring := strings.Fields(list)
			for _, header := range declaring {
				headers[header] = true
			}
			for name := range strings.FieldsSeq(names) {
				declaredBy[name] = declaring
			}
		}
	}
	return declaredBy, headers
}

// hiddenSuffix is what a renamed name ends in.
const hiddenSuffix = "__own"

// A visibility says under which standards GCC declares a name.
type visibility int

const (
	never visibility = iota
	sometimes
	always
)

// includes holds a source's headers, each with the most that it can declare.
type includes map[string]visibility

// otherHeader stands for any that the table lacks.
const otherHeader = "*"

func (s source) includes() includes {
	found, conditions := includes{}, 0
	for i, t := range s {
		switch {
		case !s.is(i-1, "#"):
		case s.is(i, "if", "ifdef", "ifndef"):
			conditions++
		case t.word == "endif":
			conditions--
		case t.word == "include":
			name := strings.Trim(s.word(i+1), `<>"`)
			if !knownHeaders[name] {
				name = otherHeader
			}
			if found[name] = max(found[name], sometimes); conditions == 0 {
				found[name] = always
			}
		}
	}
	return found
}

func (in includes) visibility(name string) (v visibility) {
	headers, known := declaredBy[name]
	if !known || in[otherHeader] != never {
		v = sometimes
	}
	for _, header := range headers {
		if header, doubtful := strings.CutSuffix(header, "?"); doubtful {
			v = max(v, min(in[header], sometimes))
		} else {
			v = max(v, in[header])
		}
	}
	return v
}

// hideUndeclared spares what is a member anywhere, and what the library looks up by name.
func (s source) hideUndeclared(in includes) {
	spared := map[string]bool{"std": true, "begin": true, "end": true, "swap": true, "get": true, "iterator": true, "linux": true, "unix": true}
	for i, t := range s {
		spared[t.word] = spared[t.word] || s.isMember(i)
	}
	for _, t := range s {
		if !spared[t.word] && in.visibility(t.word) == never && widened[t.word] == "" {
			s.hide(t.word)
			spared[t.word] = true
		}
	}
}

// hide renames a name everywhere, and reports whether it had not been.
func (s source) hide(name string) (changed bool) {
	for i, t := range s {
		if t.word == name && t.directive != "pragma" && !strings.Contains(t.text, hiddenSuffix) {
			s[i].text, changed = strings.Replace(t.text, name, name+hiddenSuffix, 1), true
		}
	}
	return changed
}

// headerFor returns the header to include for a name.
func headerFor(name string) string {
	headers := declaredBy[name]
	for _, header := range headers {
		if header == name || "c"+strings.TrimSuffix(headers[0], ".h") == header {
			return header
		}
	}
	return strings.TrimSuffix(headers[0], "?")
}
