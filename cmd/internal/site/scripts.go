package site

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"boardlab/cmd/internal/server"
)

// bundle returns a script with all that it imports. It is no module, as Chromium
// starts none from a blob in a sandboxed frame.
func (r *reader) bundle(entry string) []byte {
	script, _ := r.build(entry, esbuild.BuildOptions{
		External: []string{"node:*", "ws"},
		Define:   map[string]string{"import.meta.url": `"runtime:/"`}, // serve.js gives the files by their base names
	})
	return script
}

// build is bundle with other options. It also returns esbuild's metafile, if they ask for it.
func (r *reader) build(entry string, o esbuild.BuildOptions) (script []byte, metafile string) {
	o.AbsWorkingDir, o.EntryPoints = r.dir, []string{entry}
	o.Bundle, o.Format, o.MinifyWhitespace = true, esbuild.FormatIIFE, true
	result := esbuild.Build(o)
	for _, message := range esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}) {
		r.err = errors.Join(r.err, errors.New(message))
	}
	if len(result.OutputFiles) == 0 {
		return nil, ""
	}
	return result.OutputFiles[0].Contents, result.Metafile
}

// sandboxFrame returns the HTML of the frame in which the user's code runs. It
// inherits the page's policy, and adds one that allows no request at all.
func sandboxFrame(web *reader) string {
	script := web.bundle("runners/frame.js")
	sum := sha256.Sum256(script)
	if hash := "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"; hash != server.FrameScript {
		web.err = errors.Join(web.err, fmt.Errorf("runners/frame.js has changed: set server.FrameScript to %s", hash))
	}
	const policy = "default-src 'none'; script-src 'wasm-unsafe-eval' " + server.FrameScript + "; worker-src blob:"
	return `<!doctype html><meta http-equiv="Content-Security-Policy" content="` + policy + `"><script>` + string(script) + `</script>`
}
