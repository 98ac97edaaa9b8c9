package testset

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"boardlab/cmd/boardlab/internal/files"
)

// namings are the usual names of inputs, in lower case. An answer has the same
// name, with one of the given words in place of the part in parentheses.
var namings = []struct {
	input   *regexp.Regexp
	answers []string
}{
	// 01.in, 001.dat, tetris.in.1a
	{regexp.MustCompile(`.\.(in|dat|inp)(?:[._-]?\d\w*)?$`), []string{"out", "a", "ans", "sol", "ok"}},
	// input1.txt, in_01.txt, 1.in.txt, 01/input.txt
	{regexp.MustCompile(`(?:^|[^a-z])(in|input)(?:[._-]?\d+)?\.txt$`), []string{"output", "out", "answer", "ans"}},
	// testcase_1.txt, whose answer is output_1.txt or testcase_1.out
	{regexp.MustCompile(`^(testcase|test)[._-]?\d+\.txt$`), []string{"output", "out", "answer", "ans"}},
	{regexp.MustCompile(`^(?:testcase\w*|test[._-]?\d+)(\.txt)$`), []string{".out", ".ans", ".a", ".out.txt", "_out.txt", "_ans.txt"}},
	// Polygon's 01
	{regexp.MustCompile(`^\d+()$`), []string{".out", ".a", ".ans"}},
}

// answerName tells testcase_1_out.txt from testcase_large.txt.
var answerName = regexp.MustCompile(`testcase\w*_(out|output|ans|answer)(_?\d+)?\.txt$`)

// list finds the tests in a folder and below it, in the order of their numbers.
func list(dir string) (tests []Test, err error) {
	names, err := filesIn(dir)
	if err != nil {
		return nil, err
	}
	byLowerCase := map[string][]string{}
	for _, name := range names {
		byLowerCase[lowerCase(name)] = append(byLowerCase[lowerCase(name)], name)
	}
	for _, name := range names {
		answers := answerNames(name)
		if answers == nil || answerName.MatchString(lowerCase(name)) {
			continue
		}
		t := Test{Name: name}
		for _, answer := range answers {
			switch found := byLowerCase[lowerCase(answer)]; {
			case t.AnswerName != "":
			case len(found) == 1:
				t.AnswerName = found[0]
			case slices.Contains(found, answer): // a.out beside A.out
				t.AnswerName = answer
			}
		}
		tests = append(tests, t)
	}
	if tests == nil {
		return nil, noTests.With(dir)
	}
	// Shorter names first, so that 9 comes before 10.
	slices.SortStableFunc(tests, func(a, b Test) int {
		return cmp.Or(strings.Compare(path.Dir(a.Name), path.Dir(b.Name)), len(a.Name)-len(b.Name))
	})
	return tests, nil
}

// answerNames lists the names that an input's answer may have, or nothing if
// the name is not an input's.
func answerNames(name string) (answers []string) {
	dir, base := path.Split(name)
	dirs := []string{dir}
	if parent, last := path.Split(path.Dir(name)); lowerCase(last) == "input" {
		dirs = append(dirs, parent+"output/")
	}
	for _, naming := range namings {
		at := naming.input.FindStringSubmatchIndex(lowerCase(base))
		if at == nil {
			continue
		}
		for _, dir := range dirs {
			for _, word := range naming.answers {
				answers = append(answers, dir+base[:at[2]]+word+base[at[3]:])
			}
		}
	}
	return answers
}

// lowerCase changes only ASCII. strings.ToLower would make all names in an old
// Windows code page alike.
func lowerCase(name string) string {
	lower := []byte(name)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// filesIn lists the ordinary files below a folder, by their paths from it. It
// skips hidden ones, such as the ._01.in that macOS adds to an archive, and a
// problem package's folders of tests that are invalid on purpose.
func filesIn(dir string) (names []string, err error) {
	root := dir + string(filepath.Separator) // which makes the walk follow a link to the folder
	err = filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return files.CannotRead(filepath.Clean(file), err)
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && file != root && (hidden || strings.HasPrefix(entry.Name(), "invalid_")) {
			return fs.SkipDir
		}
		if info, err := os.Stat(file); err != nil || hidden || !info.Mode().IsRegular() { // a pipe would block us
			return nil
		}
		name, err := filepath.Rel(dir, file)
		names = append(names, filepath.ToSlash(name))
		return err
	})
	return names, err
}
