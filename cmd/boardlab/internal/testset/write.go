// Package testset writes and reads folders of tests.
package testset

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver"
	"boardlab/solver/lines/bot"
)

// A Writer adds 01.in and 01.out, then 02.in and 02.out, and so on to a folder.
type Writer struct {
	dir    string
	force  bool
	old    []string // the names in the folder at the start
	last   int      // the number of the test before the next
	digits int

	Replaced int // tests that were there before
}

// NewWriter makes the folder, and chooses enough digits for count tests to sort.
// Unless forced to start from 1, it goes on from the highest number there, with
// as many digits.
func NewWriter(dir string, count int, force bool) (*Writer, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, files.CannotWrite(dir, err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, files.CannotRead(dir, err)
	}
	w := &Writer{dir: dir, force: force, digits: max(2, len(strconv.Itoa(count)))}
	for _, entry := range entries {
		w.old = append(w.old, entry.Name())
		stem, _, _ := strings.Cut(entry.Name(), ".")
		if number, err := strconv.ParseUint(stem, 10, 62); err == nil && int(number) > w.last && !force {
			w.last, w.digits = int(number), len(stem)
		}
	}
	return w, nil
}

// Next returns the name of the next test's input.
func (w *Writer) Next() string { return fmt.Sprintf("%0*d.in", w.digits, w.last+1) }

// Write adds a test with its answer. It also renews any other answer file of
// that number, such as 01.ans, which would otherwise be stale.
func (w *Writer) Write(p solver.Position) error {
	input, output := w.Next(), p.Format().AnswerText(answer.Best(p, bot.Player{}))
	w.last++
	possible := answerNames(input)
	answers := []string{possible[0]}
	if slices.Contains(w.old, input) {
		w.Replaced++
	}
	for _, name := range w.old {
		if slices.Contains(possible, lowerCase(name)) {
			answers = append(answers, name)
		}
	}
	err := files.Write(filepath.Join(w.dir, input), p.Text(), w.force)
	for i := 0; i < len(answers) && err == nil; i++ {
		err = files.Write(filepath.Join(w.dir, answers[i]), output, w.force)
	}
	return err
}
