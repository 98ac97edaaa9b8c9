package ui

import (
	"fmt"

	"boardlab/app/internal/botcall"
	"boardlab/solver"
	"boardlab/solver/judge"
)

// SaveSuite downloads the tests of "Find my bug".
func (ex *exporter) SaveSuite() {
	puzzle := ex.workspace.Puzzle()
	ex.save(puzzle.Spec().Name+"-suite.zip", "application/zip", func() ([]byte, error) { return ex.zipSuite(puzzle) })
}

// zipSuite packs each test with its answer, where only one is right.
func (ex *exporter) zipSuite(puzzle solver.Puzzle) ([]byte, error) {
	var files []botcall.File
	for i, test := range judge.Suite(puzzle) {
		files = append(files, botcall.File{Name: fmt.Sprintf("%02d.in", i+1), Text: test.Text()})
		if exact, ok := puzzle.(solver.Exact); ok {
			answer, err := exact.Solve(ex.host.ctx, test)
			if err != nil {
				return nil, err
			}
			files = append(files, botcall.File{Name: fmt.Sprintf("%02d.out", i+1), Text: test.Format().AnswerText(answer)})
		}
	}
	return botcall.Zip.Call(ex.host.ctx, &ex.host.worker, files, nil)
}
