package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A Progress is a bar on a terminal, and nothing anywhere else. It is safe for
// concurrent use. Its errors are ignored: a bar is not worth failing for.
type Progress struct {
	bar    *progressbar.ProgressBar
	stream *Stream
}

// IsTerminal reports whether a stream is a person's terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Progress starts a bar. Close it before anything else is written.
func (s *Stream) Progress(title Text, total int) Progress {
	return Progress{stream: s, bar: progressbar.NewOptions(total,
		progressbar.OptionSetWriter(s.w),
		progressbar.OptionSetVisibility(IsTerminal(s.w)),
		progressbar.OptionSetDescription(s.Spell(title)),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)}
}

// Set says how much is done.
func (p Progress) Set(done int) { _ = p.bar.Set(done) }

// Retitle changes the words before the bar.
func (p Progress) Retitle(title Text) { p.bar.Describe(p.stream.Spell(title)) }

// Close wipes the bar.
func (p Progress) Close() { _ = p.bar.Clear() }
