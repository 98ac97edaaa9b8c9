package ui

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/judge"
)

func (p *Page) huntCard() app.UI {
	v := p.view
	hunt := v.Hunt()
	if hunt == nil {
		return v.Box(findMyBug, v.Aside(huntAbout), widget.Row(
			v.Button(widget.Button{ID: "hunt-start", Label: huntStart, Icon: widget.Play, Do: v.StartHunt}),
			v.Button(widget.Button{ID: "save-suite", Label: saveSuite, Icon: widget.Save, Do: p.saveSuite}),
		))
	}
	done, total := hunt.Progress()
	_, more := hunt.Test()
	var controls []app.UI
	switch {
	case v.OnHuntTest():
		controls = []app.UI{
			v.Button(widget.Button{ID: "hunt-copy", Label: copyTest, Icon: widget.Copy, Do: func() { p.copy(v.Position.Text(), testCopied) }}),
			v.Button(widget.Button{ID: "hunt-next", Label: huntNext, Primary: true, Disabled: !v.CanSubmit(), Do: v.Submit}),
		}
	case more && hunt.Stopped:
		controls = []app.UI{v.Button(widget.Button{ID: "hunt-resume", Label: huntNarrow, Do: v.OpenHuntTest})}
	case more:
		controls = []app.UI{v.Button(widget.Button{ID: "hunt-resume", Label: huntReturn, Do: v.OpenHuntTest})}
	}
	end := v.Button(widget.Button{ID: "hunt-end", Label: huntEnd, Icon: widget.Clear, IconOnly: more, Do: v.EndHunt})
	return v.Box(findMyBug,
		app.Progress().Max(total).Attr("value", done).Aria("label", v.Say(testOf, min(done+1, total), total)),
		app.Div().ID("hunt-status").Class("stack").Attr("role", "status").Body(p.huntStatus(hunt)...),
		widget.Row(append(controls, end)...),
	)
}

func (p *Page) huntStatus(hunt *workspace.Hunt) []app.UI {
	v := p.view
	done, total := hunt.Progress()
	_, more := hunt.Test()
	say := func(text string) []app.UI { return []app.UI{app.P().Text(text)} }
	switch suspects := hunt.Suspects(); {
	case more && !hunt.Stopped:
		return say(v.Say(huntTask, done+1, total))
	case !hunt.Failed:
		return say(v.Say(huntPassed, done))
	case len(suspects) == 0:
		return say(v.Say(huntUnknown))
	default:
		var items []app.UI
		for _, mistake := range suspects {
			items = append(items, app.Li().Text(v.Say(suspect, mistake.If, mistake.ID)))
		}
		return append(say(v.Say(huntSuspects)), app.Ul().Body(items...))
	}
}

func (p *Page) saveSuite() {
	puzzle := p.view.Puzzle()
	p.export(puzzle.Spec().Name+"-suite.zip", "application/zip", func() ([]byte, error) { return zipSuite(puzzle) })
}

// zipSuite packs each test with its answer, where only one is right.
func zipSuite(puzzle solver.Puzzle) ([]byte, error) {
	var archive bytes.Buffer
	var err error
	files := zip.NewWriter(&archive)
	for i, test := range judge.Suite(puzzle) {
		err = errors.Join(err, store(files, fmt.Sprintf("%02d.in", i+1), test.Text()))
		if exact, ok := puzzle.(solver.Exact); ok {
			answer, failed := exact.Solve(context.Background(), test)
			err = errors.Join(err, failed, store(files, fmt.Sprintf("%02d.out", i+1), test.Format().AnswerText(answer)))
		}
	}
	err = errors.Join(err, files.Close())
	return archive.Bytes(), err
}

// store adds a file uncompressed, with its size up front, which every unzipper reads.
func store(files *zip.Writer, name, text string) error {
	const firstDay = 1<<5 | 1 // 1 January 1980, as MS-DOS writes it
	content, size := []byte(text), uint64(len(text))
	file, err := files.CreateRaw(&zip.FileHeader{
		Name: name, CRC32: crc32.ChecksumIEEE(content), CompressedSize64: size, UncompressedSize64: size,
		ReaderVersion: 20, ModifiedDate: firstDay,
	})
	if err == nil {
		_, err = file.Write(content)
	}
	return err
}
