package paste

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a piece of the text, or a word in it, is there for.
type role int

const (
	content role = iota // a part of a board, or prose
	caption             // "Example 2", "Copy", "Board:"
	inputHeading
	outputHeading
	bothHeading // of a table that has them side by side
)

// roleOf looks a word up by its letters, so "#1Copy" and "input.txt" count.
func roleOf(w word) role {
	const longest = 32
	if len(w) > longest || len(w) == 1 && !strings.ContainsRune("#№:", w[0].r) {
		return content
	}
	letters := make([]byte, 0, utf8.UTFMax*longest)
	for i, c := range w {
		if isLetter(c) {
			letters = utf8.AppendRune(letters, unicode.ToLower(c.r))
		} else if c.r == '.' && (i == 0 || i+1 < len(w) && w[i+1].r == '.') {
			return content // a row
		}
	}
	last := w[len(w)-1].r
	if len(letters) == 0 {
		if w[0].r == '#' && (len(w) == 1 || isDigit(w[1])) || w[0].r == '№' || last == ':' && len(w) < 4 {
			return caption
		}
		return content
	}
	for _, label := range [...]string{"copy", "скопировать", "копировать", "скопіювати", "копіювати", "txt"} {
		if cut := len(letters) - len(label); cut >= 0 && string(letters[cut:]) == label {
			letters = letters[:cut]
		}
	}
	return meaning(bytes.TrimPrefix(letters, []byte("sample")), last == ':')
}

func meaning(letters []byte, hasColon bool) role {
	switch string(letters) {
	case "input", "stdin", "inputfile", "ввод", "вход", "входные", "исходные", "вхід", "вхідні", "введення":
		return inputHeading
	case "output", "stdout", "outputfile", "answer", "expected", "result", "вывод", "выход", "выходные", "ответ",
		"результат", "вихід", "вихідні", "виведення", "вивід", "відповідь":
		return outputHeading
	case "", "example", "examples", "test", "standard", "data", "code", "edit", "copied", "content",
		"данные", "пример", "примеры",
		"тест", "стандартный", "код", "дані", "приклад", "приклади", "стандартне":
		return caption
	case "in":
		if hasColon {
			return inputHeading
		}
	case "out", "ans":
		if hasColon {
			return outputHeading
		}
	}
	return content
}

// findHeading returns the words of the first heading in a line, or the role
// content if there is none.
func findHeading(words line) (heading span, found role) {
	for i, w := range words {
		role := roleOf(w)
		switch {
		case role == content && found == content:
			heading.from = i + 1
			continue
		case role == content && !numbersHeading(words, i):
			return heading, found
		case role == outputHeading && (found == inputHeading || found == bothHeading):
			found = bothHeading
		case role > caption:
			found = role
		}
		heading.to = i + 1
	}
	return heading, found
}

// numbersHeading reports whether a word is the 1 of "Sample Input 1".
func numbersHeading(words line, i int) bool {
	before := words[i-1]
	return words[i].isNumber() && before[len(before)-1].r != ':' && (i+1 == len(words) || roleOf(words[i+1]) == caption)
}

// isCaption reports whether a line is only such words as "Example 2" or "Copy".
func isCaption(words line) bool {
	return roleOf(words[0]) == caption && !slices.ContainsFunc(words, func(w word) bool {
		return roleOf(w) != caption && (!w.isNumber() || len(words) > 3)
	})
}

// labelLength counts the words that introduce a line: "Score:", "text =", or a
// chat's name and time.
func labelLength(words line) int {
	for i, w := range slices.Backward(words) {
		last := w[len(w)-1].r
		named := (last == ':' || last == '=') && slices.ContainsFunc(words[:i+1], func(w word) bool {
			return slices.ContainsFunc(w, isLetter)
		})
		switch {
		case isTime(w) && i+1 < len(words) && isHalfOfDay(words[i+1]):
			return i + 2
		case named, isTime(w):
			return i + 1
		case last == ':', last == '=':
			return 0
		}
	}
	if len(words) > 1 && isBareLabel(words[0]) {
		return 1
	}
	return 0
}

// isBareLabel reports whether a word introduces a line even with no colon.
func isBareLabel(w word) bool {
	if len(w) > len("рахунок") || isDigit(w[0]) {
		return false
	}
	switch strings.ToLower(w.String()) {
	case "-", "–", "—", "size", "piece", "score", "размер", "фигурка", "счёт", "счет", "розмір", "фігурка", "рахунок":
		return true
	}
	return false
}

func isTime(w word) bool {
	colon := slices.IndexFunc(w, func(c char) bool { return c.r == ':' })
	return colon > 0 && colon+2 < len(w) && isDigit(w[colon-1]) && w[colon+1:colon+3].isNumber()
}

func isHalfOfDay(w word) bool {
	return len(w) == 2 && (w[0].r == 'A' || w[0].r == 'P') && w[1].r == 'M'
}
