package puzzles_test

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"boardlab/solver/puzzles"
)

var (
	// Text reads these in full.
	markedEncodings = []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	// Of these it keeps only what is ASCII.
	otherEncodings = []encoding.Encoding{
		charmap.Windows1251,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	}
)

func saved(t *testing.T, text string, as encoding.Encoding) []byte {
	t.Helper()
	raw, err := as.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

const russianText = "Вхідні дані, Входные данные\r\n1\u00a04\r\n….\r\n"

func TestTextFollowsTheByteOrderMark(t *testing.T) {
	for _, as := range markedEncodings {
		if got := puzzles.Text(saved(t, russianText, as)); got != russianText {
			t.Errorf("%v gives %q", as, got)
		}
	}
}

func TestASCIIBoardsReadInAnyEncoding(t *testing.T) {
	for _, as := range append(otherEncodings, markedEncodings...) {
		for _, want := range []string{well, balls, pieces} {
			for _, text := range []string{want, swap("Входные данные\n"+want, "\n", "\r\n")} {
				if got := clean(puzzles.Read(puzzles.Text(saved(t, text, as)), nil)); got != want {
					t.Errorf("%q as %v gives %q", text, as, got)
				}
			}
		}
	}
}

func TestBytesThatSpoilABoardAreNamed(t *testing.T) {
	for _, text := range []string{
		swap(well, " ", "\u00a0"), swap(balls, " ", "\u00a0"), swap(pieces, "c", "с"), "сссс\n....\n", "…..\naaaa.\n",
	} {
		wantError(t, puzzles.Read(puzzles.Text(saved(t, text, charmap.Windows1251)), nil), "save it as UTF-8")
	}
	heading := saved(t, "Пример 1\n"+swap(well, "0 2 3", "0 2"), charmap.Windows1251)
	wantError(t, puzzles.Read(puzzles.Text(heading), nil), "2 cells where 3")
}
