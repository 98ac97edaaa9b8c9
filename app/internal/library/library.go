// Package library keeps the user's boards and programs in the browser until the
// user deletes them. All tabs share it. It is plain Go, and does not look
// inside what it keeps.
//
// A change shows in the list at once, and waits in a queue until the database
// has it. If the database refuses it or the tab is closing, it also goes to a
// spare storage, from which any tab takes it up.
package library

import (
	"encoding/json"
	"slices"
	"time"

	"boardlab/app/internal/store"
)

// A Database is the browser's IndexedDB. It holds a head, which is an Entry in
// JSON, and a body under each key. It calls back later, on the page's goroutine.
type Database interface {
	Heads(done func(heads []string, err error))

	// Bodies gives "" for a key that is not there.
	Bodies(keys []string, done func(bodies []string, err error))

	// Write adds a record, unless its key is empty, and removes others: all or nothing.
	Write(key, head, body string, remove []string, done func(error))

	// Watch tells of what other tabs write.
	Watch(written func(head string, removed []string))
}

// A Host is what a Library needs of the page.
type Host interface {
	Now() time.Time

	// Later calls do on the page's goroutine, and draws nothing.
	Later(d time.Duration, do func())

	// Redraw shows a change that did not come from the user.
	Redraw()
}

// A Library is one tab's view of all that is kept. It is not safe for
// concurrent use.
type Library struct {
	host     Host
	database Database
	spare    store.Storage

	entries []*Entry // the latest first; replaced on each change, so that it can be shared
	listed  bool     // whether they include the database's
	failed  bool     // whether the database could not be listed

	// changed has the keys that came or went while the database was being listed,
	// and so may be wrong in that list. It is nil at other times.
	changed map[string]bool

	queue   queue
	deleted []record // for Undelete
}

// A record is an entry with its body.
type record struct {
	Entry *Entry          `json:"entry,omitzero"`
	Body  json.RawMessage `json:"body,omitzero"`
}

// New returns a library that lists only this tab's entries until Open.
func New(host Host, database Database, spare store.Storage) *Library {
	l := &Library{host: host, database: database, spare: spare}
	database.Watch(l.hear)
	return l
}

// Open lists what the database holds, and takes up what other tabs could not write.
func (l *Library) Open() {
	if l.changed == nil {
		l.changed = map[string]bool{}
		for _, w := range l.queue.writes {
			l.noteChange(w.Entry, w.Remove)
		}
		l.list()
	}
	l.TakeSpares()
}

func (l *Library) list() {
	l.database.Heads(func(heads []string, err error) {
		if l.failed = err != nil; l.failed {
			l.host.Later(retryTime, l.list)
			l.host.Redraw()
			return
		}
		l.decodeHeads(heads, nil)
	})
}

// decodeHeads takes a few at a time, so that a long list never holds up a frame.
func (l *Library) decodeHeads(heads []string, found []*Entry) {
	const few = 100
	for _, head := range heads[:min(few, len(heads))] {
		if e := decodeHead(head); e != nil {
			found = append(found, e)
		}
	}
	if len(heads) > few {
		l.host.Later(0, func() { l.decodeHeads(heads[few:], found) })
		return
	}
	found = slices.DeleteFunc(found, func(e *Entry) bool { return l.changed[e.Key] })
	for _, e := range l.entries {
		if l.changed[e.Key] {
			found = append(found, e)
		}
	}
	slices.SortFunc(found, Compare)
	l.entries, l.listed, l.changed = found, true, nil
	l.host.Redraw()
}

func decodeHead(head string) *Entry {
	e := new(Entry)
	if json.Unmarshal([]byte(head), e) != nil {
		return nil
	}
	return e
}

// hear takes up another tab's write.
func (l *Library) hear(head string, removed []string) {
	l.queue.writes = slices.DeleteFunc(l.queue.writes, func(w *write) bool { return w.adopted && slices.Contains(removed, w.key()) })
	l.show(decodeHead(head), removed)
	l.host.Redraw()
}

// show puts an entry, unless it is nil, into the list in place of some others.
func (l *Library) show(e *Entry, removed []string) {
	entries := append(make([]*Entry, 0, len(l.entries)+1), l.entries...)
	l.entries = slices.DeleteFunc(entries, func(old *Entry) bool {
		return e != nil && old.Key == e.Key || slices.Contains(removed, old.Key)
	})
	if e != nil {
		i, _ := slices.BinarySearchFunc(l.entries, e, Compare)
		l.entries = slices.Insert(l.entries, i, e)
	}
	if l.changed != nil {
		l.noteChange(e, removed)
	}
}

func (l *Library) noteChange(e *Entry, removed []string) {
	for _, key := range removed {
		l.changed[key] = true
	}
	if e != nil {
		l.changed[e.Key] = true
	}
}

// Entries lists all that is kept, the latest first. The slice never changes.
func (l *Library) Entries() []*Entry { return l.entries }

