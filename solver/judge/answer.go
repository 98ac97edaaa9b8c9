package judge

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
	"boardlab/solver/words"
)

const (
	asciiSpace   = " \t\r\n\v\f" // all that separates words for a judge
	longestToken = 256           // in bytes; more than any number or any excerpt needs
)

// Tidy forgives what a clipboard does to an output that a person pastes: it
// drops NULs, and puts each word on a line, whatever kind of space lay between
// them. A program's own output must be judged as it is.
func Tidy(pasted string) string {
	var tidy strings.Builder
	isSpace := func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(pasted, "\x00", ""), isSpace) {
		tidy.WriteString(word)
		tidy.WriteByte('\n')
	}
	return tidy.String()
}

// readAnswer reads an output as a judge does, or returns nil and says why not.
func readAnswer(p solver.Position, output string) (answer solver.Answer, fault words.Message) {
	spec := p.Puzzle.Spec()
	if spec.Format.GridAnswer {
		answer, fault = readGrid(output, spec.Format, p.Grid.Rows(), p.Grid.Cols())
	} else {
		answer, fault = readNumbers(output, spec.Format.AnswerLen)
	}
	if answer == nil {
		if at := strings.IndexFunc(output, isInvisible); at >= 0 {
			r, _ := utf8.DecodeRuneInString(output[at:])
			fault = invisible.With(1+strings.Count(output[:at], "\n"), nameOfInvisible(r), fmt.Sprintf("%U", r))
		}
	} else if spec.Judge.ExactLines {
		if fault = checkLines(output); fault.Phrase != nil {
			answer = nil
		}
	}
	return answer, fault
}

// checkLines wants one word on a line, and no space after it.
func checkLines(output string) words.Message {
	number := 0
	for line := range strings.Lines(output) {
		number++
		switch line = strings.TrimRight(line, "\r\n"); {
		case strings.ContainsAny(strings.Trim(line, asciiSpace), asciiSpace):
			return rowsOnOneLine.With(number)
		case line != strings.TrimRight(line, asciiSpace):
			return trailingSpace.With(number)
		}
	}
	return words.Message{}
}

// readGrid reads a board. A token is a row, or a cell if the format is Spaced.
func readGrid(output string, format solver.Format, rows, cols int) (answer solver.Answer, fault words.Message) {
	width := cols
	if format.Spaced {
		width = 1
	}
	var symbols []byte
	for token, rest := nextToken(output); token != ""; token, rest = nextToken(rest) {
		switch {
		case len(symbols) == rows*cols:
			return nil, tooManyRows.With(rows, paste.Excerpt(token))
		case len(token) != width || strings.Trim(token, format.Symbols) != "":
			return nil, notARow.With(len(symbols)/cols+1, paste.Excerpt(token), width, format.Symbols)
		}
		symbols = append(symbols, token...)
	}
	if len(symbols) < rows*cols {
		return nil, tooFewRows.With(len(symbols)/cols, rows)
	}
	return format.AnswerOf(solver.NewGrid(cols, string(symbols))), fault
}

// readNumbers reads exactly length integers. Like testlib, it takes no plus
// sign and no leading zero.
func readNumbers(output string, length int) (answer solver.Answer, fault words.Message) {
	for token, rest := nextToken(output); token != ""; token, rest = nextToken(rest) {
		if len(answer) == length {
			return nil, tooMuch.With(length, paste.Excerpt(token))
		}
		n, err := strconv.Atoi(token)
		if err != nil || strconv.Itoa(n) != token {
			return nil, notANumber.With(paste.Excerpt(token), length)
		}
		answer = append(answer, n)
	}
	switch len(answer) {
	case length:
		return answer, fault
	case 0:
		return nil, noOutput.With(length)
	default:
		return nil, tooLittle.With(len(answer), length)
	}
}

// nextToken cuts a token short at longestToken.
func nextToken(text string) (token, rest string) {
	text = strings.TrimLeft(text, asciiSpace)
	token = text[:min(longestToken, len(text))]
	if end := strings.IndexAny(token, asciiSpace); end >= 0 {
		token = token[:end]
	}
	return token, text[len(token):]
}

func isInvisible(r rune) bool { return nameOfInvisible(r) != nil }

// nameOfInvisible names a character that looks like white space or like
// nothing, but is text to a judge. It is nil for any other.
func nameOfInvisible(r rune) *words.Phrase {
	switch {
	case r == 0:
		return aNUL
	case r < utf8.RuneSelf:
		return nil
	case r == '\u00a0', r == '\u202f':
		return aNoBreakSpace
	case r == '\u200b', r == '\u2060':
		return aZeroWidthSpace
	case r == '\ufeff':
		return aByteOrderMark
	case unicode.IsSpace(r):
		return anotherSpace
	}
	return nil
}
