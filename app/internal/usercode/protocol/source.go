package protocol

import "strings"

// MaxSource is the most bytes of source code, four times what judges usually take.
const MaxSource = 256 << 10

// A Source is a solution's code.
type Source struct {
	Text     string
	Language Language
	Chosen   bool // whether the user set the language
}

// SameProgram reports whether a verdict on one source holds for the other.
func (s Source) SameProgram(other Source) bool {
	return s.Text == other.Text && s.Language == other.Language
}

// With returns the source with other text. The language follows the guess, but
// a choice stands until the text looks like another language than it did.
func (s Source) With(text string) Source {
	before, after := guess(s.Text), guess(text)
	s.Text = text
	if after != "" && after != before && (!s.Chosen || s.Language != Cpp || after != C) {
		s.Language, s.Chosen = after, s.Chosen && after == s.Language
	}
	return s
}

// guess returns "" where it cannot tell.
func guess(text string) Language {
	marked := func(l Language) bool { return HasAny(text, l.Spec().Marks...) }
	switch {
	case Foreign(text) != "":
		return ""
	case marked(C) && marked(Cpp):
		return Cpp
	case marked(C):
		return C
	case marked(Python):
		return Python
	case strings.Contains(text, "main("): // golfed, with no #include
		return C
	}
	return ""
}

// Foreign names the language of a text, if it is one that the page cannot run.
func Foreign(text string) string {
	switch lower := strings.ToLower(text); {
	case strings.Contains(text, "#include"):
	case HasAny(text, "using System", "Console.Read"):
		return "C#"
	case strings.Contains(text, "fun main("):
		return "Kotlin"
	case HasAny(text, "static void main", "import java."):
		return "Java"
	case strings.Contains(text, "func main("):
		return "Go"
	case strings.Contains(text, "fn main("):
		return "Rust"
	case strings.Contains(text, "console.log("):
		return "JavaScript"
	case strings.Contains(lower, "begin") && strings.HasSuffix(strings.TrimSpace(lower), "end."):
		return "Pascal"
	}
	return ""
}

// IsSource reports whether a text is a program. A statement that quotes some
// code is not, and a program with a test in its comments is.
func IsSource(text string) bool {
	text = text[:min(len(text), MaxSource)] // a log may be far longer
	if guess(text) == "" && Foreign(text) == "" {
		return false
	}
	code, prose := 0, 0
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "" || strings.ContainsAny(line[:1], "/*") || strings.HasPrefix(line, "# "):
		case strings.ContainsAny(line[len(line)-1:], ";{})]") || HasAny(line, "=", "#include", "):", "import "):
			code++
		case strings.Count(line, " ") >= 4 && len(line) > 4*strings.Count(line, " "):
			prose++ // several words, longer than a board's cells
		}
	}
	return code > prose
}

// HasAny reports whether a text contains any of the parts.
func HasAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