// Listed reports whether Entries has what the database holds.
func (l *Library) Listed() bool { return l.listed }

// Entry returns the entry that has a key, or nil.
func (l *Library) Entry(key string) *Entry {
	return l.find(func(e *Entry) bool { return e.Key == key })
}

// Like returns an entry with the same content as e, or nil. It has the same
// title too, if e has one.
func (l *Library) Like(e Entry) *Entry {
	return l.find(func(kept *Entry) bool { return kept.Digest == e.Digest && (e.Title == "" || kept.Title == e.Title) })
}

func (l *Library) find(matches func(*Entry) bool) *Entry {
	if i := slices.IndexFunc(l.entries, matches); i >= 0 {
		return l.entries[i]
	}
	return nil
}

// Gone reports whether a slot's entry was deleted, or edited in another tab.
func (l *Library) Gone(slot *Slot) bool {
	return slot.Key != "" && l.listed && l.Entry(slot.Key) == nil
}

// Keep makes e the slot's entry, and gives it a key and a time. The body is
// asked for only when it is written, and must encode as JSON.
func (l *Library) Keep(slot *Slot, e Entry, body func() any) {
	old := l.Entry(slot.Key)
	e.Time = l.nextTime()
	if old != nil && old.Digest == e.Digest {
		e.Time = old.Time
	} else if slot.Copy {
		*slot = Slot{}
	}
	e.Key = keyAfter(slot.Key)
	l.enqueue(&write{record: record{Entry: &e}, body: body}, slot.Key)
	slot.Key = e.Key
}

// nextTime is now, or later if the clock would not put an edit at the top.
func (l *Library) nextTime() int64 {
	now := l.host.Now().UnixMilli()
	if len(l.entries) > 0 && l.entries[0].Time-now < time.Hour.Milliseconds() {
		return max(now, l.entries[0].Time+1)
	}
	return now
}

// Discard removes a slot's entry, which the same tab has made needless.
func (l *Library) Discard(slot *Slot) {
	if slot.Key != "" && !slot.Copy {
		l.enqueue(new(write), slot.Key)
	}
	*slot = Slot{}
}

// Add keeps an entry that has its time already, such as an earlier release's.
// Its key follows from its content, so adding it twice does no harm. It returns
// that key.
func (l *Library) Add(e Entry, body any) string {
	e.Key = Digest(e.Digest, e.Title) + ".0"
	if l.Entry(e.Key) == nil {
		l.enqueue(&write{record: record{Entry: &e}, body: func() any { return body }}, "")
	}
	return e.Key
}

// Read calls done with an entry and its body. The entry is nil if it is gone, or
// cannot be read.
func (l *Library) Read(key string, done func(*Entry, json.RawMessage)) {
	e := l.Entry(key)
	if e == nil && !l.listed {
		e = &Entry{Key: key}
	} else if e == nil {
		done(nil, nil)
		return
	}
	l.read([]*Entry{e}, func(records []record) {
		records = append(records, record{})
		done(records[0].Entry, records[0].Body)
	})
}

// read leaves out the entries whose bodies cannot be had.
func (l *Library) read(entries []*Entry, done func([]record)) {
	var records []record
	var stored []*Entry
	var keys []string
	for _, e := range entries {
		if w := l.queue.find(e.Key); w != nil {
			records = append(records, w.encoded())
		} else {
			stored, keys = append(stored, e), append(keys, e.Key)
		}
	}
	if keys == nil {
		done(records)
		return
	}
	l.database.Bodies(keys, func(bodies []string, _ error) {
		for i, body := range bodies {
			if body != "" {
				records = append(records, record{stored[i], json.RawMessage(body)})
			}
		}
		done(records)
		l.host.Redraw()
	})
}

// Rename gives an entry another title, which takes the place of any in its body.
func (l *Library) Rename(key, title string) {
	l.Read(key, func(e *Entry, body json.RawMessage) {
		if e != nil && l.Entry(key) != nil {
			renamed := *e
			renamed.Title = title
			l.enqueue(&write{record: record{&renamed, body}}, "")
		}
	})
}

// Delete removes an entry. Undelete can bring it back while the tab is open.
func (l *Library) Delete(key string) {
	l.Read(key, func(e *Entry, body json.RawMessage) {
		if e != nil && l.Entry(key) != nil {
			l.deleted = append(l.deleted, record{e, body})
			l.enqueue(new(write), key)
		}
	})
}

// Deleted returns the entry that Undelete would bring back, or nil.
func (l *Library) Deleted() *Entry {
	if len(l.deleted) == 0 {
		return nil
	}
	return l.deleted[len(l.deleted)-1].Entry
}

// Undelete brings back the entry that was deleted last, in its old place.
func (l *Library) Undelete() {
	if last := len(l.deleted) - 1; last >= 0 {
		l.enqueue(&write{record: l.deleted[last]}, "")
		l.deleted = l.deleted[:last]
	}
}
