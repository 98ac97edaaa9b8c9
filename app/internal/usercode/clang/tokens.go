package clang

import (
	"regexp"
	"slices"
	"strings"
)

// A token is one word, number, literal or sign of a source.
type token struct {
	lead      string // the white space and comments before it
	word      string // as the user wrote it
	text      string // as it will be compiled; it never gains a line
	line      int
	directive string // such as "define", for each token of a line that starts with #
}

// A source is its tokens, the last of which is empty. No macro is expanded.
type source []token

var (
	gap     = regexp.MustCompile(`^(?:\s|\\\r?\n|//(?:\\\r?\n|[^\n])*|/\*(?s:.*?)\*/)*`)
	lexeme  = regexp.MustCompile(`^(?:R"\((?s:.*?)\)"|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)*'|\.?\d(?:[eEpP][+-]|'?\w|\.)*|[\pL_]+[\pL\w]*|::|->|\+\+|--|##|(?s:.))`)
	header  = regexp.MustCompile(`^<[^>\n]*>`)
	spliced = strings.NewReplacer("\\\n", "", "\\\r\n", "")
)

func scan(text string) (s source) {
	line, directive := 1, ""
	for {
		lead := gap.FindString(text)
		text = text[len(lead):]
		if len(s) == 0 || strings.Contains(spliced.Replace(lead), "\n") {
			directive = ""
			if strings.HasPrefix(text, "#") {
				directive = lexeme.FindString(strings.TrimLeft(text[1:], " \t"))
			}
		}
		word := lexeme.FindString(text)
		if directive == "include" && header.MatchString(text) {
			word = header.FindString(text)
		}
		line += strings.Count(lead, "\n")
		s = append(s, token{lead, word, word, line, directive})
		if word == "" {
			return s
		}
		line += strings.Count(word, "\n")
		text = text[len(word):]
	}
}

func (s source) String() string {
	var text strings.Builder
	for _, t := range s {
		text.WriteString(t.lead + t.text)
	}
	return text.String()
}

// word returns "" outside the source.
func (s source) word(i int) string {
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i].word
}

// is reports whether the token at i is any of the words.
func (s source) is(i int, words ...string) bool { return slices.Contains(words, s.word(i)) }

// find returns the first place where the words stand in a row, or -1.
func (s source) find(words ...string) int {
next:
	for i := range s {
		for k, word := range words {
			if s.word(i+k) != word {
				continue next
			}
		}
		return i
	}
	return -1
}

// lineOf returns the first line with any of the words, or 0.
func (s source) lineOf(words ...string) int {
	for i, t := range s {
		if s.is(i, words...) {
			return t.line
		}
	}
	return 0
}

// closing returns the place of the bracket that closes the one at i, or the end.
func (s source) closing(i int) int {
	for depth := 0; i < len(s)-1; i++ {
		switch s[i].word {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth <= 0 {
			break
		}
	}
	return i
}

// A span is the first and the last place of some tokens.
type span struct{ first, last int }

// arguments splits the call whose bracket is at open.
func (s source) arguments(open int) (all []span) {
	first, end := open+1, s.closing(open)
	for i := first; i < end; i = s.closing(i) + 1 {
		if s[i].word == "," {
			all, first = append(all, span{first, i - 1}), i+1
		}
	}
	return append(all, span{first, end - 1})
}

func (s source) wrap(at span, before, after string) {
	s[at.first].text = before + s[at.first].text
	s[at.last].text += after
}

// isMember reports whether the name at i follows an object, or a class other than std.
func (s source) isMember(i int) bool {
	return s.is(i-1, ".", "->") || s.is(i-1, "::") && !s.is(i-2, "std") && (isName(s.word(i-2)) || s.is(i-2, ">"))
}

// at returns the place of the token that clang names by a line and a column of String, or -1.
func (s source) at(line, column int) int {
	reached := 1
	advance := func(text string) {
		if end := strings.LastIndexByte(text, '\n'); end >= 0 {
			reached = len(text) - end
		} else {
			reached += len(text)
		}
	}
	for i, t := range s {
		advance(t.lead)
		if advance(t.text); t.line == line && column < reached {
			return i
		}
	}
	return -1
}

func isName(word string) bool {
	return word != "" && word != "return" && (word[0] == '_' || 'a' <= word[0]|0x20 && word[0]|0x20 <= 'z')
}
