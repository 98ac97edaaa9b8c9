package paste

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Each method here is given the text from its opening character on, and reports
// whether that was markup of its kind, which it has then consumed.

func (s *scanner) tag(rest string) bool {
	end := strings.IndexAny(rest[1:], "<>") + 1
	if end == 0 || rest[end] != '>' {
		return false
	}
	inside, closes := strings.CutPrefix(rest[1:end], "/")
	name := strings.ToLower(leadingLetters(inside))
	if name == "" && !strings.HasPrefix(inside, "!") && !strings.HasPrefix(inside, "?") {
		return false
	}
	if first, _ := lineEnd(inside); first < len(inside) && !strings.Contains(inside, `="`) && name != "" {
		return false // "i<n", and lines later a ">"
	}
	var gap rune
	switch name {
	case "tr", "table":
		s.inRow, s.inPre, gap = name == "tr" && !closes, false, newline
	case "pre":
		s.inPre, gap = !closes, newline
	case "td", "th":
		gap = wide
	case "br", "div", "p", "li", "h", "hr", "blockquote", "textarea", "title", "button", "section":
		gap = newline
	}
	s.drop(end+1, gap)
	return true
}

func (s *scanner) entity(rest string) bool {
	const longest = 24
	end := strings.IndexByte(head(rest, longest), ';') + 1
	if twice := "&amp;"; strings.HasPrefix(rest, twice) { // escaped twice over
		end += strings.IndexByte(head(rest[len(twice):], longest), ';') + 1
	}
	plain := html.UnescapeString(html.UnescapeString(rest[:end]))
	r, size := utf8.DecodeRuneInString(plain)
	if end == 0 || size != len(plain) {
		return false
	}
	s.take(r, end)
	return true
}

// fence drops the backticks of Markdown, and a language's name after them.
func (s *scanner) fence(rest string) bool {
	after := strings.TrimLeft(rest, "`")
	ticks := len(rest) - len(after)
	end, _ := lineEnd(head(after, 16))
	name := strings.TrimSpace(after[:end])
	isName := len(name) > 0 && leadingLetters(name) == strings.TrimRight(name, "+#") && strings.Trim(name, name[:1]) != ""
	switch {
	case ticks < 3:
		s.drop(ticks, space)
	case isName:
		s.drop(ticks+end, newline)
	default:
		s.drop(ticks, newline)
	}
	return true
}

// colour drops a terminal's colour code.
func (s *scanner) colour(rest string) bool {
	after, ok := strings.CutPrefix(rest, "\x1b[")
	if after, closed := strings.CutPrefix(strings.TrimLeft(after, "0123456789;"), "m"); ok && closed {
		s.drop(len(rest)-len(after), 0)
		return true
	}
	return false
}

// backslash undoes a LaTeX command, or an escape of Markdown or of a string.
func (s *scanner) backslash(rest string) bool {
	after := strings.TrimLeft(rest, `\`)
	slashes := len(rest) - len(after)
	switch r, size := utf8.DecodeRuneInString(after); {
	case slashes == 1 && s.command(after):
	case r == 'r' && strings.HasPrefix(after[1:], rest[:slashes]+"n"):
		s.drop(2*slashes+2, newline)
	case r == 'n', r == 'r':
		s.drop(slashes+1, newline)
	case r == 't':
		s.drop(slashes+1, wide)
	case r == 'u' && s.codePoint(after, slashes):
	case r == '_' && s.isString:
		s.drop(slashes, 0)
	case slashes > 1: // LaTeX ends a row
		s.drop(slashes, newline)
	case r == '"':
		s.drop(2, space)
	case r == '_', r == '.', r == '#':
		s.drop(1, 0)
	case size == 0, isSpace(r), strings.ContainsRune(`,;:!&%$*|'[](){}`, r):
		s.drop(1, space)
	default:
		return false
	}
	return true
}

func (s *scanner) codePoint(after string, slashes int) bool {
	const length = len("u00a0")
	code, err := strconv.ParseUint(head(after, length)[1:], 16, 16)
	if err != nil || len(after) < length {
		return false
	}
	s.take(rune(code), slashes+length)
	return true
}

// command undoes the LaTeX commands that are found in and around examples. Any
// other stays, so that it cannot take a row's letters away with it.
func (s *scanner) command(after string) bool {
	name := leadingLetters(after)
	size := 1 + len(name)
	switch name {
	case "begin", "end":
		s.drop(size+arguments(after[len(name):]), newline)
	case "exmp", "newline", "par", "hline", "cr", "item", "linebreak", "toprule", "midrule", "bottomrule":
		s.drop(size, newline)
	case "texttt", "textbf", "textit", "text", "mathtt", "tt", "ttfamily", "bf", "verb", "noindent", "quad", "qquad",
		"section", "subsection", "times":
		s.drop(size, space)
	case "textunderscore":
		s.put('_')
		s.drop(size, 0)
	case "ldots", "dots":
		s.spell("...")
		s.drop(size, 0)
	default:
		return false
	}
	return true
}

// arguments measures the groups in braces with which the text starts.
func arguments(text string) (size int) {
	for strings.HasPrefix(text[size:], "{") {
		end := strings.IndexAny(text[size+1:], "{}\n") + 1
		if end == 0 || text[size+end] != '}' {
			break
		}
		size += end + 1
	}
	return size
}
