// Package server serves a built site from memory.
package server

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"time"

	"github.com/kevinpollet/nego"
)

// FrameScript is the hash of the one inline script, that of the sandboxed frame.
const FrameScript = "'sha256-ZYF2Cl/ayTiZ/qdlfVwkxVwt3SDxoJypcTNgvXGqPqU='"

// Policy is the page's Content-Security-Policy: its own files, WebAssembly, the
// blob: images that an export draws, and what the sandboxed frame needs, as that
// inherits it.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' " + FrameScript + "; style-src 'self'; " +
	"img-src 'self' blob:; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// ErrNoSite means that the files given to New have no index.html.
var ErrNoSite = errors.New("the site has no index.html")

// A file is one resource in each of its encodings.
type file struct {
	mediaType string
	variants  []variant // the smallest first; the last is not encoded
}

type variant struct {
	encoding string
	etag     string
	body     []byte
}

// handler maps a URL's path to its file.
type handler map[string]file

// New reads a whole site and returns its handler. NAME.br and NAME.gz, where
// they exist, are served as encodings of NAME.
func New(site fs.FS) (http.Handler, error) {
	h := handler{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && mediaTypes[path.Ext(name)] != "" {
			h["/"+name], err = load(site, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	index, ok := h["/index.html"]
	if !ok {
		return nil, ErrNoSite
	}
	h["/"] = index
	return h, nil
}

func load(site fs.FS, name string) (file, error) {
	f := file{mediaType: mediaTypes[path.Ext(name)]}
	for _, form := range []struct{ encoding, suffix string }{{"br", ".br"}, {"gzip", ".gz"}, {nego.EncodingIdentity, ""}} {
		body, err := fs.ReadFile(site, name+form.suffix)
		if errors.Is(err, fs.ErrNotExist) && form.encoding != nego.EncodingIdentity {
			continue
		} else if err != nil {
			return file{}, err
		}
		sum := sha256.Sum256(body)
		f.variants = append(f.variants, variant{form.encoding, fmt.Sprintf(`"%x"`, sum[:12]), body})
	}
	return f, nil
}

// mediaTypes lists all that is served. Package mime would ask the system, and
// Windows often calls scripts text/plain.
var mediaTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".bin":         "application/octet-stream",
	".png":         "image/png",
}

// variantFor falls back on the file as it is.
func (f file) variantFor(r *http.Request) variant {
	var offers []string
	for _, v := range f.variants {
		offers = append(offers, v.encoding)
	}
	if i := slices.Index(offers, nego.NegotiateContentEncoding(r, offers...)); i >= 0 && r.Header.Get("Accept-Encoding") != "" {
		return f.variants[i]
	}
	return f.variants[len(offers)-1]
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", Policy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")

	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	f, ok := h[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}

	v := f.variantFor(r)
	header.Set("Content-Type", f.mediaType)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", v.etag)
	// Names stay the same from release to release, so caches must ask each time.
	header.Set("Cache-Control", "no-cache")
	if v.encoding != nego.EncodingIdentity {
		header.Set("Content-Encoding", v.encoding)
		// ServeContent leaves the length of an encoded body unsaid. It would
		// keep this one on a failed precondition, which has no body.
		if r.Header.Get("If-Match") == "" {
			header.Set("Content-Length", strconv.Itoa(len(v.body)))
		}
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(v.body))
}
