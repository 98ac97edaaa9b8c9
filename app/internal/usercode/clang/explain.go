package clang

import (
	"regexp"
	"slices"
	"strings"

	"boardlab/solver/words"
)

var (
	// What GCC on Linux has and the page lacks.
	linuxHeader = regexp.MustCompile(`^(ext|bits|sys|tr1|tr2|debug|parallel|experimental|linux)/|intrin\.h$|^(omp|execinfo|quadmath|pwd|termios)\.h$`)
	linuxName   = regexp.MustCompile(`^(_Find_|__builtin|__gnu|_mm|__m\d|__cxa|w?regex|smatch|j?thread$|mutex$|async$|filesystem$|execution$|jmp_buf|pthread_|(set|get)rlimit|rlimit|(set|long)jmp|fork$)`)

	// What Visual C++ and MinGW have, with what to write in its place.
	windowsHeaders = strings.Fields("conio.h windows.h Windows.h stdafx.h pch.h io.h process.h direct.h dos.h intrin.h tchar.h crtdbg.h")
	windowsNames   = map[string]string{
		"scanf_s": "scanf", "fscanf_s": "fscanf", "sscanf_s": "sscanf", "printf_s": "printf", "sprintf_s": "snprintf", "gets_s": "fgets",
		"fopen_s": "fopen", "freopen_s": "freopen", "strcpy_s": "strcpy", "strcat_s": "strcat", "memcpy_s": "memcpy",
		"itoa": "sprintf", "_itoa": "sprintf", "getch": "getchar", "_getch": "getchar", "__int64": "long long",
	}
)

// explain words the errors that no mend removed.
func (b *build) explain(errors []diagnostic) (r Result) {
	const most = 5
	if lacking := errors[0].lacking(); lacking != "" {
		return Result{Doubts: []Remark{{lacks.With(lacking), b.lineOf(errors[0])}}}
	}
	if d := errors[0]; d.inLibrary || d.has("signature mismatch", "variable-sized object", "variable length array") || b.nestsFunctions(errors) {
		return Result{Doubts: []Remark{{clangRefuses.With(plain(d.text)), d.line}}}
	}
	said := map[string]bool{}
	for _, d := range errors {
		if message := b.wording(d); !said[message.Error()] && len(r.Errors) < most {
			said[message.Error()] = true
			r.Errors = append(r.Errors, Remark{message, b.lineOf(d)})
			if message.Phrase != verbatim {
				break // the rest follow from it
			}
		}
	}
	return r
}

// nestsFunctions tells GCC's nested functions in C from a missing brace.
func (b *build) nestsFunctions(errors []diagnostic) bool {
	isUnclosed := func(d diagnostic) bool { return d.has("expected '}'") }
	return !b.cpp && errors[0].has("function definition is not allowed here") && !slices.ContainsFunc(errors, isUnclosed)
}

// lineOf also finds the place of a linker's error.
func (b *build) lineOf(d diagnostic) int {
	if d.line == 0 {
		return b.source.lineOf(d.name())
	}
	return d.line
}

// lacking names what GCC has and the page has not, if that is the error's cause.
func (d diagnostic) lacking() string {
	switch name := d.name(); {
	case d.has("file not found") && linuxHeader.MatchString(name) && name != "intrin.h":
		return "<" + name + ">"
	case d.has("__gnu_pbds"):
		return "pb_ds"
	case linuxName.MatchString(name):
		return name
	case d.has("WASI", "asm"):
		return d.text
	}
	return ""
}

func (b *build) wording(d diagnostic) words.Message {
	name, hidden := strings.CutSuffix(d.name(), hiddenSuffix)
	switch {
	case d.has("file not found") && slices.Contains(windowsHeaders, name):
		return windowsHeader.With(name)
	case d.has("file not found"):
		return noHeader.With(name)
	case windowsNames[name] != "":
		return windowsName.With(name, windowsNames[name])
	case hidden && declaredBy[name] != nil && d.has("undeclared", "no member named", "no template named", "no type named", "unknown type name"):
		return missingInclude.With(name, headerFor(name))
	case (d.isAmbiguity() || d.isRedefinition()) && b.includes.visibility(name) == always:
		return nameTaken.With(name)
	case d.has("Unicode character as whitespace"):
		return oddSpace.With()
	case d.has("'main' must return"):
		return mainType.With()
	case d.has("call to 'max'", "call to 'min'"):
		return mixedTypes.With(name)
	}
	return verbatim.With(plain(d.text))
}

// plain takes our renaming and clang's flag out of a message.
func plain(text string) string {
	text, _, _ = strings.Cut(text, " [-W")
	return strings.ReplaceAll(text, hiddenSuffix, "")
}
