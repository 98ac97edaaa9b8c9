package clang

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// What is tried on a line after so many refusals. Tokens alone do not tell an array of
// variable length, which no template takes, nor every declaration.
const (
	bySize = iota + 1
	unwatched
)

// Watch compiles a unit again, so that it shows its arrays to web/runners/recorder.js
// after each statement that names one, and before each such condition. It reports
// whether it could.
func Watch(unit Unit, compile Compiler) bool {
	text, refused := unit.Source, map[int]int{}
	for range unwatched + 1 {
		s := scan(text)
		s.watch(refused)
		unit.Source, unit.Watch = s.String(), true
		messages, ok := compile(unit)
		if ok {
			return true
		}
		errors, _ := diagnostics(messages)
		before := maps.Clone(refused)
		for _, d := range errors {
			refused[d.line] = before[d.line] + 1
		}
	}
	return false
}

func (s source) watch(refused map[int]int) {
	isGrid := s.arrays()
	calls := func(at span, line int) (all []string) {
		refusals := max(refused[s[at.first].line], refused[s[at.last].line])
		if refusals >= unwatched {
			return nil
		}
		for i := at.first; i <= at.last; i++ {
			for _, name := range s.paths(i) {
				macro := "__see_flat"
				grid, isArray := isGrid[name]
				if grid && refusals == bySize {
					macro = "__see_sized"
				} else if grid {
					macro = "__see_rows"
				}
				call := fmt.Sprintf(`%s("%s", %d, %[2]s)`, macro, name, line)
				if isArray && !slices.Contains(all, call) {
					all = append(all, call)
				}
			}
		}
		return all
	}
	statements, conditions := s.statements()
	for _, at := range statements {
		if all := calls(at, s[at.first].line); len(all) > 0 {
			s.wrap(at, "(void)(", "), "+strings.Join(all, ", "))
		}
	}
	mayBeConstant := s.lineOf("constexpr") > 0 // then a call would not compile
	for _, at := range conditions {
		line := s[at.first].line
		compares := slices.ContainsFunc(s[at.first:at.last+1], func(t token) bool { return t.word == "<" || t.word == ">" })
		if all := calls(at, 0); len(all) > 0 {
			s.wrap(at, fmt.Sprintf("%s, __boardlab_tested(%d, 0), ", strings.Join(all, ", "), line), "")
		} else if compares && s.is(at.first-2, "if") && !mayBeConstant && refused[line] == 0 {
			s.wrap(at, fmt.Sprintf("__boardlab_tested(%d, 1), ", line), "")
		}
	}
}

// arrays returns the names that may be a board, and whether each has rows. A flat
// board is told from other arrays by an index such as [r * 6 + c].
func (s source) arrays() map[string]bool {
	isGrid := map[string]bool{}
	for i := range s {
		paths := s.paths(i)
		open := i + 2*len(paths) - 1
		if len(paths) == 0 || !s.is(open, "[") {
			continue
		}
		name, end := paths[len(paths)-1], s.closing(open)
		multiplies := slices.ContainsFunc(s[open:end], func(t token) bool { return t.word == "*" })
		if hasRows := s.is(end+1, "["); hasRows || multiplies {
			isGrid[name] = isGrid[name] || hasRows
		}
	}
	return isGrid
}

// paths returns "a" and "a.b" for the a of a.b, and nothing for what is no variable.
func (s source) paths(i int) (all []string) {
	if !isName(s.word(i)) || s.isMember(i) || s.is(i, "new") || s.is(i-1, "new") {
		return nil
	}
	for path := s.word(i); ; i += 2 {
		if all = append(all, path); !s.is(i+1, ".", "->") || !isName(s.word(i+2)) {
			return all
		}
		path += s.word(i+1) + s.word(i+2)
	}
}

// statements returns the statements and the conditions that are expressions.
func (s source) statements() (statements, conditions []span) {
	for i, depth := 0, 0; i < len(s)-1; {
		end := s.closing(i + 1)
		switch hasBrackets := s.is(i+1, "("); {
		case s[i].directive != "" || s.is(i, ";", "else", "do"):
			i++
		case s.is(i, "{"):
			i, depth = i+1, depth+1
		case s.is(i, "}"):
			i, depth = i+1, depth-1
		case s.is(i, "if", "while") && hasBrackets:
			if at := (span{i + 2, end - 1}); !isName(s.word(i+2)) || !s.declares(at) {
				conditions = append(conditions, at)
			}
			i = end + 1
		case hasBrackets && (s.is(i, "for", "switch") || isName(s.word(i)) && isName(s.word(end+1))): // the last is a macro, as in FOR(i, n)
			i = end + 1
		default:
			at := span{i, i}
			for at.last = s.closing(i); at.last < len(s)-2 && !s.is(at.last+1, ";", "{", "}"); {
				at.last = s.closing(at.last + 1)
			}
			if i = at.last + 1; depth > 0 && s.is(i, ";") && s.mayWrite(at) {
				statements = append(statements, at)
			}
		}
	}
	return statements, conditions
}

func (s source) mayWrite(at span) bool {
	startsWell := s.is(at.first, "(", "*", "++", "--") || isName(s.word(at.first)) && !s.declares(at)
	acts := slices.ContainsFunc(s[at.first:at.last+1], func(t token) bool { return slices.Contains([]string{"=", "(", ">", "++", "--"}, t.word) })
	return startsWell && acts && !s.is(at.first, "case", "default", "throw", "delete")
}

// declares reports whether some tokens start with a type, or with a label.
func (s source) declares(at span) bool {
	i := at.first + 1
	for s.is(i, "::") {
		i += 2
	}
	isCondition := s.is(at.first-1, "(")
	return isName(s.word(i)) && !s.is(i, "and", "or") || !isCondition && s.is(i, "<", "*", "&", ":") && !s.is(i+1, "<", "=")
}
