package engine

import "boardlab/solver/lines/internal/board"

// A track is a row, a column or a diagonal that is long enough for a line.
type track struct {
	cells   [board.Size]uint8 // a short diagonal is padded with noCell
	all     board.Set
	empty   pattern                    // its pattern with no ball on it
	windows [windowsPerTrack]board.Set // each run of five cells
}

const (
	trackCount      = 4 * board.Size
	noTrack         = trackCount // stands in for a corner's short diagonal
	noCell          = board.Cells
	windowsPerTrack = board.Size - board.MinLine + 1
)

// A crossing is where a track passes through a cell.
type crossing struct {
	track uint8
	digit pattern // the cell's place value in the track's pattern
}

var tracks, crossings = layTracks()

func layTracks() (all [trackCount]track, through [board.Cells][board.Directions]crossing) {
	count := 0
	for direction := range board.Directions {
		for cell := range through {
			through[cell][direction].track = noTrack
		}
		for first := range board.Cells {
			cells := trackFrom(first, direction)
			if len(cells) < board.MinLine {
				continue
			}
			t := track{empty: firstPattern(len(cells))}
			for i := copy(t.cells[:], cells); i < board.Size; i++ {
				t.cells[i] = noCell
			}
			for i, cell := range cells {
				through[cell][direction] = crossing{uint8(count), digits[i]}
				t.all = t.all.Or(board.Only(int(cell)))
				for w := max(0, i-board.MinLine+1); w <= min(i, len(cells)-board.MinLine); w++ {
					t.windows[w] = t.windows[w].Or(board.Only(int(cell)))
				}
			}
			all[count] = t
			count++
		}
	}
	return all, through
}

// trackFrom returns the cells from first to the far edge, or none if first
// does not lie on the near edge.
func trackFrom(first, direction int) (cells []uint8) {
	rows, columns := board.Step(direction)
	row, column := first/board.Size, first%board.Size
	if board.Inside(row-rows, column-columns) {
		return nil
	}
	for ; board.Inside(row, column); row, column = row+rows, column+columns {
		cells = append(cells, uint8(row*board.Size+column))
	}
	return cells
}
