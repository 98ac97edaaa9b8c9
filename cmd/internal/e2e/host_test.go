package e2e

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"boardlab/cmd/internal/server"
	"boardlab/cmd/internal/site"
)

// buildHandler assembles the compiled page and serves it as boardlab-serve does.
func buildHandler(o site.Options, c site.Compressor) (http.Handler, error) {
	files, err := suite.sources.Assemble(o)
	if err != nil {
		return nil, err
	}
	if files, err = c.Compress(files); err != nil {
		return nil, err
	}
	return server.New(asFS(files))
}

func asFS(files site.Files) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: content}
	}
	return fsys
}

// intercept is the usual site, except that h answers for one path.
func intercept(path string, h http.HandlerFunc) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", suite.handler)
	mux.Handle(path, h)
	return mux
}

// A host is a test's own server. Unlike a tab, it sees workers' requests too.
type host struct {
	server *httptest.Server
	url    string // with a final slash

	mu        sync.Mutex
	handler   http.Handler
	downloads []download
}

// A download is one response.
type download struct {
	path  string
	bytes int // of its body
}

func newHost(t testing.TB, handler http.Handler) *host {
	h := &host{handler: handler}
	h.server = httptest.NewServer(h)
	h.url = h.server.URL + "/"
	t.Cleanup(h.stop)
	return h
}

// deploy replaces what the host serves.
func (h *host) deploy(handler http.Handler) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.handler = handler
}

// stop takes the host off the network.
func (h *host) stop() {
	h.server.CloseClientConnections()
	h.server.Close()
}

// sent returns the bytes sent so far for paths that end in suffix.
func (h *host) sent(suffix string) (bytes int) {
	for _, d := range h.log() {
		if strings.HasSuffix(d.path, suffix) {
			bytes += d.bytes
		}
	}
	return bytes
}

func (h *host) log() []download {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.downloads)
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	handler, entry := h.handler, len(h.downloads)
	h.downloads = append(h.downloads, download{path: r.URL.Path})
	h.mu.Unlock()
	handler.ServeHTTP(countingWriter{w, h, entry}, r)
}

type countingWriter struct {
	http.ResponseWriter
	host  *host
	entry int
}

func (w countingWriter) Write(p []byte) (int, error) {
	w.host.mu.Lock()
	w.host.downloads[w.entry].bytes += len(p)
	w.host.mu.Unlock()
	return w.ResponseWriter.Write(p)
}

func (w countingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
