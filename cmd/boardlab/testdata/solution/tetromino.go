package main

import (
	"slices"
	"strings"
)

// A figure is one rotation of a type: its rows, joined by slashes.
type figure struct {
	kind     int
	picture  string
	missedBy string // the bug that forgets it
}

var figures = []figure{
	{0, "##/##", ""},
	{1, "####", ""}, {1, "#/#/#/#", "missing-rotation-i"},
	{2, ".##/##.", ""}, {2, "#./##/.#", "missing-rotation-s"},
	{3, "##./.##", ""}, {3, ".#/##/#.", "missing-rotation-z"},
	{4, ".#./###", ""}, {4, "#./##/#.", "missing-rotation-t-right"},
	{4, "###/.#.", "missing-rotation-t-down"}, {4, ".#/##/.#", "missing-rotation-t-left"},
}

func tetromino(rows []string) []int {
	counts := make([]int, 5)
	for _, cells := range pieces(rows) {
		picture, top, left, bottom, right := draw(cells)
		atBottom, atRight := bottom == len(rows)-1, right == len(rows[0])-1
		if map[string]bool{
			"missed-edge":          atBottom || atRight,
			"missed-edge-bottom":   atBottom,
			"missed-edge-right":    atRight,
			"missed-edge-top-left": top == 0 || left == 0,
			"nine-rows":            bottom == 9,
			"letters-to-y":         rows[cells[0][0]][cells[0][1]] == 'z',
		}[bug] {
			continue
		}
		for _, f := range figures {
			if f.picture == picture && (f.missedBy == "" || bug != f.missedBy && bug != "missing-rotation") {
				counts[f.kind] += pick("repeated-rotation", []int{4, 2, 2, 2, 1}[f.kind], 1)
			}
		}
	}

	o, i, s, z, t := counts[0], counts[1], counts[2], counts[3], counts[4]
	switch bug {
	case "mirrored-s-z":
		return []int{o, i, z, s, t}
	case "mirrored-s-z-alike":
		return []int{o, i, s + z, 0, t}
	case "wrong-order":
		return []int{i, o, s, z, t}
	case "wrong-order-iotjl":
		return []int{i, o, t, 0, 0}
	case "yes-or-no":
		return []int{min(o, 1), min(i, 1), min(s, 1), min(z, 1), min(t, 1)}
	}
	return counts
}

func pieces(rows []string) (found [][][2]int) {
	var seen [10][10]bool
	var lettersSeen []byte
	var fill func(r, c int, letter byte) [][2]int
	fill = func(r, c int, letter byte) [][2]int {
		if r < 0 || r >= len(rows) || c < 0 || c >= len(rows[0]) || seen[r][c] || rows[r][c] == '.' ||
			rows[r][c] != letter && bug != "letters-ignored" {
			return nil
		}
		seen[r][c] = true
		return slices.Concat([][2]int{{r, c}}, fill(r+1, c, letter), fill(r-1, c, letter), fill(r, c+1, letter), fill(r, c-1, letter))
	}
	for r, row := range rows {
		for c, letter := range []byte(row) {
			cells := fill(r, c, letter)
			switch again := slices.Index(lettersSeen, letter); {
			case cells == nil:
			case again >= 0 && bug == "one-piece-per-letter":
				found[again] = append(found[again], cells...)
			case again >= 0 && bug == "one-piece-per-letter-first":
			default:
				found, lettersSeen = append(found, cells), append(lettersSeen, letter)
			}
		}
	}
	return found
}

func draw(cells [][2]int) (picture string, top, left, bottom, right int) {
	top, left = 10, 10
	for _, cell := range cells {
		top, left, bottom, right = min(top, cell[0]), min(left, cell[1]), max(bottom, cell[0]), max(right, cell[1])
	}
	var rows []string
	for r := top; r <= bottom; r++ {
		row := ""
		for c := left; c <= right; c++ {
			if slices.Contains(cells, [2]int{r, c}) {
				row += "#"
			} else {
				row += "."
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "/"), top, left, bottom, right
}
