package puzzles_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

// A draft is an input taken apart, to be damaged and written out again.
type draft struct {
	*rand.Rand
	format solver.Format
	cols   int
	size   []string // nil where it is left out
	rows   [][]string
	tail   []string
}

func newDraft(seed uint64) (solver.Position, draft) {
	d := draft{Rand: rand.New(rand.NewPCG(seed, 0))}
	p := oneOf(d, oneOf(d, puzzles.All()...).Lab().Profiles...).Generate(d.Rand)
	d.format, d.cols = p.Format(), p.Grid.Cols()
	if !d.format.Fixed() && d.IntN(2) == 0 {
		d.size = []string{strconv.Itoa(p.Grid.Rows()), strconv.Itoa(p.Grid.Cols())}
	}
	for row := range p.Grid.Rows() {
		d.rows = append(d.rows, strings.Split(p.Grid.Row(row), ""))
	}
	for _, n := range p.Tail {
		d.tail = append(d.tail, strconv.Itoa(n))
	}
	if d.format.TailFirst { // such a first line cannot be left out
		first, _, _ := strings.Cut(p.Text(), "\n")
		d.size, d.tail = strings.Fields(first), nil
	}
	return p, d
}

func oneOf[T any](d draft, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d draft) row(cells []string) string {
	if d.format.Spaced {
		return strings.Join(cells, " ")
	}
	return strings.Join(cells, "")
}

// lines returns the draft in the judge's layout, and the index of its top row.
func (d draft) lines() (lines []string, top int) {
	if d.size != nil {
		lines, top = []string{strings.Join(d.size, " ")}, 1
	}
	for _, cells := range d.rows {
		lines = append(lines, d.row(cells))
	}
	if d.format.Gap {
		lines = append(lines, "")
	}
	return append(lines, d.tail...), top
}

func (d draft) String() string {
	lines, _ := d.lines()
	return text(lines)
}

