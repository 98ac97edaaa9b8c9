package clang

import "slices"

// clearArray turns "a[n] = {7};" into "a[n];", a memset and "a[0] = 7;". The size is at i.
func (s source) clearArray(i int) bool {
	isDeclared := func(i int) bool {
		return isName(s.word(i)) && s.is(i+1, "[") && (isName(s.word(i-1)) || s.is(i-1, ",", ">", "*"))
	}
	for i > 0 && !isDeclared(i) {
		i--
	}
	if i <= 0 {
		return false
	}
	first, element := i+1, s[i].text
	for s.is(first, "[") {
		first, element = s.closing(first)+1, element+"[0]"
	}
	last := first
	if s.is(first, "=") {
		last++
	}
	if !s.is(last, "{", `""`) || s[last].text == "" {
		return false
	}
	initialiser := span{last, s.closing(last)}
	last = initialiser.last
	value, ok := s.firstValue(initialiser)
	if !ok {
		return false
	}
	end := last
	for k := first; k <= last; k++ {
		s[k].text = ""
	}
	for end < len(s)-1 && !s.is(end, ";") {
		end = s.closing(end + 1)
	}
	s[end].text += " __builtin_memset(" + s[i].text + ", 0, sizeof " + s[i].text + ");"
	if value != "" {
		s[end].text += " " + element + " = " + value + ";"
	}
	return true
}

// firstValue reads an initialiser that has zeros but for its first value, which is "" if it is zero too.
func (s source) firstValue(at span) (value string, ok bool) {
	isFirst := true
	for k := at.first; k <= at.last; k++ {
		switch {
		case s.is(k, "{", "}"):
		case s.is(k, ","):
			isFirst = false
		case s.is(k, "0", "false", `""`) && (!isFirst || value == "" && s.is(k+1, ",", "}", ";")):
		case !isFirst:
			return "", false
		case s[k].lead == "": // the signs of << must stay together
			value += s[k].text
		default:
			value += " " + s[k].text
		}
	}
	return value, true
}

// halfCleared returns the line of an "a[n][m] = {0}", or 0. If m is no constant, GCC
// sets only the first element of the first row, and clears the other rows.
func (s source) halfCleared() int {
	isVariable := func(t token) bool {
		return isName(t.word) && max(s.find("define", t.word), s.find("const", "int", t.word), s.find("constexpr", "int", t.word)) < 0
	}
	for i := range s {
		if !s.is(i, "]") || !s.is(i+1, "[") {
			continue
		}
		end := s.closing(i + 1)
		open := end + 1
		if s.is(open, "=") {
			open++
		}
		if s.is(open, "{") && s[open].text == "" && !s.is(open+1, "}") && slices.ContainsFunc(s[i:end], isVariable) {
			return s[i].line
		}
	}
	return 0
}
