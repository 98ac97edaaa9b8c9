// Package session is the page's side of testing the user's own code: the source,
// the job under way, its outcome, and the program's own boards.
// Package stress does the work, in a worker. It is plain Go, and names no puzzle.
package session

import (
	"context"
	"strings"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
)

// Start hands an order to the worker, and returns at once. Each report comes on
// the page's goroutine, and the last one is not busy. Cancelling ctx hastens it.
type Start func(ctx context.Context, order protocol.Order, report func(protocol.Report))

// A Session is one tab's solutions, and the search for their bugs. Like its
// workspace, it is not safe for concurrent use.
type Session struct {
	workspace *workspace.Workspace
	host      workspace.Host
	runtimes  protocol.Runtimes
	start     Start
	follow    Follow

	sources  map[string]protocol.Source        // by the puzzle's name
	latest   protocol.Source                   // which a puzzle shows until it has its own
	previous map[solver.Puzzle]protocol.Source // what Replace replaced
	slots    map[string]library.Slot           // of the sources
	edited   bool

	loaded   map[protocol.Language]bool // the runtimes that have run
	presses  int                        // of the buttons that start a job
	job      *job                       // the one under way, if any
	outcomes map[solver.Puzzle]outcome
	failing  map[solver.Puzzle]string // the test that the last search found
	tracings map[solver.Puzzle]*tracing
	logs     map[solver.Puzzle]string // of printed boards

	asking        asking
	headerChanges int
	illegal       []string     // boards, by the user's word
	illegalIn     []own.Sample // of their problem
}

// NewSession returns a session with no source. Nothing runs until it is asked to.
func NewSession(w *workspace.Workspace, host workspace.Host, runtimes protocol.Runtimes, start Start, follow Follow) *Session {
	return &Session{
		workspace: w, host: host, runtimes: runtimes, start: start, follow: follow,
		sources: map[string]protocol.Source{}, latest: protocol.Source{Language: protocol.Languages[0].Language}, previous: map[solver.Puzzle]protocol.Source{},
		slots: map[string]library.Slot{}, loaded: map[protocol.Language]bool{}, outcomes: map[solver.Puzzle]outcome{}, failing: map[solver.Puzzle]string{},
		tracings: map[solver.Puzzle]*tracing{}, logs: map[solver.Puzzle]string{},
	}
}

// A View is what the page shows of a session.
type View struct {
	Available bool // whether the site has runners
	Source    protocol.Source
	Replaced  bool // whether there is an earlier source to bring back
	Garbled   int  // the first line that was not decoded well, or 0
	Download  int  // the megabytes that the next run may have to download

	Report   protocol.Report // of the puzzle shown: of its job under way, or else of its last
	Presses  int             // grows with each, even if the report stays the same
	OffTest  bool            // whether it has a test that is not on the board
	HandedIn bool            // whether its output is in "Your output"
	Trace    Trace
}

// View returns what the page shows beside a workspace.
func (s *Session) View(shown workspace.View) View {
	puzzle, board := shown.Puzzle, testOf(shown)
	v := View{Available: s.runtimes.Worker != "", Source: s.source(), Replaced: s.previous[puzzle].Text != "", Report: protocol.Report{State: protocol.Idle}}
	v.Presses, v.Trace = s.presses, s.traceView(shown)
	if i := strings.IndexAny(v.Source.Text, "\uFFFD\x00"); i >= 0 {
		v.Garbled = strings.Count(v.Source.Text[:i], "\n") + 1
	}
	if runtime := v.Source.Language; !s.loaded[runtime] {
		v.Download = protocol.Megabytes(s.runtimes.Bytes[runtime])
	}
	if s.job != nil && s.job.puzzle == puzzle {
		v.Report = s.job.report
	} else if o, ok := s.outcomes[puzzle]; ok && !s.isAnotherProblem(o.order.Own.Problem.Samples) {
		v.Report, v.OffTest = o.reportBeside(v.Source, board, s.isOutdated(o.order)), o.isOff(board)
		v.HandedIn = !v.OffTest && o.report.Answered && o.printed() == shown.MyOutput
	}
	if v.Report.Answered && shown.Hidden {
		v.Report.Notes = nil // they compare the output with the answer
	}
	return v
}

// source returns the code in the puzzle shown.
func (s *Session) source() protocol.Source {
	if s.workspace.Puzzle() == workspace.Own {
		return s.Program(own.Solution)
	} else if source, ok := s.sources[s.workspace.Puzzle().Spec().Name]; ok {
		return source
	}
	return s.latest
}

func (s *Session) keep(source protocol.Source) {
	puzzle := s.workspace.Puzzle().Spec().Name
	s.keepVersion(puzzle, s.source(), source)
	if puzzle == own.Name {
		s.setProgram(own.Solution, source)
		return
	}
	s.sources[puzzle], s.latest, s.edited = source, source, true
}

// Save adds the sources to a tab's work.
func (s *Session) Save(work *store.Work) {
	for _, puzzle := range puzzles.All() {
		name := puzzle.Spec().Name
		if source, ok := s.sources[name]; ok {
			one := saved(name, source)
			one.Place, one.Latest = store.Place(s.slots[name]), source == s.latest
			work.Solutions = append(work.Solutions, one)
		}
	}
	work.Edited = work.Edited || s.edited
}

// Restore takes back saved sources.
func (s *Session) Restore(solutions []store.Solution) {
	for _, one := range solutions {
		s.sources[one.Puzzle], s.slots[one.Puzzle] = restored(one), library.Slot(one.Place)
		if one.Latest {
			s.latest = restored(one)
		}
	}
}

// SetSource takes the source's new text, unless it is too long.
func (s *Session) SetSource(text string) {
	if len(text) > protocol.MaxSource {
		s.RefuseOversized()
		return
	}
	s.keep(s.source().With(strings.ReplaceAll(text, "\r\n", "\n")))
}

// RefuseOversized says that a source is over protocol.MaxSource.
func (s *Session) RefuseOversized() { s.host.Announce(tooLong.With(protocol.MaxSource >> 10)) }

// Replace takes another program, which the last outcome says nothing about.
func (s *Session) Replace(text string) {
	if len(text) > protocol.MaxSource {
		s.RefuseOversized()
		return
	}
	s.replace(s.source().With(strings.ReplaceAll(text, "\r\n", "\n")))
}

// BringBack swaps the source for the one that it replaced.
func (s *Session) BringBack() { s.replace(s.previous[s.workspace.Puzzle()]) }

// replace keeps the old source for BringBack, and forgets its outcome.
func (s *Session) replace(source protocol.Source) {
	puzzle, old := s.workspace.Puzzle(), s.source()
	s.closeVersion(puzzle.Spec().Name)
	s.keep(source)
	if source.Text != old.Text {
		s.previous[puzzle] = old
		delete(s.outcomes, puzzle)
		s.dropTracing(puzzle)
	}
}

// SetLanguage overrides the guess.
func (s *Session) SetLanguage(language protocol.Language) {
	s.keep(protocol.Source{Text: s.source().Text, Language: language, Chosen: true})
}
