package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a segment, or a word in it, is there for.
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
	if w[0].r == '№' || w[0].r == '#' && strings.Trim(w.String(), "#0123456789") == "" {
		return caption
	}
	letters := make([]byte, 0, utf8.UTFMax*longest)
	for i, c := range w {
		if i == longest || c.r == '.' && (i == 0 || w[i-1].r == '.') {
			return content // a row
		} else if isLetter(c) {
			letters = utf8.AppendRune(letters, unicode.ToLower(c.r))
		}
	}
	if len(letters) < 2 {
		return content
	}
	name := string(letters)
	for _, button := range [...]string{"copy", "скопировать", "копировать", "скопіювати", "копіювати", "복사", "复制", "txt"} {
		name = strings.TrimSuffix(name, button)
	}
	for _, sample := range [...]string{"sample", "예제", "样例", "示例", "範例", "例"} {
		name = strings.TrimSuffix(strings.TrimPrefix(name, sample), sample)
	}
	if w.endsLabel() && isAmong(name, "in out ans") {
		name += ":"
	}
	switch name {
	case "in:", "input", "stdin", "inputfile", "ввод", "вход", "входные", "исходные", "вхід", "вхідні", "введення",
		"입력", "输入", "輸入", "入力":
		return inputHeading
	case "out:", "ans:", "output", "stdout", "outputfile", "answer", "expected", "result", "вывод", "выход", "выходные", "ответ",
		"результат", "вихід", "вихідні", "виведення", "вивід", "відповідь", "출력", "输出", "輸出", "出力":
		return outputHeading
	case "", "example", "examples", "test", "standard", "data", "code", "edit", "copied", "content", "данные", "пример",
		"примеры", "тест", "стандартный", "код", "дані", "приклад", "приклади", "стандартне", "输入输出":
		return caption
	}
	return content
}

// findHeading returns the range of words that is the first heading in a line, or
// the role content if there is none. A caption must be the whole line.
func findHeading(words line) (from, to int, found role) {
	for i, w := range words {
		switch role := roleOf(w); {
		case role == content && found != content && numbersHeading(words, i):
		case role == content && found > caption:
			return from, i, found
		case role == content:
			from, found = i+1, content
		case role == outputHeading && (found == inputHeading || found == bothHeading):
			found = bothHeading
		case role > caption || found == content:
			found = role
		}
	}
	if found == caption && from > 0 {
		found = content
	}
	return from, len(words), found
}

// numbersHeading reports whether a word is the number or the colon of "Sample Input 1:".
func numbersHeading(words line, i int) bool {
	w := words[i]
	return w.endsLabel() && w.digits() == len(w)-1 ||
		w.isNumber() && !words[i-1].endsLabel() && (i+1 == len(words) || roleOf(words[i+1]) == caption)
}

// A field is what the text before some numbers says that they are. Those of a
// literal stand in the judge's order.
type field int

const (
	unnamed   field = iota // there is no such text, or it is a chat's header
	unknown                // it may be an output's heading in another language
	rowsField              // "n = 7", "Size"
	colsField              // "m = 4", or the "k = 3" that stands in its place
	variable               // "grid ="
	tailField              // "Piece", "Score"
)

func fieldOf(text line) (found field) {
	const longest = 12
	for _, w := range text[max(0, len(text)-longest):] {
		switch strings.ToLower(strings.TrimRight(w.String(), ":=0123456789")) {
		case "", "-", "–", "—":
		case "n", "h", "rows", "height", "size", "размер", "розмір":
			found = rowsField
		case "m", "k", "w", "cols", "columns", "width":
			found = colsField
		case "piece", "figure", "colors", "colours", "фигурка", "фигура", "цвета", "фігурка", "фігура",
			"score", "points", "счёт", "счет", "очки", "рахунок":
			return tailField
		default:
			found = unknown
		}
	}
	switch {
	case slices.ContainsFunc(text, word.isTime):
		return unnamed
	case found == unknown && text[len(text)-1].last().r == '=':
		return variable
	}
	return found
}
