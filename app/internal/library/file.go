package library

import (
	"bytes"
	"encoding/json"
	"slices"

	"boardlab/solver/words"
)

const fileVersion = 2

// A file is a whole library, to take to another browser.
type file struct {
	Version int      `json:"boardlabLibrary"`
	Records []record `json:"records"`
}

var (
	notALibrary = &words.Phrase{
		En: "This is not a whole file of boards saved by Boardlab. Nothing was changed.",
		Ru: "Это не файл с полями, сохранённый в Boardlab, или он оборван. Ничего не изменилось.",
	}
	fileTooNew = &words.Phrase{
		En: "This file is from a newer Boardlab. Update the page, and load it again.",
		Ru: "Этот файл сохранён в более новой версии Boardlab. Обновите страницу и загрузите его снова.",
	}
)

// IsFile reports whether some bytes start as those of Export do.
func IsFile(content []byte) bool {
	return bytes.Contains(content[:min(len(content), 40)], []byte(`"boardlabLibrary"`))
}

// Export calls done with a file of all entries, those that the database has
// refused included, and with whether it could read them all.
func (l *Library) Export(done func(content []byte, whole bool)) {
	entries := l.entries
	l.read(entries, func(records []record) {
		done(encode(file{fileVersion, records}), l.listed && len(records) == len(entries))
	})
}

// Import adds the entries of a file that the library lacks, and changes none that
// it has. It returns how many it added and how many the file has. Its error is a
// words.Message.
func (l *Library) Import(content []byte) (added, total int, err error) {
	var f file
	damaged := func(r record) bool { return r.Entry == nil || r.Entry.Digest == "" || len(r.Body) == 0 }
	switch err := json.Unmarshal(content, &f); {
	case f.Version > fileVersion:
		return 0, 0, fileTooNew.With()
	case err != nil || f.Version != fileVersion || slices.ContainsFunc(f.Records, damaged):
		return 0, 0, notALibrary.With()
	}
	had := map[[2]string]bool{}
	for _, e := range l.entries {
		had[[2]string{e.Digest, e.Title}] = true
	}
	for _, r := range f.Records {
		if !had[[2]string{r.Entry.Digest, r.Entry.Title}] {
			r.Entry.Key = keyAfter("")
			l.enqueue(&write{record: record{r.Entry, encode(r.Body)}}, "") // encode takes out line ends
			added++
		}
	}
	return added, len(f.Records), nil
}
