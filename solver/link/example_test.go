package link_test

import (
	"fmt"

	"boardlab/solver/link"
)

func ExampleParse() {
	state, _ := link.Parse("See http://127.0.0.1:8000/#v1-columns-6x3-SF2-p1x1x2-3ac97d90.")
	fmt.Println(state.Position.Grid.Row(5), state.Position.Tail)
	fmt.Println(state.URL("https://example.org/"))
	// Output:
	// 120 [1 1 2]
	// https://example.org/#v1-columns-6x3-SF2-p1x1x2-3ac97d90
}
