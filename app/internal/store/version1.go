package store

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Version 1 had no library. A tab kept its work and history in its session
// storage, and the shared storage had records of the work of up to twelve tabs.
const (
	v1WorkKey      = "boardlab.v1.work"
	v1HistoryKey   = "boardlab.v1.history"
	v1LastKey      = "boardlab.v1.last"
	v1RecordPrefix = "boardlab.v1.record." // and then TIME.RANDOM
)

type version1Record struct {
	Saved
	key string
}

// Version1 returns all that is stored in version 1, the latest first. Call forget
// once it is safe elsewhere; what could not be read stays even then.
func (s *Store) Version1(now time.Time) (all []Saved, forget func()) {
	own := Saved{Work: Work{Time: now}, Own: true}
	if decode(s.Tab.Get(v1WorkKey), &own.Work) {
		decode(s.Tab.Get(v1HistoryKey), &own.History)
		all = append(all, own)
	}
	hasOwn, records := all != nil, s.version1Records()
	for _, record := range records {
		all = append(all, record.Saved)
	}
	return all, func() {
		for _, record := range records {
			s.Shared.Remove(record.key)
		}
		if hasOwn {
			s.Tab.Remove(v1WorkKey)
			s.Tab.Remove(v1HistoryKey)
			s.Tab.Remove(v1LastKey)
		}
	}
}

// HandOn leaves the latest record to new tabs, unless they have newer work to start with.
func (s *Store) HandOn() error {
	records := s.version1Records()
	if len(records) == 0 || s.Shared.Get(latestKey) != "" {
		return nil
	}
	return s.Shared.Set(latestKey, encode(records[0].Work))
}

// version1Records lists the latest first.
func (s *Store) version1Records() (records []version1Record) {
	for _, key := range slices.Backward(slices.Sorted(slices.Values(s.Shared.Keys()))) {
		name, isRecord := strings.CutPrefix(key, v1RecordPrefix)
		record := version1Record{key: key}
		if !isRecord || !decode(s.Shared.Get(key), &record.Work) {
			continue
		}
		stamp, _, _ := strings.Cut(name, ".")
		millis, _ := strconv.ParseInt(stamp, 10, 64)
		record.Work.Time = time.UnixMilli(millis)
		records = append(records, record)
	}
	return records
}
