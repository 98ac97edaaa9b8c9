// Package testset writes and reads folders of tests.
package testset

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver"
	"boardlab/solver/lines/bot"
)

// Write makes 01.in, 01.out and so on in a folder, with enough digits for the
// names to sort. It asks for the tests in order, from 0.
func Write(ctx context.Context, dir string, count int, test func(i int) solver.Position) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return files.CannotWrite(dir, err)
	}
	digits := max(2, len(strconv.Itoa(count)))
	for i := range count {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		p, name := test(i), filepath.Join(dir, fmt.Sprintf("%0*d", digits, i+1))
		output := p.Format().AnswerText(answer.Best(p, bot.Player{}))
		if err := files.Write(name+".in", p.Text()); err != nil {
			return err
		}
		if err := files.Write(name+".out", output); err != nil {
			return err
		}
	}
	return nil
}
