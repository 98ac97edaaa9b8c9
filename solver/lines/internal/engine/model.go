package engine

import (
	"encoding/binary"
	"errors"

	"boardlab/solver/lines/internal/nnue"
)

// A Model is all that has been learnt about one goal: a net that values
// positions, and a linear ranker that picks the moves worth showing to it.
type Model struct {
	Goal
	Net    nnue.Net
	Ranker [Terms]int16
}

// NewModel returns a model whose weights are all zero.
func NewModel(goal Goal) *Model {
	fillProspects()
	m := &Model{Goal: goal}
	if goal.HasStar() {
		m.Net.Rows = make([]nnue.Row, starInputsEnd)
	} else {
		m.Net.Rows = make([]nnue.Row, starInputs)
	}
	return m
}

// weights lists every weight in the order of the file.
func (m *Model) weights() [][]int16 {
	all := append(make([][]int16, 0, 2+len(m.Net.Rows)), m.Ranker[:], m.Net.Output[:])
	for i := range m.Net.Rows {
		all = append(all, m.Net.Rows[i][:])
	}
	return all
}

// Encode returns the weights as varints: most are small, so that saves a third.
func (m *Model) Encode() (data []byte) {
	for _, group := range m.weights() {
		for _, weight := range group {
			data = binary.AppendVarint(data, int64(weight))
		}
	}
	return data
}

var errMisfit = errors.New("the weights do not fit the model")

// Decode returns the model that Encode wrote for this goal.
func Decode(goal Goal, data []byte) (*Model, error) {
	m := NewModel(goal)
	for _, group := range m.weights() {
		for i := range group {
			weight, size := binary.Varint(data)
			if size <= 0 {
				return nil, errMisfit
			}
			group[i], data = int16(weight), data[size:]
		}
	}
	if len(data) > 0 {
		return nil, errMisfit
	}
	return m, nil
}
