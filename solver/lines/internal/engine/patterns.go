package engine

import (
	"math/bits"
	"sync"

	"boardlab/solver/lines/internal/board"
)

// A pattern is a track as one colour sees it: a number in base 3 whose digits
// are 0 for a free cell, 1 for another colour and 2 for its own. Each length
// of track has a range of its own.
type pattern = uint16

var digits = [...]pattern{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683}

func firstPattern(length int) pattern { return (digits[length] - digits[board.MinLine]) / 2 }

// A grade says how near a window of five cells is to being a line.
type grade = uint8

const (
	hopeless grade = iota
	twoBlocked
	threeBlockedTwice
	two
	threeBlocked
	three
	fourBlocked
	four
	complete
	grades
)

// gradeOf is indexed by a window's own balls, then by its other balls.
var gradeOf = [board.MinLine + 1][board.MinLine + 1]grade{
	2: {two, twoBlocked},
	3: {three, threeBlocked, threeBlockedTwice},
	4: {four, fourBlocked},
	5: {complete},
}

// A prospect is the best window of a pattern, or 0 for none. It packs the
// first and last place of such a window on the track, its grade, and its
// class: the grade again, how many windows are as good, and whether the track
// has more balls of the colour.
type prospect uint16

const (
	variants = 6 // classes to a grade
	classes  = int(grades) * variants
)

func (p prospect) class() int      { return int(p & 63) }
func (p prospect) window() int     { return int(p >> 6 & 7) }
func (p prospect) lastWindow() int { return int(p >> 9 & 7) }
func (p prospect) grade() int      { return int(p >> 12) }

// prospects has a power of two for its size, so that a mask does for a bounds
// check. It is written once, when the first model is made: that takes
// milliseconds, which a program that plays no Lines should not pay.
var (
	prospects     [1 << 15]prospect
	fillProspects = sync.OnceFunc(judgePatterns)
)

func prospectOf(p pattern) prospect { return prospects[p%(1<<15)] }

func judgePatterns() {
	var ternary [1 << board.Size]pattern
	for set := 1; set < len(ternary); set++ {
		ternary[set] = 3*ternary[set>>1] + pattern(set&1)
	}
	for length := board.MinLine; length <= board.Size; length++ {
		for taken := range uint(1) << length {
			for own := taken; own != 0; own = (own - 1) & taken {
				prospects[firstPattern(length)+ternary[taken]+ternary[own]] = judge(own, taken&^own, length)
			}
		}
	}
}

func judge(own, others uint, length int) prospect {
	const five = 1<<board.MinLine - 1
	best, window, last, equals := hopeless, 0, 0, 0
	for w := range length - board.MinLine + 1 {
		switch g := gradeOf[bits.OnesCount(own>>w&five)][bits.OnesCount(others>>w&five)]; {
		case g > best:
			best, window, last, equals = g, w, w, 0
		case g == best:
			last, equals = w, equals+1
		}
	}
	if best == hopeless {
		return 0
	}
	class := int(best)*variants + 2*min(equals, 2)
	if own&^(five<<window) != 0 {
		class++
	}
	return prospect(int(best)<<12 | last<<9 | window<<6 | class)
}