func text(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// damage makes one mistake. Without a size, a lost or repeated row is just another
// board, so then it keeps to cells.
func (d draft) damage() draft {
	d.rows = slices.Clone(d.rows)
	i, sized := d.IntN(len(d.rows)), d.size != nil || d.format.Fixed()
	if !sized && d.cols <= 2 {
		return d // and a damaged row of one or two cells is just text
	}
	row := slices.Clone(d.rows[i])
	switch kind := d.IntN(7); {
	case kind == 0 && sized:
		d.rows = slices.Delete(d.rows, i, i+1)
	case kind == 1 && sized:
		d.rows = slices.Insert(d.rows, i, row)
	case kind == 2 && len(row) > 1 && (sized || len(d.rows) > 1):
		d.rows[i] = row[1:]
	case kind == 3 && (sized || len(d.rows) > 1):
		d.rows[i] = append(row, row[0])
	case kind == 4 && d.size != nil:
		d.size = []string{d.size[1], d.size[0]}
	case kind == 5 && len(d.tail) > 1:
		d.tail = d.tail[1:]
	default:
		row[d.IntN(len(row))] = "?"
		d.rows[i] = row
	}
	return d
}

// list writes cells as a list in a program.
func (d draft) list(cells []string, quote, suffix, separator string) string {
	if d.format.Empty() == '0' {
		quote = ""
	} else {
		suffix = ""
	}
	return "[" + quote + strings.Join(cells, suffix+quote+separator+quote) + suffix + quote + "]"
}

func (d draft) lists(quote, suffix, separator, betweenRows string) string {
	var rows []string
	for _, cells := range d.rows {
		rows = append(rows, d.list(cells, quote, suffix, separator))
	}
	return "[" + strings.Join(rows, betweenRows) + "]"
}

// fields returns the draft as named values, in any order.
func (d draft) fields(layout, grid string) (fields []string) {
	fields = append(fields, fmt.Sprintf(layout, oneOf(d, "grid", "board", "field", "a"), grid))
	names := oneOf(d, []string{"n", "m"}, []string{"rows", "cols"})
	if d.format.TailFirst {
		names[1] = "k"
	}
	for i, name := range names[:len(d.size)] {
		fields = append(fields, fmt.Sprintf(layout, name, d.size[i]))
	}
	if d.format.Gap {
		fields = append(fields, fmt.Sprintf(layout, "score", d.tail[0]))
	} else if d.tail != nil {
		fields = append(fields, fmt.Sprintf(layout, "piece", d.list(d.tail, "", "", ", ")))
	}
	d.Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
	return fields
}

// around puts the judge's size line and tail around a grid.
func (d draft) around(grid string) string {
	return strings.Join(d.size, " ") + "\n" + grid + "\n" + text(d.tail)
}

// ordinary holds the ways of writing a draft that must be read.
var ordinary = map[string]func(draft) string{
	"plain": draft.String,
	"json": func(d draft) string {
		compact := "{" + strings.Join(d.fields(`"%s": %s`, d.lists(`"`, "", ", ", ", ")), ", ") + "}"
		if indented, err := json.MarshalIndent(json.RawMessage(compact), "", oneOf(d, "  ", "\t")); err == nil && d.IntN(2) == 0 {
			return string(indented)
		}
		return oneOf(d, compact, strings.ReplaceAll(compact, " ", ""))
	},
	"python": func(d draft) string {
		grid := d.lists("'", "", ", ", oneOf(d, ", ", ",\n        "))
		return oneOf(d, text(d.fields("%s = %s", grid)), "{"+strings.Join(d.fields("'%s': %s", grid), ",\n ")+"}")
	},
	"strings": func(d draft) string {
		if d.cols == 1 {
			return d.String() // strings of one cell are a row
		}
		var rows []string
		for _, cells := range d.rows {
			rows = append(rows, strconv.Quote(strings.Join(cells, "")))
		}
		return text(d.fields("%s = %s", "["+strings.Join(rows, oneOf(d, ", ", ",\n    "))+"]"))
	},
	"numpy": func(d draft) string {
		suffix := oneOf(d, "", ".")
		return d.around(oneOf(d, d.lists("'", suffix, " ", "\n "),
			"array("+d.lists("'", suffix, ", ", ",\n       ")+oneOf(d, ")", ", dtype=int8)", ", dtype='<U1')")))
	},
	"line numbers": func(d draft) string {
		lines, _ := d.lines()
		if len(lines) == 2 && d.format.TailFirst {
			return d.String() // two lines of digits are too few to show a count
		}
		layout, first := oneOf(d, "%6d\t%s", "%d %s", "%d: %s", "%d:%s", "%3d | %s", "%d. %s"), oneOf(d, 1, 1, 8)
		for i := range lines {
			lines[i] = fmt.Sprintf(layout, first+i, lines[i])
		}
		return text(lines)
	},
	"comment": func(d draft) string {
		lines, _ := d.lines()
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
		lines[d.IntN(len(lines))] += oneOf(d, " // n m", "  # the input ends here", " <- why?", " // piece")
		return text(lines)
	},
	"foreign headings": func(d draft) string {
		if d.size == nil && min(len(d.rows), d.cols) == 1 {
			return d.String() // too little to tell from the heading
		}
		return oneOf(d, "ulaz\n", "Wejście 1\n", "Eingabe:\n", "输入\n", "Đầu vào\n") + d.String()
	},
}

// risky holds those that may be refused.
var risky = map[string]func(draft) string{
	"words on a line": func(d draft) string {
		lines, top := d.lines()
		i := oneOf(d, 0, top, top+len(d.rows)-1, len(lines)-1, d.IntN(len(lines)))
		words := oneOf(d, "why does this fail?", "what is wrong", "помогите", "my test", "thanks", "hi", "WA on 7?", "the output is wrong")
		lines[min(i, len(lines)-1)] = fmt.Sprintf(oneOf(d, "%[1]s %[2]s", "%[2]s %[1]s", "%[2]s: %[1]s", "%[1]s (%[2]s)"), lines[min(i, len(lines)-1)], words)
		return text(lines)
	},
	"line of words": func(d draft) string {
		lines, _ := d.lines()
		aside := oneOf(d, "and then", "Ivan, [25.12.2026 12:01]", "the rest of it:", "a remark\non two lines")
		return text(slices.Insert(lines, d.IntN(len(lines)+1), aside))
	},
	"prompt": func(d draft) string {
		prompt := oneOf(d, "user@pc:~/cp$ ", `PS C:\cp> `, "[me@host cp]$ ", "bash-5.1$ ", "(base) me@mac cp % ")
		return prompt + "cat 01.in\n" + oneOf(d, d.String(), strings.TrimSpace(d.String())) + prompt
	},
	"numbered rows and columns": func(d draft) string {
		first, ruler := d.IntN(2), []string{}
		for i := range d.cols {
			ruler = append(ruler, strconv.Itoa(first+i))
		}
		lines, top := d.lines()
		kind := d.IntN(7)
		for i := range d.rows {
			switch kind {
			case 0, 1:
				lines[top+i] = fmt.Sprint(first+i, " ", lines[top+i])
			case 2:
				lines[top+i] = fmt.Sprint(len(d.rows)-i, " | ", lines[top+i])
			case 3:
				lines[top+i] = fmt.Sprint(lines[top+i], " ", first+i)
			}
		}
		switch {
		case len(ruler) < 2: // a ruler of one number is a row like any other
		case kind == 1:
			lines = slices.Insert(lines, top, "  "+strings.Join(strings.Split("ABCDEFGHIJKLMNOP", "")[:len(ruler)], " "))
		case kind == 4, kind == 5:
			lines = slices.Insert(lines, top, d.row(ruler))
		case kind == 6:
			lines = slices.Insert(lines, top+len(d.rows), "-----", d.row(ruler))
		}
		return text(lines)
	},
	"foreign output": func(d draft) string {
		answer := d.format.AnswerText(solver.Answer{min(2, d.cols-1), 1, 5, 3, 1}[:d.format.AnswerLen])
		if d.format.GridAnswer {
			answer = d.format.GridText(solver.FilledGrid(len(d.rows), d.cols, d.format.Empty()))
		}
		if len(d.tail) > 1 && d.size != nil && d.cols > 3 && d.IntN(2) == 0 { // otherwise a row could be the piece
			d.tail = nil
		}
		return d.String() + oneOf(d, "izlaz\n", "Wyjście 1\n", "Ausgabe: ", "输出\n", "Đầu ra\n") + answer
	},
	"one line": func(d draft) string {
		if swapped := d.size != nil && d.size[1] != strconv.Itoa(d.cols) && !d.format.TailFirst; swapped || d.size == nil && d.cols == 1 {
			return d.String() // on one line, these are other valid inputs
		}
		return strings.ReplaceAll(d.String(), "\n", " ")
	},
}

const draftsOfEachKind = 1500

func TestOrdinaryLayoutsAreRead(t *testing.T) {
	for kind, write := range ordinary {
		t.Run(kind, func(t *testing.T) {
			for seed := range uint64(draftsOfEachKind) {
				p, d := newDraft(seed)
				text := write(d)
				if r := puzzles.Read(text, nil); !r.Position.Equal(p) {
					t.Fatalf("seed %d:\n%s\ngives %s", seed, text, clean(r))
				}
			}
		})
	}
}

// Whatever is done to an input, it reads as itself or is refused.
func TestNoPasteReadsAsAnotherBoard(t *testing.T) {
	for _, kinds := range []map[string]func(draft) string{ordinary, risky} {
		for kind, write := range kinds {
			t.Run(kind, func(t *testing.T) {
				for seed := range uint64(draftsOfEachKind) {
					p, d := newDraft(seed)
					for _, text := range []string{write(d), write(d.damage())} {
						// Two mistakes can add up to another exact input.
						if r := puzzles.Read(text, nil); solver.Worst(r.Problems) != solver.Error && !r.Position.Equal(p) && clean(r) != text {
							t.Fatalf("seed %d:\n%s\ngives\n%s", seed, text, clean(r))
						}
					}
				}
			})
		}
	}
}
