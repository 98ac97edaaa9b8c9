// Package clang builds a C or C++ solution with the page's clang so that it fares
// as it would under 64-bit GCC: it adapts the source, mends what only clang
// refuses, and explains what GCC refuses too. It is plain Go.
package clang

import (
	"slices"

	"boardlab/solver/words"
)

// A Unit is one call of the compiler in web/runners/clang.js.
type Unit struct {
	Source     string `json:"source"`
	Standard   string `json:"standard"`
	AllHeaders bool   `json:"allHeaders"` // for C; C++ always has them
	CheckOnly  bool   `json:"checkOnly"`
	Slow       bool   `json:"slow"`  // the build that finds out why a run does not end
	Watch      bool   `json:"watch"` // the build that records its arrays
}

// A Compiler returns clang's messages, and whether it took the unit.
type Compiler func(Unit) (messages string, ok bool)

// A Remark is a sentence about a line of the solution, or about none if that is 0.
type Remark struct {
	Message words.Message
	Line    int
}

// A Result is a solution that is ready to run, unless it has Errors or Doubts.
type Result struct {
	Unit Unit

	Errors []Remark // for which a judge rejects it
	Doubts []Remark // why the page cannot tell what a judge would do

	Warnings []Remark
	Suspects []Remark // worth saying only if it fails a test

	// AddressLines have &v[i], which may be out of range and harmless.
	AddressLines []int

	// Recurses is set if a function calls itself on every path.
	Recurses bool
}

// Ready reports whether the solution can run.
func (r Result) Ready() bool { return len(r.Errors)+len(r.Doubts) == 0 }

// Build compiles a source as C++ or as C.
func Build(text string, cpp bool, compile Compiler) Result {
	b := newBuild(text, cpp, compile)
	if b.source.lineOf("main") == 0 { // it would link, and then trap
		return Result{Errors: []Remark{{Message: noMain.With()}}}
	}
	b.source.widen(cpp)
	errors, warnings := b.run()
	switch {
	case len(errors) > 0 && b.source.blamesWidening(errors[0]):
		return explainOriginal(text, cpp, compile, errors[0])
	case len(errors) > 0:
		return b.explain(errors)
	case cpp && b.source.mixesLongs():
		check := newCheck(text, cpp, compile)
		errors, _ = check.run()
		if errors = slices.DeleteFunc(errors, func(d diagnostic) bool { return !d.has("call to 'max'", "call to 'min'") }); len(errors) > 0 {
			return check.explain(errors)
		}
	}
	return b.review(warnings)
}

// A build is a source on its way through the compiler.
type build struct {
	source   source
	cpp      bool
	includes includes
	unit     Unit
	compile  Compiler
}

func newBuild(text string, cpp bool, compile Compiler) *build {
	b := &build{source: scan(text), cpp: cpp, unit: Unit{Standard: "gnu17"}, compile: compile}
	if cpp {
		b.unit.Standard, b.includes = "gnu++17", b.source.includes()
		b.source.hideUndeclared(b.includes)
		b.source.typeMain()
	}
	b.source.wrapOddMain(cpp)
	return b
}

// newCheck returns a build that only checks types. Left narrow, the source has
// the same types as at a judge, but for int64_t.
func newCheck(text string, cpp bool, compile Compiler) *build {
	b := newBuild(text, cpp, compile)
	b.unit.CheckOnly = true
	for i, t := range b.source {
		if name, ok := map[string]string{"int64_t": "ptrdiff_t", "uint64_t": "size_t"}[t.text]; ok {
			b.source[i].text = name
		}
	}
	return b
}

// run compiles until there is nothing left to mend.
func (b *build) run() (errors, warnings []diagnostic) {
	const attempts = 5
	for range attempts {
		b.unit.Source = b.source.String()
		messages, ok := b.compile(b.unit)
		if errors, warnings = diagnostics(messages); ok {
			return nil, warnings
		}
		if len(errors) == 0 {
			return []diagnostic{{text: messages, inLibrary: true}}, nil
		}
		if !b.mend(errors) {
			break
		}
	}
	return errors, nil
}

// blamesWidening reports whether an error may be of our own making.
func (s source) blamesWidening(d diagnostic) bool {
	if d.line == 0 || d.has("file not found", "undeclared", "Unicode") || d.isAmbiguity() || d.isRedefinition() {
		return false
	}
	return slices.ContainsFunc(s, func(t token) bool { return t.text != t.word && t.text != t.word+hiddenSuffix })
}

// explainOriginal gives the errors of the source as it was written, if it has any.
func explainOriginal(text string, cpp bool, compile Compiler, widenedError diagnostic) Result {
	check := newCheck(text, cpp, compile)
	if errors, _ := check.run(); len(errors) > 0 {
		return check.explain(errors)
	}
	return Result{Doubts: []Remark{{cannotWiden.With(), widenedError.line}}}
}
