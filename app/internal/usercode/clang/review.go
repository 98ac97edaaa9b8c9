package clang

import (
	"regexp"
	"strings"
)

// review looks for what compiles, but runs otherwise at a judge than here.
func (b *build) review(warnings []diagnostic) Result {
	r, s := Result{Unit: b.unit}, b.source
	for _, d := range warnings {
		switch {
		case d.has("-Winfinite-recursion"):
			r.Recurses = true
		case d.has("does not return a value [") && !b.cpp:
			r.Warnings = append(r.Warnings, Remark{noValue.With(), d.line})
		case d.has("[-Wuninitialized]"):
			r.Warnings = append(r.Warnings, Remark{unset.With(plain(d.name())), d.line})
		case s.scansTooWide(d):
			r.Doubts = append(r.Doubts, Remark{wideScan.With(s.word(s.at(d.line, d.column) + 1)), d.line})
		}
	}
	if i := s.find("void", "main"); i >= 0 && s.lineOf("exit") == 0 {
		r.Errors = append(r.Errors, Remark{voidMain.With(), s[i].line})
	}
	if line := s.halfCleared(); line > 0 {
		r.Warnings = append(r.Warnings, Remark{halfCleared.With(), line})
	}
	if line := s.narrowPointers(); line > 0 {
		r.Doubts = append(r.Doubts, Remark{pointerSize.With(), line})
	}
	if line := s.mixesStreams(); line > 0 {
		r.Suspects = append(r.Suspects, Remark{unsynchronised.With(), line})
	}
	for i, t := range s {
		if t.word == "&" && s.is(i-1, "(", ",", "=") && s.is(i+2, "[") {
			r.AddressLines = append(r.AddressLines, t.line)
		}
	}
	return r
}

var (
	scanMismatch = regexp.MustCompile(`^format specifies type '([^']*) \*'.* but the argument has type '(?:.*\(aka ')?([^']*) \*'`)
	widths       = map[string]int{"bool": 1, "_Bool": 1, "char": 1, "short": 2, "int": 4, "float": 4, "long long": 8, "double": 8}
)

// scansTooWide reports whether scanf writes past a lone variable. What lies
// there is the compiler's choice, unlike the next element of an array.
func (s source) scansTooWide(d diagnostic) bool {
	types := scanMismatch.FindStringSubmatch(strings.ReplaceAll(d.text, "unsigned ", ""))
	if types == nil || widths[types[2]] == 0 || widths[types[1]] <= widths[types[2]] {
		return false
	}
	i := s.at(d.line, d.column)
	return s.is(i, "&") && s.is(i+2, ",", ")")
}

// narrowPointers returns the line that allocates pointers by sizeof(int), or 0.
func (s source) narrowPointers() int {
	for i, t := range s {
		if !s.is(i, "malloc", "calloc") || !s.is(i+1, "(") {
			continue
		}
		call := s[i:s.closing(i+1)]
		if call.find("sizeof", "(", "int", ")") < 0 || s.find("define", "int", "long") >= 0 {
			continue
		}
		cast := s.is(i-1, ")") && s.is(i-2, "*") && s.is(i-3, "*")
		if cast || s.is(i-1, "=") && s.find("*", "*", s.word(i-2)) >= 0 {
			return t.line
		}
	}
	return 0
}

// mixesStreams returns the line of a sync_with_stdio(false) in a source that
// uses both kinds of input, or both kinds of output, or else 0.
func (s source) mixesStreams() int {
	call := max(s.find("sync_with_stdio", "(", "false"), s.find("sync_with_stdio", "(", "0"))
	reads := s.find("cin", ">") >= 0 && s.lineOf("scanf", "getchar", "fgets", "gets") > 0
	writes := s.find("cout", "<") >= 0 && s.lineOf("printf", "puts", "putchar") > 0
	if call < 0 || !reads && !writes {
		return 0
	}
	return s[call].line
}
