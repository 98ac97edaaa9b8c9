package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// addEditor adds the code editor which, like a runner, comes on first use. Its
// notices are those of the packages that went into it.
func (r *runners) addEditor(web *reader) {
	script, inputs := web.build("editor/editor.js", esbuild.BuildOptions{MinifyIdentifiers: true, MinifySyntax: true, Metafile: true})
	r.editor = RunnersFolder + r.add("editor", Files{"editor.js": script})[0]

	folders := regexp.MustCompile(`node_modules/(@[\w-]+/)?[\w-]+`).FindAllString(inputs, -1)
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		name := strings.TrimPrefix(folder, "node_modules/")
		r.files[RunnerNoticesFile] = fmt.Appendf(r.files[RunnerNoticesFile], "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), web.join(folder+"/LICENSE*"))
	}
}
