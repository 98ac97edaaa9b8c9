package session

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// The programs of the user's own problem are part of its document, so that the
// library keeps them with it.

// asking is the reference's run on the board shown.
type asking struct {
	board     string
	reference protocol.Source
	headers   int                // how often those have changed
	cancel    context.CancelFunc // of the wait before it
	running   bool
}

// Program returns one of the own problem's programs.
func (s *Session) Program(role own.Role) protocol.Source {
	kept := s.workspace.Programs().Sources[role]
	return protocol.Source{Text: kept.Text, Language: protocol.Language(kept.Language).Spec().Language, Chosen: kept.Chosen}
}

func (s *Session) setProgram(role own.Role, source protocol.Source) {
	programs := s.workspace.Programs()
	sources := map[own.Role]store.Source{}
	maps.Copy(sources, programs.Sources)
	sources[role] = store.Source{Text: source.Text, Language: string(source.Language), Chosen: source.Chosen}
	if source != s.Program(role) {
		programs.Sources, s.edited = sources, true
		s.workspace.SetPrograms(programs)
	}
}

// SetHelper takes the text of a program besides the solution.
func (s *Session) SetHelper(role own.Role, text string) {
	if len(text) > protocol.MaxSource {
		s.RefuseOversized()
		return
	}
	s.keepHelper(role, s.Program(role).With(strings.ReplaceAll(text, "\r\n", "\n")))
}

// SetHelperLanguage overrides the guess.
func (s *Session) SetHelperLanguage(role own.Role, language protocol.Language) {
	s.keepHelper(role, protocol.Source{Text: s.Program(role).Text, Language: language, Chosen: true})
}

func (s *Session) keepHelper(role own.Role, source protocol.Source) {
	s.keepVersion(own.Name+"/"+string(role), s.Program(role), source)
	s.setProgram(role, source)
}

// SetHeader adds a file that C and C++ may include. An empty text removes it.
func (s *Session) SetHeader(name, text string) {
	const longest = 1 << 20
	if len(text) > longest {
		s.host.Announce(tooLong.With(longest >> 10))
		return
	}
	programs, headers := s.workspace.Programs(), map[string]string{}
	maps.Copy(headers, programs.Headers)
	if headers[name] = text; text == "" {
		delete(headers, name)
	}
	programs.Headers = headers
	s.headerChanges++
	s.workspace.SetPrograms(programs)
}

// Headers names those files.
func (s *Session) Headers() []string { return slices.Sorted(maps.Keys(s.workspace.Programs().Headers)) }

// ownOrder returns the own problem as it is now.
func (s *Session) ownOrder() protocol.Own {
	o := protocol.Own{Problem: s.workspace.Problem(), Helpers: map[own.Role]protocol.Source{}, Headers: s.workspace.Programs().Headers}
	for _, role := range own.Roles[1:] {
		if source := s.Program(role); strings.TrimSpace(source.Text) != "" {
			o.Helpers[role] = source
		}
	}
	return o
}

// ownRefusal says why an order cannot be carried out, if so.
func ownRefusal(order protocol.Order) (r protocol.Report) {
	if order.Puzzle != own.Name {
		return r
	}
	if _, has := order.Own.Helpers[own.Reference]; !has {
		return protocol.NewReport(protocol.Error, noReference.With())
	}
	for _, role := range own.Roles {
		if source := order.Own.Helpers[role]; protocol.Foreign(source.Text) != "" && !source.Chosen {
			return protocol.Unsupported(otherLanguage.With(protocol.Foreign(source.Text)), 0)
		}
	}
	return r
}

// isOutdated reports whether the problem has changed since an order.
func (s *Session) isOutdated(order protocol.Order) bool {
	if order.Puzzle != own.Name {
		return false
	}
	was, now := order.Own, s.ownOrder()
	return !slices.Equal(was.Problem.Samples, now.Problem.Samples) || !maps.Equal(was.Problem.Mends, now.Problem.Mends) ||
		!maps.EqualFunc(was.Helpers, now.Helpers, protocol.Source.SameProgram) || !maps.Equal(was.Headers, now.Headers)
}

