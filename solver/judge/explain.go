package judge

import (
	"errors"
	"strings"
	"unicode"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Remark is one sentence about a failure, with any lines to set under it.
type Remark struct {
	Message words.Message
	Details []words.Message
}

// Explain returns all that there is to say about a failure, besides its test
// and its output. The first remark is what went wrong, or that it is flaky.
func (f *Failure) Explain() []Remark {
	if f.Flaky {
		return []Remark{
			{flaky.With(), []words.Message{f.whatWentWrong()}},
			{flakyCauses.With(), []words.Message{byChance.With(), bySlowRun.With()}},
		}
	}
	remarks := []Remark{{Message: f.whatWentWrong()}}
	for _, d := range f.Suspects {
		remarks = append(remarks, Remark{d.Message, []words.Message{d.Departure}})
	}
	if hint := f.hint(); hint.Phrase != nil {
		remarks = append(remarks, Remark{Message: hint})
	}
	return remarks
}

func (f *Failure) whatWentWrong() words.Message {
	if f.Err == nil {
		return f.Verdict.Message()
	}
	if why, ok := errors.AsType[words.Message](f.Err); ok {
		return why
	}
	return crashed.With(f.Err.Error())
}

func (f *Failure) hint() words.Message {
	kind, silent := KindOf(f.Err), strings.Trim(f.Output, asciiSpace) == ""
	switch {
	case f.Unfinished:
		return unfinished.With()
	case !f.Answered && silent && (kind == 0 || kind == Crash):
		return neverAnswered.With(Streams(f.Shrunk.Puzzle.Spec().Judge))
	case kind != 0:
	case f.Verdict.Status == WrongAnswer && len(f.Suspects) == 0:
		return unknownMistake.With()
	case f.Verdict.Status == WrongFormat && hasAnswerAmongOtherText(f.Shrunk, f.Output):
		return useStderr.With()
	}
	return words.Message{}
}

// hasAnswerAmongOtherText reports whether an output starts or ends with a
// well-formed answer, and has something else too: a prompt, or a debug line.
func hasAnswerAmongOtherText(p solver.Position, output string) bool {
	all, length := strings.Fields(output), p.Format().AnswerLen
	if p.Format().GridAnswer {
		length = len(strings.Fields(p.Format().GridText(p.Grid)))
	}
	if len(all) < length || strings.ContainsFunc(output, isInvisible) {
		return false
	}
	isAnswer := func(part string) bool {
		answer, _ := readAnswer(p, part)
		return answer != nil && part != strings.Join(all, "\n")
	}
	first, last := strings.Join(all[:length], "\n"), strings.Join(all[len(all)-length:], "\n")
	isPrompt := func(r rune) bool { return !unicode.IsDigit(r) && r != '+' && r != '-' } // as in ">3"
	return isAnswer(first) || isAnswer(strings.TrimLeftFunc(last, isPrompt))
}

// Size describes a test as "7×3 with 5 filled cells".
func Size(p solver.Position) words.Message {
	symbols := p.Grid.Symbols()
	return boardSize.With(p.Grid.Rows(), p.Grid.Cols(), len(symbols)-strings.Count(symbols, string(p.Format().Empty())))
}
