package clang

import (
	"slices"
	"strings"
)

// mainAt returns the place of main's name in its definition, or -1.
func (s source) mainAt() int {
	for i, t := range s {
		if t.word == "main" && t.directive == "" && s.is(i+1, "(") && s.is(s.closing(i+1)+1, "{") {
			return i
		}
	}
	return -1
}

// typeMain gives a bare main() its type, as GCC does. "signed" outlasts "#define int long long".
func (s source) typeMain() {
	if i := s.mainAt(); i == 0 || i > 0 && (s.is(i-1, ";", "}") || s[i-1].directive != "") {
		s[i].text = "signed " + s[i].text
	}
}

// wrapOddMain calls a main such as main(i) from a proper one. WebAssembly traps
// on a call with other types than the function has.
func (s source) wrapOddMain(cpp bool) {
	i := s.mainAt()
	if i < 0 {
		return
	}
	var parameters []span
	if !s.is(i+2, ")", "void") {
		parameters = s.arguments(i + 1)
	}
	isUsual := len(parameters) == 0 || len(parameters) == 2 && parameters[1].first != parameters[1].last
	status := ""
	if s.is(i-1, "void") && !cpp {
		status = ", 1" // it is rubbish at a judge, unless the program calls exit
	} else if isUsual || s.is(i-1, "void") {
		return
	}
	arguments := append([]string{"__count", "__words"}, slices.Repeat([]string{"0"}, len(parameters))...)[:len(parameters)]
	call := "main" + hiddenSuffix + "(" + strings.Join(arguments, ", ") + ")"
	s.hide("main")
	end := s.closing(s.closing(i+1) + 1)
	s[end].text = "return 0; } signed main(signed __count, char **__words) { return " + call + status + "; " + s[end].text
}