// isAnotherProblem reports whether the first of some samples is none of the problem shown.
func (s *Session) isAnotherProblem(samples []own.Sample) bool {
	return len(samples) > 0 && !slices.Contains(s.workspace.Problem().Samples, samples[0])
}

// KeepLooking takes the user's word that the test found is illegal, and goes on after it.
func (s *Session) KeepLooking() {
	o := s.outcomes[workspace.Own]
	if o.report.State != protocol.Differs {
		return
	}
	s.presses++
	s.illegal, s.illegalIn = append(s.refused(), o.report.Test), o.order.Own.Problem.Samples
	s.begin(protocol.Order{Own: protocol.Own{Skip: o.report.Own.Number}})
}

// refused returns the boards of this problem that the user has called illegal.
func (s *Session) refused() []string {
	if s.isAnotherProblem(s.illegalIn) {
		return nil
	}
	return s.illegal
}

func (s *Session) showOwn(o outcome) {
	switch onTest := !o.isOff(testOf(s.workspace.View())); {
	case o.order.Once && onTest:
		s.workspace.SetPrinted(o.printed())
	case o.order.Once:
	case o.report.State == protocol.Passed:
		s.workspace.DropPrinted()
	case o.report.State == protocol.Failed, o.report.State == protocol.Differs:
		s.ShowTest()
	}
}

// ShowOther opens the other form of the test found: before shrinking, or after.
func (s *Session) ShowOther() {
	r := s.outcomes[workspace.Own].report.Own
	s.workspace.OpenOwnRun(r.Other.Input, r.Layout, r.Other.Output, r.Other.Answer)
}

// AskReference runs the reference on the board shown, once the user has paused.
// The page calls it after every change.
func (s *Session) AskReference() {
	const pause = 500 * time.Millisecond
	a, board := &s.asking, s.workspace.Question()
	if a.running || board == "" || s.job != nil || s.runtimes.Worker == "" {
		return
	}
	reference := s.Program(own.Reference)
	if a.cancel != nil && a.board == board && a.reference == reference {
		return
	} else if a.cancel != nil {
		a.cancel()
	}
	*a = asking{}
	if strings.TrimSpace(reference.Text) == "" {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	*a = asking{board: board, reference: reference, headers: s.headerChanges, cancel: cancel}
	s.host.After(ctx, pause, s.ask)
}

func (s *Session) ask() {
	a := &s.asking
	a.cancel()
	if a.cancel = nil; s.workspace.Question() != a.board || s.Program(own.Reference) != a.reference {
		return
	}
	order := protocol.Order{Source: s.Program(own.Solution), Puzzle: own.Name, Test: a.board, Own: s.ownOrder()}
	order.Own.Answer, a.running = true, true
	if refusal := ownRefusal(order); refusal.State != "" {
		s.takeAnswer(refusal)
		return
	}
	s.start(context.Background(), order, s.takeAnswer) // cancelling would cost the runtime
}

func (s *Session) takeAnswer(r protocol.Report) {
	a := &s.asking
	if r.State.Busy() {
		if s.job != nil && s.job.report.State == protocol.Loading { // it waits for the same download
			s.job.report = r
		}
		return
	}
	a.running = false
	if s.workspace.Question() != a.board || s.Program(own.Reference) != a.reference || s.headerChanges != a.headers {
		return
	}
	var failure words.Message
	switch {
	case r.State == protocol.Passed:
		s.loaded[a.reference.Language] = true
	case len(r.Notes) > 0:
		failure = referenceSays.With(r.Notes[0].Text.Message())
	default:
		failure = referenceSays.With(r.Headline.Message())
	}
	s.workspace.SetAnswer(r.Own.Answer, failure)
}

// Asking reports whether the reference is at work on the board, or about to be.
func (s *Session) Asking() bool {
	return s.workspace.Question() != "" && s.runtimes.Worker != "" && strings.TrimSpace(s.Program(own.Reference).Text) != ""
}

// testOf returns what an outcome's test is compared by.
func testOf(v workspace.View) string {
	if v.Position.IsZero() {
		return v.Text
	}
	return v.Position.Text()
}
