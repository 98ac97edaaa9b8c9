package workspace_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/store"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

const (
	mazeSample    = "2 3\nS.#\n..E\n"
	heightsSample = "2 7\n-1 250\n3 0\n"
)

func ownPage(sample string) page {
	p := newPage()
	p.Choose(workspace.Own)
	p.Paste(sample)
	return p
}

func (p page) setReference(text string) {
	p.SetPrograms(store.Programs{Sources: map[own.Role]store.Source{own.Reference: {Text: text}}})
}

func (p page) reference() string { return p.Programs().Sources[own.Reference].Text }

// paintFirst gives the first cell the value of the last.
func (p page) paintFirst() {
	if symbols := p.View().Position.Grid.Symbols(); symbols != "" {
		p.SetBrush(workspace.Brush{Symbol: symbols[len(symbols)-1]})
		p.Paint(solver.Cell{}, solver.Cell{})
		p.EndGesture()
	}
}

// problems describes what the library has, the latest first.
func problems(browser *fake.Browser) (all []string) {
	eachKept(browser, func(p page) { all = append(all, p.problem()) })
	return all
}

func (p page) problem() string {
	return fmt.Sprintf("%s %q %v %s", p.View().Title, p.Problem().Samples, p.Problem().Mends, p.reference())
}

func TestAPaintedBoardIsNoSampleAndIsNotLost(t *testing.T) {
	p := ownPage(heightsSample)
	p.paintFirst()
	const painted = "2 7\n0 250\n3 0\n"
	if v := p.View(); v.Text != painted || v.Own.Test != -1 || p.Problem().Samples[0].Input != heightsSample {
		t.Fatalf("the page has %q and %+v", v.Text, v.Own)
	}
	p.OpenOwnRun("1 7\n5\n", "N K / integers", "1", "2")
	p.settle()
	p = p.reloaded()
	if v := p.View(); v.Output != "2" || v.MyOutput != "1" || v.Verdict.Status != judge.WrongAnswer || len(p.Library().Entries()) != 1 {
		t.Fatalf("after a reload: %+v", v)
	}
	if p.OpenOwnTest(1); p.View().Text != painted {
		t.Errorf("the user's board is %q", p.View().Text)
	}
	p.Resize(3, 2)
	if text := p.View().Text; text != "3 7\n0 250 0\n3 0 0\n0 0 0\n" {
		t.Errorf("the resized square is %q", text)
	}
}

func TestASampleIsTypedAndALaterChangeIsAMereBoard(t *testing.T) {
	p := ownPage(heightsSample)
	for i := range len(mazeSample) {
		p.Type(mazeSample[:i+1])
	}
	p.EndGesture()
	p.Type(strings.Replace(mazeSample, "#", "S", 1))
	if samples := p.Problem().Samples; len(samples) != 1 || samples[0].Input != mazeSample || p.View().Position.IsZero() {
		t.Errorf("the samples are %q", samples)
	}
	p.AddSample()
	p.Paste("Input\n1 2\nSE\nOutput\n1")
	p.settle()
	if v := p.View(); v.Own.Samples != 2 || v.Own.Boards != 1 || v.Own.Test != 1 || v.Output != "1" || len(problems(p.browser)) != 2 {
		t.Errorf("got %+v, and in the library %q", v.Own, problems(p.browser))
	}
	p.SetAnswer("5\n", words.Message{})
	if v := p.View(); v.Output != "5\n" || len(v.Problems) != 1 || !strings.Contains(v.Problems[0].Error(), "does not give this sample's output") {
		t.Errorf("the notices are %v", v.Problems)
	}
}

func TestEachProblemKeepsItsProgramsThroughUndoAndTheFile(t *testing.T) {
	p := ownPage(mazeSample)
	p.SetTitle("Maze")
	p.Mend("R", "2..9")
	p.setReference("first")
	first := p.problem()
	p.Paste(heightsSample)
	p.setReference("second")
	second := p.problem()
	p.settle()
	p = p.reloaded()
	if p.Undo(); p.problem() != first {
		t.Errorf("Undo gave %s", p.problem())
	}
	if p.Undo(); p.reference() != "first" || p.View().Own.Mended {
		t.Errorf("another Undo gave %s", p.problem())
	}
	p.Redo()
	p.settle()

	elsewhere := newPage()
	p.Library().Export(func(content []byte, _ bool) { _, _, _ = elsewhere.Library().Import(content) })
	p.settle()
	elsewhere.settle()
	if got := problems(elsewhere.browser); len(got) != 2 || got[0] != first || got[1] != second {
		t.Errorf("the file has %q", got)
	}
}

