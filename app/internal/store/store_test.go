package store_test

import (
	"testing"
	"time"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/store"
)

func edited(text string) store.Work {
	return store.Work{Documents: []store.Document{{Puzzle: "columns", Text: text}}, Edited: true}
}

func TestATabReloadsItsOwnWorkAndANewOneCopiesTheLatest(t *testing.T) {
	shared := new(fake.Storage)
	newTab := func() *store.Store { return &store.Store{Tab: new(fake.Storage), Shared: shared} }
	first, second, reader := newTab(), newTab(), newTab()
	link := edited("a link that was only opened")
	link.Edited = false
	for _, err := range []error{first.Save(edited("first")), second.Save(edited("second")), first.Save(edited("first")), reader.Save(link)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if saved, _ := first.Load(); !saved.Own || saved.Work.Documents[0].Text != "first" || saved.Work.Documents[0].Copy {
		t.Errorf("the first tab loads %+v", saved)
	}
	if saved, _ := newTab().Load(); saved.Own || saved.Work.Documents[0].Text != "second" || !saved.Work.Documents[0].Copy {
		t.Errorf("a new tab loads %+v", saved)
	}
}

func TestAFullStorageKeepsTheNearestHistory(t *testing.T) {
	s := &store.Store{Tab: &fake.Storage{Longest: 500}, Shared: new(fake.Storage)}
	history := store.History{Past: make([]store.Change, 100)}
	history.Past[99].Shown = "nearest"
	if err := s.Save(edited("work")); err != nil {
		t.Fatal(err)
	}
	s.SaveHistory(history)
	saved, _ := s.Load()
	if past := saved.History.Past; len(past) < 20 || past[len(past)-1].Shown != "nearest" {
		t.Errorf("the history is %+v", past)
	}
}

func TestADamagedRecordOfVersion1IsLeftAlone(t *testing.T) {
	shared := &fake.Storage{Items: map[string]string{"boardlab.v1.record.2.a": `{"shown":`, "boardlab.v1.record.1.a": `{"shown":"puyo"}`}}
	s := &store.Store{Tab: new(fake.Storage), Shared: shared}
	_, forget := s.Version1(time.Time{})
	if err := s.HandOn(); err != nil {
		t.Fatal(err)
	}
	forget()
	if saved, _ := s.Load(); saved.Work.Shown != "puyo" || shared.Get("boardlab.v1.record.2.a") == "" {
		t.Errorf("a new tab loads %+v from %v", saved, shared.Items)
	}
}
