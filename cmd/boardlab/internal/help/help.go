// Package help words kong's help and complaints in the user's language, which
// kong's own printer cannot do.
package help

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/solver/words"
)

const (
	width  = 80
	indent = 22 // of the right-hand column
)

// Texts describe a grammar. The keys are a command ("gen"), what follows its
// help ("gen more"), and a flag or an argument, of one command ("gen --seed")
// or of any ("--seed", "INPUT").
type Texts map[string]*words.Phrase

// Write prints the help of the program or of one command.
func Write(out *console.Stream, node *kong.Node, texts Texts) {
	w := writer{out, node, texts}
	out.Say(usage.With(synopsis(node)))
	w.paragraph(texts[node.Name])
	if len(node.Children) > 0 {
		w.paragraph(commands)
		for _, child := range node.Children {
			w.row(child.Name, texts[child.Name])
		}
	}
	if len(node.Positional) > 0 {
		w.paragraph(arguments)
		for _, arg := range node.Positional {
			w.row(argumentName(arg), w.describe(argumentName(arg)))
		}
	}
	w.flags(ownFlags, node)
	if node.Parent != nil {
		w.flags(sharedFlags, node.Parent)
	}
	w.paragraph(texts[node.Name+" more"])
}

func synopsis(node *kong.Node) string {
	if node.Parent == nil {
		return node.Name + " COMMAND [FLAGS] …"
	}
	parts := []string{node.FullPath(), "[FLAGS]"}
	for _, arg := range node.Positional {
		name := argumentName(arg)
		if arg.IsCumulative() {
			name = "-- " + name + "…"
		}
		if !arg.Required {
			name = "[" + name + "]"
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, " ")
}

func argumentName(arg *kong.Positional) string { return strings.ToUpper(arg.Name) }

type writer struct {
	out   *console.Stream
	node  *kong.Node
	texts Texts
}

func (w writer) describe(name string) *words.Phrase {
	return cmp.Or(w.texts[w.node.Name+" "+name], w.texts[name])
}

func (w writer) flags(heading *words.Phrase, owner *kong.Node) {
	if len(owner.Flags) > 0 {
		w.paragraph(heading)
	}
	for _, flag := range owner.Flags {
		name := "--" + flag.Name
		var text console.Text = w.describe(name)
		if flag.HasDefault {
			text = withDefault.With(text, flag.Default)
		}
		if flag.Short != 0 {
			name = fmt.Sprintf("-%c, %s", flag.Short, name)
		}
		w.row(strings.TrimSpace(name+" "+flag.PlaceHolder), text)
	}
}

func (w writer) paragraph(text *words.Phrase) {
	if text != nil {
		w.out.Print("\n" + wrap(w.out.Spell(text), 0))
	}
}

func (w writer) row(name string, text console.Text) {
	left := fmt.Sprintf("  %-*s  ", indent-4, name)
	if len(left) > indent {
		left = "  " + name + "\n" + strings.Repeat(" ", indent)
	}
	w.out.Print(left + wrap(w.out.Spell(text), indent))
}

// wrap fills lines that start at a margin, where the first already stands.
func wrap(text string, margin int) string {
	var out strings.Builder
	column := margin
	for word := range strings.FieldsSeq(text) {
		length := utf8.RuneCountInString(word)
		switch {
		case column == margin:
		case column+1+length > width:
			out.WriteString("\n" + strings.Repeat(" ", margin))
			column = margin
		default:
			out.WriteByte(' ')
			column++
		}
		out.WriteString(word)
		column += length
	}
	return out.String() + "\n"
}
