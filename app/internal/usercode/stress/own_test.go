package stress

import (
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/own"
)

func TestOwnReportsNameTheProgramAtFault(t *testing.T) {
	right, crashes := reply{Stdout: "1"}, reply{End: endException, Detail: "IndexError", Line: 7}
	for name, c := range map[string]struct {
		replies map[own.Role]reply
		once    bool
		state   protocol.State
		says    string
		line    int // of the solution
	}{
		"solution":      {map[own.Role]reply{own.Solution: crashes}, false, protocol.Failed, "goes wrong on sample 1", 7},
		"painted board": {map[own.Role]reply{own.Solution: {Stdout: "2"}}, true, protocol.Differs, "Is it legal?", 0},
		"reference":     {map[own.Role]reply{own.Reference: crashes}, false, protocol.Error, "Line 7: The program crashed", 0},
		"page's limit":  {map[own.Role]reply{own.Reference: {End: endImport, Detail: "numpy", Line: 1}}, false, protocol.Error, "Reference. ", 0},
		"checker":       {map[own.Role]reply{own.Checker: {End: endExit, Detail: "3"}}, false, protocol.Error, "The checker fails", 0},
		"validator":     {map[own.Role]reply{own.Validator: crashes}, true, protocol.Error, "this board is illegal", 0},
	} {
		source := protocol.Source{Text: "print(1)", Language: protocol.Python}
		order := protocol.Order{Source: source, Puzzle: own.Name, Test: "1 1\n#\n", Once: c.once, Own: protocol.Own{
			Problem: own.Problem{Samples: []own.Sample{{Input: "1 2\n.#\n"}}}, Helpers: map[own.Role]protocol.Source{own.Reference: source},
		}}
		for role := range c.replies {
			order.Own.Helpers[role] = source
		}
		s := &stand{program: func(t test) reply {
			if r, special := c.replies[own.Role(t.Program)]; special {
				return r
			}
			return right
		}}
		r := New(s).Do(t.Context(), order, func(protocol.Report) {})
		if line := append(r.Notes, protocol.Note{})[0].Line; r.State != c.state || !strings.Contains(textOf(r), c.says) || line != c.line {
			t.Errorf("%s: got %s at line %d: %s", name, r.State, line, textOf(r))
		}
	}
}
