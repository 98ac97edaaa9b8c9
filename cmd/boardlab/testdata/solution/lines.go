package main

// lines moves the first ball that can take one step.
func lines(cells []string) []int {
	for at, cell := range cells[:81] {
		x, y := at%9+1, at/9+1
		for _, step := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			toX, toY := x+step[0], y+step[1]
			if cell == "_" || min(toX, toY) < 1 || max(toX, toY) > 9 || cells[(toY-1)*9+toX-1] != "_" {
				continue
			}
			switch bug {
			case "swapped-axes":
				return []int{y, x, toY, toX}
			case "zero-based":
				return []int{x - 1, y - 1, toX - 1, toY - 1}
			}
			return []int{x, y, toX, toY}
		}
	}
	return nil
}
