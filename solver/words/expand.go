package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

func expand(template string, args []any, lang Lang) string {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(template, "{")
		out.WriteString(before)
		if !opened {
			return out.String()
		}
		slot, after, closed := strings.Cut(rest, "}")
		index, forms, agrees := strings.Cut(slot, "|")
		i, err := strconv.Atoi(index)
		switch {
		case !closed || err != nil || i < 0 || i >= len(args):
			out.WriteByte('{')
			after = rest
		case agrees:
			count, _ := args[i].(int)
			out.WriteString(plural(strings.Split(forms, "|"), count, lang))
		default:
			out.WriteString(spell(args[i], lang))
		}
		template = after
	}
}

func spell(arg any, lang Lang) string {
	switch arg := arg.(type) {
	case *Phrase:
		return arg.In(lang)
	case Message:
		return arg.In(lang)
	case int:
		return strconv.Itoa(arg)
	case []Message:
		texts := make([]string, len(arg))
		for i, m := range arg {
			texts[i] = m.In(lang)
		}
		return strings.Join(texts, ", ")
	default:
		return Printable(fmt.Sprint(arg))
	}
}

func plural(forms []string, n int, lang Lang) string {
	n = max(n, -n)
	teen := n%100/10 == 1
	form := 2
	switch {
	case n == 1, lang == Russian && n%10 == 1 && !teen:
		form = 0
	case lang == English, n%10 >= 2 && n%10 <= 4 && !teen:
		form = 1
	}
	return forms[min(form, len(forms)-1)]
}

// Printable spells out the characters that could drive a terminal or reorder
// the text around them, line ends included, as Go escapes.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}