func TestOwnLinkHasTheOutputsAndNoCode(t *testing.T) {
	p := ownPage(heightsSample)
	p.setReference("secret")
	p.SetAnswer("3\n", words.Message{})
	p.SetMyOutput("4")
	other := ownPage(mazeSample)
	other.setReference("another's")
	other.Navigate(p.Fragment())
	other.settle()
	if v := other.View(); v.Text != heightsSample || v.Output != "3\n" || v.MyOutput != "4" || v.Own.Samples != 0 || other.reference() != "" {
		t.Errorf("the link gave %+v", v)
	}
	if got := problems(other.browser); len(got) != 1 || !strings.HasSuffix(got[0], "another's") {
		t.Errorf("the library has %q", got)
	}
}

func TestAnotherShapeGetsAMessage(t *testing.T) {
	p := ownPage("2\n1 2\n..\n2 2\n##\n##\n")
	if problem, _ := p.View().FirstError(); !strings.Contains(problem.Error(), "several cases") || p.View().Own.Samples != 1 {
		t.Errorf("the notice is %q", problem)
	}
	p.Paste(mazeSample)
	p.settle()
	if got := problems(p.browser); len(got) != 1 || p.View().Own.Samples != 1 {
		t.Errorf("after another try, the library has %q", got)
	}
}

func TestReleasedOwnProblemOpensWhole(t *testing.T) {
	const frozen = `{"puzzle":"own","text":"1 2\n-1 5\n","title":"Pits","layout":"R C / integers","expected":"7\n","problem":{
		"samples":[{"input":"1 2\n0 0\n","output":"0"}],"mends":{"cells":"-1..9"},"boards":["1 1\n3\n"],
		"programs":{"sources":{"reference":{"text":"print(7)","language":"python"}},"headers":{"a.h":"int a;"}}}}`
	var saved store.Document
	if err := json.Unmarshal([]byte(frozen), &saved); err != nil {
		t.Fatal(err)
	}
	p := newPage()
	p.Restore(store.Saved{Work: store.Work{Shown: "own", Documents: []store.Document{saved}}})
	v := p.View()
	if p.problem() != `Pits [{"1 2\n0 0\n" "0"}] map[cells:-1..9] print(7)` || v.Position.Text() != saved.Text || v.Output != "7\n" || v.Own.Boards != 1 || len(p.Programs().Headers) != 1 {
		t.Errorf("got %s and %+v", p.problem(), v)
	}
}

// Whatever the user does, the last reference that they wrote for a problem is in the library.
func TestNoReferenceIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, written, links := ownPage(mazeSample), 0, []string{""}
		left := map[string]bool{} // the references of problems that were left
		start := func(do func()) func(*rapid.T) {
			return func(*rapid.T) {
				if strings.HasPrefix(p.reference(), "reference") && p.View().Entry != "" {
					left[p.reference()] = true
				}
				do()
			}
		}
		plain := func(do func()) func(*rapid.T) { return func(*rapid.T) { do() } }
		t.Repeat(map[string]func(*rapid.T){
			"write": func(*rapid.T) {
				delete(left, p.reference())
				written++
				p.setReference(fmt.Sprint("reference ", written))
			},
			"paste":   start(func() { p.Paste(heightsSample) }),
			"new":     start(func() { p.NewProblem() }),
			"example": start(func() { p.OpenExample(0) }),
			"back":    start(func() { p.Return(links[len(links)/2]) }),
			"link":    start(func() { p.Navigate(links[len(links)/2]) }),
			"undo":    start(func() { p.Undo() }),
			"redo":    start(func() { p.Redo() }),
			"paint":   plain(func() { p.paintFirst() }),
			"mend":    plain(func() { p.Mend("cells", "0..9") }),
			"add":     plain(func() { p.AddSample() }),
			"remove":  plain(func() { p.RemoveOwnTest() }),
			"run":     plain(func() { p.OpenOwnRun("1 2\nSE\n", "R C / characters", "1", "2") }),
			"reload":  plain(func() { p = p.reloaded() }),
			"": func(*rapid.T) {
				p.settle()
				p.Choose(workspace.Own)
				links = append(links, p.Fragment())
				p.View().Figures()
			},
		})
		all := strings.Join(problems(p.browser), "\n") + "\n"
		for reference := range left {
			if !strings.Contains(all, reference+"\n") {
				t.Fatalf("%q is not in the library:\n%s", reference, all)
			}
		}
	})
}
