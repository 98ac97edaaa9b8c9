package clang

import (
	"slices"
	"strings"
)

// mend changes the build so that clang may take what GCC takes under some
// standard, and reports whether it could.
func (b *build) mend(errors []diagnostic) (changed bool) {
	before, compiled := b.unit, slices.Clone(b.source) // a mend moves the columns after it
	for _, d := range errors {
		conflicts := b.cpp && b.includes.visibility(d.name()) == always
		switch {
		case d.isAmbiguity() && !conflicts:
			changed = b.source.makeGlobal(d.name(), compiled.at(d.spelledAt[0], d.spelledAt[1]), compiled.at(d.line, d.column)) || changed
		case d.isRedefinition() && b.cpp && !conflicts:
			changed = b.source.hide(d.name()) || changed
		case d.has("variable-sized object") && b.cpp:
			changed = b.source.clearArray(compiled.at(d.line, d.column)) || changed
		case b.cpp && d.has("constant expression", "variable length array declaration") && b.source.foldMaths():
			changed = true
		case b.cpp && d.previous[0] > 0 && d.has("redefinition of", "cannot be redeclared", "cannot be overloaded"):
			first, second := compiled.at(d.previous[0], d.previous[1]), compiled.at(d.line, d.column)
			changed = b.source.narrow(first) || changed
			changed = b.source.narrow(second) || changed
		case b.cpp && b.source.needsCpp20(d):
			b.unit.Standard = "gnu++23"
		case d.has("symbol type mismatch"), d.has("signature mismatch") && b.source.defines(d.name()): // a name that the library uses inside
			changed = b.source.hide(d.name()) || changed
		case b.cpp:
		case d.has("signature mismatch"): // a function of the library, called with no declaration
			b.unit.AllHeaders = true
		case d.has("conflicting types") && d.isImplicit && b.source.unvoid(compiled.at(d.line, d.column)):
			changed = true
		case d.isRedefinition(), d.has("conflicting types"): // with a name that standard C leaves free, such as y1
			b.unit.Standard = "c17"
		case d.name() == "bool" || d.name() == "true" || d.name() == "false":
			b.unit.Standard = "gnu23"
		}
	}
	return changed || b.unit != before
}

// defines reports whether the source has a body for a function.
func (s source) defines(name string) bool {
	for i := range s {
		if s.is(i, name) && s.is(i+1, "(") && s.is(s.closing(i+1)+1, "{") {
			return true
		}
	}
	return false
}

// makeGlobal writes ::name, which means the solution's own name and not that of std.
func (s source) makeGlobal(name string, places ...int) bool {
	for _, i := range places {
		if s.is(i, name) && !strings.Contains(s[i].text, "::") {
			s[i].text = strings.Replace(s[i].text, name, " ::"+name, 1)
			return true
		}
	}
	return false
}

// foldMaths calls the functions of folded.h, which may be used in constants.
func (s source) foldMaths() (changed bool) {
	folded := strings.Fields("exp log log2 log10 pow sqrt atan acos abs floor ceil")
	for i, t := range s {
		name, isLong := t.word, !slices.Contains(folded, t.word)
		if isLong {
			name = strings.TrimSuffix(name, "l")
		}
		if t.text != t.word || !slices.Contains(folded, name) || !s.is(i+1, "(") || s.isMember(i) || s.defines(t.word) {
			continue
		}
		if s[i].text, changed = "__folded_"+name, true; isLong {
			s[i].text += "<__extended>"
		}
		if s.is(i-2, "std") {
			s[i-2].text = ""
		}
	}
	return changed
}

// narrow leaves the longs of the declaration at i in 32 bits, so that it differs from
// its twin for long long. The twin then serves both.
func (s source) narrow(i int) (changed bool) {
	for ; i >= 0 && !s.is(i, "{", ";", ""); i++ {
		text, ok := map[string]string{"int64_t": "long", "uint64_t": "unsigned long"}[s[i].word]
		if !ok {
			text = s[i].word
		}
		if (ok || s.is(i, "long", "size_t")) && s[i].text != text {
			s[i].text, changed = text, true
		}
	}
	return changed
}

// unvoid lets a void function of C be called above its definition, as GCC does.
func (s source) unvoid(i int) bool {
	body := s.closing(i+1) + 1
	if !s.is(i-1, "void") || s[i-1].text != "void" || !s.is(body, "{") {
		return false
	}
	end := s.closing(body)
	s[i-1].text, s[end].text = "int ", "return 0; "+s[end].text
	return true
}

// needsCpp20 guesses, as a build with no precompiled header is too slow to try for every typo.
func (s source) needsCpp20(d diagnostic) bool {
	newNames := strings.Fields(`ranges views span format print println ssize popcount countr_zero countl_zero bit_width erase erase_if
		contains starts_with ends_with midpoint numbers concept requires consteval`)
	for i, t := range s {
		if t.line == d.line && (s.is(i, newNames...) || s.is(i, "<") && s.is(i+1, "=") && s.is(i+2, ">")) {
			return true
		}
	}
	return d.has("'auto' not allowed", "C++2", "explicit object") || d.inLibrary && s.lineOf("emplace_back", "emplace") > 0
}
