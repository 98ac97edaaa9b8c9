package draw

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
)

// An Animation collects the frames of a GIF that loops.
type Animation struct {
	gif gif.GIF
}

// Add appends an opaque picture, of the same size as those before it.
func (a *Animation) Add(picture *image.RGBA) {
	const hundredths = 80
	a.gif.Image = append(a.gif.Image, paletted(picture))
	a.gif.Delay = append(a.gif.Delay, hundredths)
}

// Encode writes the GIF. It lingers on the last frame, which has the result.
func (a *Animation) Encode(w io.Writer) error {
	const hundredths = 250
	if frames := len(a.gif.Delay); frames > 0 {
		a.gif.Delay[frames-1] = hundredths
	}
	return gif.EncodeAll(w, &a.gif)
}

// paletted keeps a picture's 256 commonest colours. A board is a few flat
// colours and their smoothed edges, so that loses nothing visible, where a
// standard palette would need dithering.
func paletted(picture *image.RGBA) *image.Paletted {
	runs, counts := runsOf(picture), map[uint32]int{}
	for _, run := range runs {
		counts[run.pixel] += run.length
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	palette := make(color.Palette, min(len(common), 256))
	for i := range palette {
		palette[i] = rgba(common[i])
	}

	out, nearest := image.NewPaletted(picture.Rect, palette), map[uint32]uint8{}
	out.Pix = out.Pix[:0]
	for _, run := range runs {
		index, known := nearest[run.pixel]
		if !known {
			index = uint8(palette.Index(rgba(run.pixel)))
			nearest[run.pixel] = index
		}
		for range run.length {
			out.Pix = append(out.Pix, index)
		}
	}
	return out
}

type pixelRun struct {
	pixel  uint32
	length int
}

func runsOf(picture *image.RGBA) (runs []pixelRun) {
	for at := 0; at < len(picture.Pix); at += 4 {
		pixel := binary.BigEndian.Uint32(picture.Pix[at:])
		if last := len(runs) - 1; last >= 0 && runs[last].pixel == pixel {
			runs[last].length++
		} else {
			runs = append(runs, pixelRun{pixel, 1})
		}
	}
	return runs
}

func rgba(pixel uint32) color.RGBA {
	return color.RGBA{R: uint8(pixel >> 24), G: uint8(pixel >> 16), B: uint8(pixel >> 8), A: 0xff}
}
