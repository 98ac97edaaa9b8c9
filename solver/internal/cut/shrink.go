package cut

import (
	"iter"
	"slices"
)

// A Shrinker simplifies failing tests, and knows nothing about them.
type Shrinker[T any] struct {
	// Smaller yields tests a little simpler than one, the boldest cut first. No
	// chain of them is endless.
	Smaller func(T) iter.Seq[T]

	Allowed func(T) bool
	Text    func(T) string // the same for equal tests only

	// FirstFailing returns the index of the first of some tests to fail, or -1.
	FirstFailing func([]T) int
}

// Shrink simplifies a failing test until no simpler one fails.
func (s Shrinker[T]) Shrink(test T) T {
	tried := map[string]bool{}

	// After a cut, go on from the same place in the list: the bolder cuts
	// before it have just been refused, and can wait for the next pass.
	for from := 0; ; {
		cut := -1
		for batch := range s.batches(test, from, tried) {
			found := s.FirstFailing(batch.tests)
			if found >= 0 {
				test, cut = batch.tests[found], batch.places[found]
				batch.texts = batch.texts[:found]
			}
			for _, text := range batch.texts {
				tried[text] = true
			}
			if found >= 0 {
				break
			}
		}
		if cut < 0 && from == 0 {
			return test
		}
		from = max(cut, 0)
	}
}

// A batch is tests to try together, with their places in the list of cuts.
type batch[T any] struct {
	tests  []T
	texts  []string
	places []int
}

// batches groups the untried cuts of a test from a place onward, without repeats.
func (s Shrinker[T]) batches(test T, from int, tried map[string]bool) iter.Seq[batch[T]] {
	const size = 16
	return func(yield func(batch[T]) bool) {
		var b batch[T]
		place := -1
		for cut := range s.Smaller(test) {
			if place++; place < from {
				continue
			}
			text := s.Text(cut)
			if tried[text] || slices.Contains(b.texts, text) || !s.Allowed(cut) {
				continue
			}
			b.tests, b.texts, b.places = append(b.tests, cut), append(b.texts, text), append(b.places, place)
			if len(b.tests) == size {
				if !yield(b) {
					return
				}
				b = batch[T]{}
			}
		}
		yield(b)
	}
}
