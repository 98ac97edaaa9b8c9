package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The problem: print a grid of integers with each cell doubled.
const (
	doubleSample = "2 3\n1 -20 3\n4 5 6\n"
	doubleRight  = "r, c = map(int, input().split())\nfor _ in range(r):\n    print(*(2 * int(x) for x in input().split()))\n"

	doubleValidator = `#include <stdio.h>
#include <unistd.h>
#include "limit.h"
int main(void) { int r, c; scanf("%d %d", &r, &c); return isatty(2) || r < LEAST || c < LEAST; }`
	doubleGenerator = "import sys\nprint(3, 1)\nfor _ in range(3):\n    print(int(sys.argv[-1]) - 1)\n"
	doubleChecker   = "import sys\noutput, answer = (open(name).read().split() for name in sys.argv[2:])\nsys.exit(len(output) != len(answer))\n"
)

func TestOwnProblemFromASampleToTheLibrary(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "", withViewport(1280, 800))
	tab.turnTo("own")
	tab.paste("#judge-input", doubleSample)
	tab.waitValue("#rule-cells", "-20..6")
	tab.paste("#reference", doubleRight)
	zeroIsOne := strings.Replace(doubleRight, "int(x) for", "int(x) or 1 for", 1)
	tab.search(zeroIsOne, "differs", "Is it legal?")
	tab.waitFor(`#my-board [data-mark="fault"]`)
	tab.inView("#board", "#my-board", "#not-legal")
	first := tab.value("#judge-input")
	tab.click("#not-legal")
	tab.wait(query("#judge-input") + ".value !== " + quote(first))
	tab.finish("differs")

	header := filepath.Join(t.TempDir(), "limit.h")
	if err := os.WriteFile(header, []byte("#define LEAST 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.upload("#header-file", header)
	tab.waitContains("#headers", "limit.h")
	tab.paste("#validator", doubleValidator)
	tab.search(zeroIsOne, "failed", "the validator passed")
	tab.waitValue("#judge-input", "2 2\n0 0\n0 1\n") // the board of zeros is not legal

	tab.click(`[data-paint="-20"]`)
	tab.clickAt(tab.box("#board").cell(0, 1, 2, 2))
	tab.waitText("#judge-output", "0 -40\n0 2\n")

	tab.paste("#validator", "")
	tab.paste("#generator", doubleGenerator)
	tab.search(zeroIsOne, "failed", "from the generator")
	tab.waitValue("#judge-input", "3 1\n0\n0\n0\n")
	tab.paste("#checker", doubleChecker)
	tab.runOnce(zeroIsOne, "passed")

	pupil := open(t, tab.url())
	pupil.waitText("#judge-output", "0\n0\n0\n")
	pupil.waitValue("#reference", "")

	tab.set("#problem-name", "Doubles")
	tab.click("#new-problem")
	tab.waitValue("#reference", "")
	tab.click("#open-boards")
	tab.waitContains("#boards [data-board]", "Doubles")
	tab.click("#boards [data-board] .open")
	tab.waitValue("#reference", doubleRight)
	tab.waitValue("#solution", zeroIsOne)
}
