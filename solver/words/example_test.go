package words_test

import (
	"fmt"

	"boardlab/solver/words"
)

func ExamplePhrase() {
	rounds := &words.Phrase{En: "{0} {0|round|rounds}", Ru: "{0} {0|раунд|раунда|раундов}"}
	fmt.Println(rounds.With(1).In(words.English))
	fmt.Println(rounds.With(22).In(words.Match("ru_RU.UTF-8")))
	// Output:
	// 1 round
	// 22 раунда
}
