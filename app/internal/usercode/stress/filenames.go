package stress

import (
	"path"
	"strings"
	"unicode"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
)

// fileNotes points out what the tests cannot, as they serve any file name: that
// the source does not use the judge's.
func fileNotes(source string, spec solver.Spec) (warnings, notes []protocol.Note) {
	if !spec.Judge.BothOrNeither {
		return nil, nil
	}
	for i, line := range strings.Split(source, "\n") {
		for _, name := range strings.FieldsFunc(line, func(r rune) bool { return r == '"' || r == '\'' }) {
			extension := path.Ext(name)
			isFile := (extension == ".in" || extension == ".out") && name != extension && !strings.ContainsFunc(name, isCode)
			if isFile && name != spec.Judge.InputFile && name != spec.Judge.OutputFile {
				return []protocol.Note{note(wrongFile.With(name, spec.Judge.InputFile, spec.Judge.OutputFile), i+1)}, nil
			}
		}
	}
	if !strings.Contains(source, strings.TrimSuffix(spec.Judge.InputFile, path.Ext(spec.Judge.InputFile))) {
		notes = append(notes, note(needsFiles.With(spec.Judge.InputFile, spec.Judge.OutputFile), 0))
	}
	return nil, notes
}

// isCode tells an expression, such as f"{name}.in", from a file's name.
func isCode(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{}%", r) }
