// Package own is a grid problem that the user brings. Its samples give a Layout,
// which reads and writes its inputs, and a Card of rules, which the user may mend.
// Package search tests solutions under those rules.
package own

import (
	"strings"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
)

// Name stands for every such problem, in links and in what the page stores.
const Name = "own"

// A Problem is all that the user has said about the inputs.
type Problem struct {
	Samples []Sample `json:"samples,omitzero"`
	Mends   Card     `json:"mends,omitzero"` // rules in place of the inferred ones
}

// A Sample is an input that is known to be legal, and its output if that is known.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output,omitzero"`
}

// ReadSamples finds samples in a text as people paste it: under headings such as
// "Sample Input 1" and "Output", or with empty lines between them.
func ReadSamples(text string) (samples []Sample) {
	for _, test := range paste.Samples(text) {
		samples = append(samples, Sample(test))
	}
	if len(samples) != 1 || samples[0].Output != "" {
		return samples
	}
	var parts []Sample
	for part := range strings.SplitSeq(samples[0].Input, "\n\n") {
		if part = strings.Trim(part, "\n"); part != "" {
			parts = append(parts, Sample{Input: part + "\n"})
		}
	}
	// Without a size before each, the parts may be those of one input.
	if layout, err := guessLayout(parts); err == nil && layout.HasSide("R") && layout.HasSide("C") {
		return parts
	}
	return samples
}

// Layout returns the layout that the user chose, or else the one that fits all samples.
func (p Problem) Layout() (Layout, error) {
	if text, mended := p.Mends[LayoutRule]; mended {
		return ParseLayout(text)
	}
	return guessLayout(p.Samples)
}

// Boards reads the samples.
func (p Problem) Boards(l Layout) (boards []Board, err error) {
	for i, sample := range p.Samples {
		board, err := l.Read(sample.Input)
		if err != nil {
			return nil, inSample.With(i+1, err)
		}
		boards = append(boards, board)
	}
	return boards, nil
}

// A Board is one input.
type Board struct {
	Rows, Cols int
	Cells      []int // top row first: integers, or the codes of characters
	Numbers    []int // those that are no sizes, in the order of the input
}

// OnBorder reports whether the cell with an index lies in an outer row or column.
func (b Board) OnBorder(i int) bool {
	row, col := i/b.Cols, i%b.Cols
	return row == 0 || col == 0 || row == b.Rows-1 || col == b.Cols-1
}

// Corners returns the indexes of the corner cells, in reading order.
func (b Board) Corners() [4]int {
	return [4]int{0, b.Cols - 1, len(b.Cells) - b.Cols, len(b.Cells) - 1}
}

// Count returns how many cells hold a value.
func (b Board) Count(value int) (count int) {
	for _, cell := range b.Cells {
		if cell == value {
			count++
		}
	}
	return count
}

// including returns the least range that has a range and a number.
func including(r solver.Range, n int) solver.Range {
	return solver.Range{Min: min(r.Min, n), Max: max(r.Max, n)}
}
