package paste

import (
	"strings"
	"unicode"
)

// Samples cuts a text at headings such as "Sample Input 1" and "Output", and knows
// nothing of what lies under them. Any character may be a cell, so it undoes no
// markup but a code fence. It tidies white space.
func Samples(text string) (tests []Test) {
	var now Test
	into, afterHeading := &now.Input, false
	flush := func() {
		if input := strings.Trim(now.Input, "\n"); input != "" {
			tests = append(tests, Test{input + "\n", strings.Trim(now.Output, "\n")})
		}
		now = Test{}
	}
	lines := strings.Split(strings.Map(visible, text), "\n")
	for i, text := range lines {
		text = strings.TrimRightFunc(text, unicode.IsSpace)
		role := roleOfLine(text)
		switch {
		case role == inputHeading:
			if into == &now.Input && i > 0 && tests == nil {
				now = Test{} // the statement
			}
			flush()
			into = &now.Input
		case role == outputHeading:
			into = &now.Output
		case role == caption && (afterHeading || precedesHeading(lines[i+1:])), strings.HasPrefix(text, "```"):
		default:
			*into += text + "\n"
		}
		afterHeading = role > caption
	}
	flush()
	return tests
}

func visible(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return r
	case r == '\r' || Blank(r) && !unicode.IsSpace(r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

func precedesHeading(lines []string) bool {
	for _, text := range lines {
		if strings.TrimSpace(text) != "" {
			return roleOfLine(text) == inputHeading
		}
	}
	return false
}

// roleOfLine is content unless the whole line is a heading or a caption.
func roleOfLine(text string) role {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return content
	}
	var words line
	for field := range strings.FieldsSeq(text) {
		var w word
		for _, r := range field {
			w = append(w, char{r: r})
		}
		words = append(words, w)
	}
	if from, to, found := findHeading(words); from == 0 && to == len(words) {
		return found
	}
	return content
}
