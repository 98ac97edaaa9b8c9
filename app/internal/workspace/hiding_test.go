package workspace_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/panels"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

func classLink(text string) string {
	return link.State{Position: puzzles.Read(text, nil).Position, Hidden: true}.Fragment()
}

func (p page) hides(t failer, when string) {
	t.Helper()
	v := p.View()
	equal(t, "whether the answer is hidden "+when, v.Hidden && v.Output == "", true)
}

func TestAHiddenAnswerIsNowhere(t *testing.T) {
	p := newPage()
	p.SetHidden(true)
	p.Paste(`{"tests": [{"input": "` + strings.ReplaceAll(secondRound, "\n", `\n`) + `", "output": "2 0 6"}]}`)
	v := p.View()
	equal(t, "what is shown", v.Text+v.Output+v.MyOutput+p.notices(), secondRound)
	equal(t, "whether an example has a title", slices.ContainsFunc(v.Examples, func(title *words.Phrase) bool { return title != nil }), false)
	p.Try(solver.Answer{2, 0, 6})
	equal(t, "the link", p.Fragment(), classLink(secondRound))
	p.Try(solver.Answer{0, 0, 0})
	equal(t, "the reason", p.View().Verdict.Reason.Error(), "Try again, or reveal the answer.")
}

func TestUndoTakesBackATryAndNeverTheHiding(t *testing.T) {
	teacher := pasted(secondRound)
	teacher.paint('5', 5, 0)
	teacher.SetMyOutput(teacher.View().Output)
	teacher.SetHidden(true)
	pupil := opened(link.State{Position: newPage().View().Position, Hidden: true}.Fragment())
	for _, p := range []page{teacher, pupil} {
		board := p.View().Text
		p.Try(solver.Answer{0, 0, 0})
		p.Undo()
		equal(t, "the work after Undo", p.View().Text+p.View().MyOutput, board)
		for range 4 {
			p.Undo()
			p.hides(t, "after Undo")
			equal(t, "the output", p.View().MyOutput, "")
		}
	}
}

func TestTestsOfTheUsersCodeKeepTheHiding(t *testing.T) {
	p := opened(classLink(secondRound))
	p.OpenRun(p.View().Position, "0 0 0", nil)
	p.hides(t, "after a failing run")
	p.StartHunt()
	p.hides(t, "in a hunt")
	p.EndHunt()
	p.hides(t, "after it")
}

func TestAClassLinkStartsBlankHoweverItIsOpenedAgain(t *testing.T) {
	task := classLink(secondRound)
	for name, reopen := range map[string]func(page) page{
		"in place":     func(p page) page { p.Navigate(task); return p },
		"pasted":       func(p page) page { p.Receive("https://x/#" + task); return p },
		"after Reveal": func(p page) page { p.SetHidden(false); p.Navigate(task); return p },
		"by Back":      func(p page) page { p.OpenExample(1); p.Return(task); return p },
		"loaded again": func(p page) page { return p.reloadedAt(task, 0) },
		"in a new tab": func(p page) page {
			p.close()
			return openTabAt(p.browser, new(fake.Storage), task, 0, panels.Extensions(firstLegalMove))
		},
	} {
		p := opened(task)
		p.Try(solver.Answer{2, 0, 6})
		p.Try(solver.Answer{2, 0, 6})
		p = reopen(p)
		for range 4 {
			p.hides(t, name)
			equal(t, "the output "+name, p.View().MyOutput, "")
			p.Undo()
		}
	}
}

func TestAnEarlierPupilsWorkDoesNotRevealTheTask(t *testing.T) {
	task := link.State{Position: puzzles.Read(secondRound, nil).Position, Title: "Lesson 1", Hidden: true}.Fragment()
	first := opened(task)
	first.SetHidden(false)
	revealed := first.Fragment()
	first.paint('5', 5, 0)
	first.close()

	next := openTabAt(first.browser, new(fake.Storage), task, 0, panels.Extensions(firstLegalMove)).reloaded()
	next.Undo()
	equal(t, "whether the painted board is back", next.View().Text != secondRound, true)
	next.hides(t, "after Undo")
	next.OpenExample(1)
	next.Return(revealed)
	next.hides(t, "after Back")
	next.SetHidden(false)
	equal(t, "the answer", next.View().Output, "2 0 6\n")
}

func TestBackDoesNotRevealTheBoardThatIsHidden(t *testing.T) {
	p := pasted(secondRound)
	plain := p.Fragment()
	p.SetHidden(true)
	p.Return(plain)
	p.hides(t, "after Back")
	p.Navigate(plain)
	equal(t, "the answer of a link that the teacher sends", p.View().Output, "2 0 6\n")
}

func TestAHiddenBoardStaysHiddenWhenItComesBack(t *testing.T) {
	p := pasted(secondRound)
	plain := p.Fragment()
	p.OpenExample(1)
	other := p.Fragment()
	p.Return(plain)
	p.SetHidden(true)
	p.Return(other)
	p.Return(plain)
	p.hides(t, "after Back twice")

	balls := puzzles.Named("lines").Lab().Examples[0].Position.Text()
	p = opened(classLink(balls))
	p.lines.NewGame(7)
	equal(t, "whether a new game is hidden", p.Hidden(), false)
	p.Paste(balls)
	p.hides(t, "after a new game and a paste")
}

func TestAClassLinkFromAGameIsCheckedAndRevealed(t *testing.T) {
	teacher := newPage()
	teacher.lines.NewGame(7)
	teacher.play(3)
	released := teacher.View().Timeline.State() // an earlier release's class link kept the game
	released.Hidden, released.Turn = true, link.Turn{}
	teacher.SetHidden(true)

	for _, p := range []page{opened(teacher.Fragment()), opened(released.Fragment()), teacher} {
		move := legalMove(p.View().Position)
		p.lines.Press(solver.Cell{Row: move[1] - 1, Col: move[0] - 1})
		p.lines.Press(solver.Cell{Row: move[3] - 1, Col: move[2] - 1})
		equal(t, "the verdict", p.View().Verdict.Status, judge.OK)
		p.SetHidden(false)
		p.host.Work()
		equal(t, "the answer", p.View().Output, move.String()+"\n")
	}
	equal(t, "the turns of the teacher's game", teacher.turns(), 4)
}

func TestRevealShowsTheBoardThatIsTheAnswer(t *testing.T) {
	mooyo := puzzles.Named("mooyo").Lab().Examples[0].Position
	for _, attempt := range []string{"", mooyo.Format().GridText(mooyo.Grid)} {
		p := opened(classLink(mooyo.Text()))
		p.SetMyOutput(attempt)
		p.SetHidden(false)
		v := p.View()
		equal(t, "the board shown", mooyo.Format().GridText(v.Figures()[0].Frame.Grid), v.Output)
	}
}

func TestRevealingBringsBackTheOutput(t *testing.T) {
	p := pasted(secondRound)
	p.SetMyOutput("1 1 1")
	p.SetHidden(true)
	equal(t, "the hidden output", p.View().MyOutput, "")
	p = p.reloaded()
	p.SetHidden(false)
	equal(t, "the revealed output", p.View().MyOutput, "1 1 1")
}
