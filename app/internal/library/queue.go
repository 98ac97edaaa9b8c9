package library

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// SparePrefix starts the keys of the spare storage.
const SparePrefix = "boardlab.v2.unsaved."

const retryTime = 3 * time.Second

// A queue is the changes that the database does not have yet.
type queue struct {
	writes    []*write
	scheduled bool      // whether a Flush is due
	restUntil time.Time // before which the next one is not
	whenEmpty []func()
}

// A write adds a record, removes others, or both. The spare storage holds it as JSON.
type write struct {
	record
	Remove []string `json:"remove,omitzero"`

	body    func() any // makes the record's Body
	sent    bool       // whether the database may have it
	waiting bool       // for the database's answer
	failed  bool       // whether the database refused it, or the write that it supersedes
	adopted bool       // from another tab
	spares  []string   // the spare storage's keys of it, and of the writes that it supersedes
}

func (w *write) key() string {
	if w.Entry == nil {
		return ""
	}
	return w.Entry.Key
}

func (w *write) encoded() record {
	if w.body != nil {
		w.Body, w.body = encode(w.body()), nil
	}
	return w.record
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // the format has only strings and numbers
	return text
}

func (q *queue) find(key string) *write {
	if i := slices.IndexFunc(q.writes, func(w *write) bool { return w.key() == key }); i >= 0 {
		return q.writes[i]
	}
	return nil
}

// enqueue adds a write that also removes the entry with a key, unless that is
// empty. It supersedes the waiting writes that it would undo.
func (l *Library) enqueue(w *write, remove string) {
	if remove != "" {
		w.Remove = append(w.Remove, remove)
	}
	l.show(w.Entry, w.Remove)
	l.queue.writes = slices.DeleteFunc(l.queue.writes, func(old *write) bool {
		sameKey := w.Entry != nil && old.key() == w.key()
		undeleted := old.Entry == nil && slices.Contains(old.Remove, w.key())
		if !sameKey && !undeleted && !slices.Contains(w.Remove, old.key()) {
			return false
		}
		w.Remove = slices.DeleteFunc(append(w.Remove, old.Remove...), func(key string) bool {
			neverStored := key == old.key() && old.body != nil && !old.sent
			return key == w.key() || neverStored
		})
		w.failed, w.spares = w.failed || old.failed, append(w.spares, old.spares...)
		return true
	})
	l.queue.writes = append(l.queue.writes, w)
	l.schedule()
}

func (l *Library) schedule() {
	if q := &l.queue; !q.scheduled {
		q.scheduled = true
		l.host.Later(max(q.restUntil.Sub(l.host.Now()), 0), func() {
			q.scheduled = false
			l.flush()
		})
	}
}

// flush sends each write by itself, so that one too large to fit holds up no
// other. Then it rests, for longer after a long game.
func (l *Library) flush() {
	const shortest, longest, perByte = 150 * time.Millisecond, 2 * time.Second, time.Microsecond
	rest := shortest
	for _, w := range slices.Clone(l.queue.writes) {
		if !w.waiting {
			l.send(w)
			rest += perByte * time.Duration(len(w.Body))
		}
	}
	l.queue.restUntil = l.host.Now().Add(min(rest, longest))
}

func (l *Library) send(w *write) {
	body := string(w.encoded().Body)
	w.sent, w.waiting = true, true
	l.database.Write(w.key(), string(encode(w.Entry)), body, w.Remove, func(err error) {
		wasFailing := l.Failing()
		w.waiting, w.failed = false, err != nil
		if err == nil {
			l.finish(w)
		} else {
			l.retry(w)
		}
		if l.Failing() != wasFailing {
			l.host.Redraw()
		}
	})
}

func (l *Library) finish(w *write) {
	q := &l.queue
	i := slices.Index(q.writes, w)
	if i < 0 { // a later write has taken over its spares
		return
	}
	q.writes = slices.Delete(q.writes, i, i+1)
	for _, key := range w.spares {
		l.spare.Remove(key)
	}
	if len(q.writes) == 0 {
		due := q.whenEmpty
		q.whenEmpty = nil
		for _, do := range due {
			do()
		}
	}
}

func (l *Library) retry(w *write) {
	if !slices.Contains(l.queue.writes, w) {
		return
	}
	l.writeSpare(w)
	l.host.Later(retryTime, func() {
		if !w.waiting && slices.Contains(l.queue.writes, w) {
			l.send(w)
		}
	})
}

// Failing reports whether the database is full or blocked.
func (l *Library) Failing() bool {
	return l.failed || slices.ContainsFunc(l.queue.writes, func(w *write) bool { return w.failed })
}

// WhenWritten calls do once the database has every change so far.
func (l *Library) WhenWritten(do func()) {
	if len(l.queue.writes) == 0 {
		do()
	} else {
		l.queue.whenEmpty = append(l.queue.whenEmpty, do)
	}
}

// Leave is for a tab that may close now, and not hear from the database again.
func (l *Library) Leave() {
	l.flush()
	for _, w := range l.queue.writes {
		l.writeSpare(w)
	}
}

func (l *Library) writeSpare(w *write) {
	w.encoded()
	key := SparePrefix + Digest(string(encode(w.Entry)), strings.Join(w.Remove, " "))
	if slices.Contains(w.spares, key) || l.spare.Set(key, string(encode(w))) != nil {
		return
	}
	for _, superseded := range w.spares {
		l.spare.Remove(superseded)
	}
	w.spares = []string{key}
}

// TakeSpares queues the writes that other tabs have left in the spare storage.
func (l *Library) TakeSpares() {
	for _, key := range l.spare.Keys() {
		queued := func(w *write) bool { return slices.Contains(w.spares, key) }
		if !strings.HasPrefix(key, SparePrefix) || slices.ContainsFunc(l.queue.writes, queued) {
			continue
		}
		w := &write{sent: true, adopted: true, spares: []string{key}}
		if json.Unmarshal([]byte(l.spare.Get(key)), w) == nil {
			l.enqueue(w, "")
			l.host.Redraw()
		}
	}
}
