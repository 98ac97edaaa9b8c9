package protocol

import "boardlab/solver/words"

// State is where a job stands. Its values are public, as data-state.
type State string

// The states.
const (
	Idle    State = "idle"
	Loading State = "loading"
	Running State = "running"
	Passed  State = "passed"
	Failed  State = "failed"
	Differs State = "differs" // from the reference, on a test that may be illegal
	Stale   State = "stale"   // the code or the board has changed since
	Error   State = "error"   // the solution did not compile, or could not be run
)

// Busy reports whether the job goes on.
func (s State) Busy() bool { return s == Loading || s == Running }

// A Report is how far a job has got, or how it ended.
type Report struct {
	State       State
	Headline    Text
	Done, Total int // while it is busy; Total is 0 where the end is unknown

	Notes, Warnings []Note
	Test            string // the one that it is about, if any
	Output, Stderr  string
	Answered        bool     // whether Output is from a run that ended well, and so has a verdict
	RuledOut        []string // the known mistakes that other tests do not bear out
	Log             string   // of a match, to open in place of a test
	Command         string   // that tests the same code on the command line, if its language is known
	Unsupported     bool     // whether a limit of the page's, not a mistake, ended it

	Own OwnReport `json:",omitzero"`
}

// NewReport returns a report that has only a headline.
func NewReport(state State, headline words.Message) Report {
	return Report{State: state, Headline: TextOf(headline)}
}

// Progress returns the report of a job that goes on.
func Progress(state State, headline words.Message, done, total int) Report {
	return Report{State: state, Headline: TextOf(headline), Done: done, Total: total}
}

// Unsupported returns the report of a limit of the page's.
func Unsupported(why words.Message, line int) Report {
	return Report{State: Error, Headline: TextOf(cannotRun.With()), Notes: []Note{{TextOf(why), line}}, Unsupported: true}
}

// NotLoaded returns the report of a download that failed.
func NotLoaded() Report { return Unsupported(notLoaded.With(), 0) }

// Starting returns the report of a language that is being made ready.
func Starting(l Language) Report { return NewReport(Loading, starting.With(l.Spec().Title)) }

// Stopped returns the report of a job that was stopped before it had tested anything.
func Stopped() Report { return NewReport(Idle, stopped.With()) }

// Say adds a note.
func (r *Report) Say(message words.Message) { r.Notes = append(r.Notes, Note{Text: TextOf(message)}) }

// A Note is a sentence, and the line of the source that it is about, or 0.
type Note struct {
	Text Text
	Line int
}

// A Text is a message spelled out in each language, so that it can be sent.
type Text struct{ English, Russian string }

// TextOf spells a message out.
func TextOf(m words.Message) Text { return Text{m.In(words.English), m.In(words.Russian)} }

// Message lets a text stand in another message.
func (t Text) Message() words.Message {
	var phrase words.Phrase
	phrase.En, phrase.Ru = t.English, t.Russian
	return phrase.With()
}

// In returns the text in one language.
func (t Text) In(lang words.Lang) string {
	if lang == words.Russian {
		return t.Russian
	}
	return t.English
}
