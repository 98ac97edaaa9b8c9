// Maze is every program of a user's own problem: the length of the shortest way
// from S to E, or -1. Its first argument says which program it is.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

func main() {
	switch role := os.Args[1]; role {
	case "generator":
		seed, _ := strconv.ParseUint(os.Args[2], 10, 64)
		random := rand.New(rand.NewPCG(seed, 0))
		fmt.Println("5 5\nE....")
		for range 3 {
			fmt.Println(pick(random) + pick(random) + pick(random) + pick(random) + pick(random))
		}
		fmt.Println("....S")
	case "checker": // any way will do, as long as there is one
		output, _ := os.ReadFile(os.Args[3])
		answer, _ := os.ReadFile(os.Args[4])
		if strings.HasPrefix(string(output), "-") != strings.HasPrefix(string(answer), "-") {
			fmt.Fprintln(os.Stderr, "wrong answer only one of you found a way")
			os.Exit(1)
		}
	default:
		solve(role)
	}
}

func pick(random *rand.Rand) string { return string(".#"[random.IntN(2)]) }

func solve(role string) {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	cells := ""
	for range rows {
		var row string
		fmt.Scan(&row)
		cells += row
	}
	steps := [][2]int{{1, 0}, {0, 1}, {0, -1}, {-1, 0}}
	switch role {
	case "validator":
		if strings.Count(cells, "S") != 1 || strings.Count(cells, "E") != 1 {
			os.Exit(3)
		}
		return
	case "crashes":
		os.Exit(9)
	case "never-up":
		steps = steps[:3]
	}
	queue, distance := []int{strings.Index(cells, "S")}, map[int]int{strings.Index(cells, "S"): 0}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if cells[at] == 'E' && role == "detours" {
			fmt.Println(distance[at] + 2)
			return
		} else if cells[at] == 'E' {
			fmt.Println(distance[at])
			return
		}
		for _, step := range steps {
			row, col := at/cols+step[0], at%cols+step[1]
			_, seen := distance[row*cols+col]
			if row >= 0 && row < rows && col >= 0 && col < cols && !seen && cells[row*cols+col] != '#' {
				queue, distance[row*cols+col] = append(queue, row*cols+col), distance[at]+1
			}
		}
	}
	fmt.Println(-1)
}
