package e2e

import (
	"regexp"
	"strings"
)

// The tests of hosting use the page only to see that it works. These are their
// three probes: the opening example, a Columns board and the Lines worker.

func (tab *tab) waitAnyAnswer() {
	tab.t.Helper()
	tab.waitString(query("#judge-output")+".textContent", "be an answer", func(got string) bool { return got != "" })
}

// pasteSmallBoard returns the board's link, once the address bar has it.
func (tab *tab) pasteSmallBoard() string {
	tab.t.Helper()
	before := tab.url()
	tab.paste("#judge-input", "5 2\n0 0\n0 0\n0 0\n0 0\n4 7\n7\n7\n7\n")
	tab.waitSmallBoard()
	return tab.waitString("location.href", "become the board's link", func(got string) bool {
		return got != before && strings.Contains(got, "#v1-")
	})
}

func (tab *tab) waitSmallBoard() {
	tab.t.Helper()
	const answer = "1 0 4"
	tab.waitString(query("#judge-output")+".textContent", "be "+answer, func(got string) bool {
		return strings.TrimSpace(got) == answer
	})
}

func (tab *tab) askTheWorker() {
	tab.t.Helper()
	tab.paste("#judge-input", "R R R R _ _ _ _ R\n"+strings.Repeat("_ _ _ _ _ _ _ _ _\n", 7)+"G _ _ _ _ _ _ _ B\n\n0\n")
	tab.waitString(query("#judge-output")+".textContent", "be a move", regexp.MustCompile(`^[1-9]( [1-9]){3}\s*$`).MatchString)
}
