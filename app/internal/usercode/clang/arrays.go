package clang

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
	last = s.closing(last)
	value, ok := s.firstValue(span{first, last})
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
		case s.is(k, "=", "{", "}") || value == "" && s.is(k, "0", "false", `""`) && s.is(k+1, ",", "}", ";") || !isFirst && s.is(k, "0"):
		case s.is(k, ","):
			isFirst = false
		case !isFirst:
			return "", false
		default:
			value += s[k].text + " "
		}
	}
	return value, true
}
