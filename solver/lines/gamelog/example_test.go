package gamelog_test

import (
	"fmt"
	"strings"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

func Example() {
	var log strings.Builder
	_ = gamelog.Write(&log, lines.NewGame(1).Position, solver.Move{1, 1, 2, 2}) // a Builder never fails
	records, _ := gamelog.Read(log.String())
	fmt.Println(records[0].Move, "on line", records[0].MoveLine)
	// Output: 1 1 2 2 on line 12
}
