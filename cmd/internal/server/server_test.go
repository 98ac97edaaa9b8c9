package server_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/sync/errgroup"

	"boardlab/cmd/internal/server"
)

// newHandler serves files whose text is their own name, many times over.
func newHandler(t *testing.T) http.Handler {
	t.Helper()
	site := fstest.MapFS{}
	for name := range strings.FieldsSeq(`index.html app.css app.js app.js.gz manifest.webmanifest notices.txt .gitkeep
		web/app.wasm web/app.wasm.br web/app.wasm.gz web/icon.svg web/icon.png`) {
		site[name] = &fstest.MapFile{Data: []byte(textOf(name))}
	}
	h, err := server.New(site)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func textOf(name string) string { return strings.Repeat(name+"\n", 10_000) }

// ask takes headers as names and values in turn.
func ask(h http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	h.ServeHTTP(response, request)
	return response
}

func TestMediaTypes(t *testing.T) {
	h := newHandler(t)
	for target, want := range map[string]string{
		"/":                     "text/html; charset=utf-8",
		"/?from=chat":           "text/html; charset=utf-8",
		"/index.html":           "text/html; charset=utf-8",
		"/app.css":              "text/css; charset=utf-8",
		"/app.js":               "text/javascript; charset=utf-8",
		"/notices.txt":          "text/plain; charset=utf-8",
		"/manifest.webmanifest": "application/manifest+json",
		"/web/app.wasm":         "application/wasm",
		"/web/icon.svg":         "image/svg+xml",
		"/web/icon.png":         "image/png",
	} {
		r := ask(h, http.MethodGet, target, "Accept-Encoding", "br, gzip")
		if got := r.Header().Get("Content-Type"); r.Code != http.StatusOK || got != want {
			t.Errorf("%s gives %d %q, want %q", target, r.Code, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	h := newHandler(t)
	suffixes := map[string]string{"br": ".br", "gzip": ".gz"}
	for _, c := range []struct{ name, accept, want string }{
		{"web/app.wasm", "gzip, deflate, br, zstd", "br"},
		{"web/app.wasm", "gzip, deflate", "gzip"},
		{"web/app.wasm", "", ""},
		{"web/app.wasm", "deflate, brotli", ""},
		{"web/app.wasm", "br;q=0, gzip", "gzip"},
		{"web/app.wasm", "br ; q=0.5 , gzip;q=0.8", "gzip"},
		{"web/app.wasm", "br;q=0.5, identity", ""},
		{"web/app.wasm", "*", "br"},
		{"web/app.wasm", "*, br;q=0", "gzip"},
		{"web/app.wasm", "*;q=0", ""},
		{"web/app.wasm", "br;q=high,,;, gzip", "gzip"},
		{"app.js", "br, gzip", "gzip"},
		{"web/icon.png", "br, gzip", ""},
	} {
		r := ask(h, http.MethodGet, "/"+c.name, "Accept-Encoding", c.accept)
		if got := r.Header().Get("Content-Encoding"); got != c.want || r.Body.String() != textOf(c.name+suffixes[c.want]) {
			t.Errorf("%s for %q comes as %q with %.20q, want %q", c.name, c.accept, got, r.Body, c.want)
		}
		if r.Header().Get("Vary") != "Accept-Encoding" || r.Header().Get("Content-Length") != strconv.Itoa(r.Body.Len()) {
			t.Errorf("%s for %q has the headers %v", c.name, c.accept, r.Header())
		}
	}
}

func TestEachEncodingHasItsOwnETag(t *testing.T) {
	h := newHandler(t)
	etag := ask(h, http.MethodGet, "/web/app.wasm", "Accept-Encoding", "br").Header().Get("ETag")
	for encoding, want := range map[string]int{"br": http.StatusNotModified, "gzip": http.StatusOK, "identity": http.StatusOK} {
		r := ask(h, http.MethodGet, "/web/app.wasm", "Accept-Encoding", encoding, "If-None-Match", etag)
		if r.Code != want || (r.Body.Len() == 0) != (want == http.StatusNotModified) {
			t.Errorf("%s with brotli's tag gives %d and %d bytes, want %d", encoding, r.Code, r.Body.Len(), want)
		}
	}
}

func TestHeadAndResumedDownload(t *testing.T) {
	h := newHandler(t)
	whole := textOf("web/app.wasm.br")
	head := ask(h, http.MethodHead, "/web/app.wasm", "Accept-Encoding", "br")
	if head.Body.Len() != 0 || head.Header().Get("Content-Length") != strconv.Itoa(len(whole)) {
		t.Errorf("HEAD gives %d bytes and %v", head.Body.Len(), head.Header())
	}
	rest := ask(h, http.MethodGet, "/web/app.wasm", "Accept-Encoding", "br", "Range", "bytes=5-")
	if rest.Body.String() != whole[5:] || rest.Header().Get("Content-Length") != strconv.Itoa(len(whole)-5) {
		t.Errorf("a range gives %d bytes and %v", rest.Body.Len(), rest.Header())
	}
}

func TestRefusals(t *testing.T) {
	h := newHandler(t)
	// server.go is on the disk, in the working directory.
	for _, target := range []string{"/nothing", "/web", "/web/", "/.gitkeep", "/web/app.wasm.br", "/server.go", "/web/../server.go"} {
		if r := ask(h, http.MethodGet, target); r.Code != http.StatusNotFound {
			t.Errorf("GET %s gives %d", target, r.Code)
		}
	}
	for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodDelete, http.MethodOptions} {
		if r := ask(h, method, "/"); r.Code != http.StatusMethodNotAllowed || r.Header().Get("Allow") != "GET, HEAD" {
			t.Errorf("%s gives %d and allows %q", method, r.Code, r.Header().Get("Allow"))
		}
	}
}

func TestEveryResponseHasAStrictPolicy(t *testing.T) {
	h := newHandler(t)
	for _, target := range []string{"/", "/app.js", "/nothing"} {
		header := ask(h, http.MethodGet, target).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "'unsafe-") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has the headers %v", target, header)
		}
	}
}

// start runs Serve on loopback. Its stop returns what Serve did.
func start(t *testing.T, h http.Handler) (url string, stop func() error) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- server.Serve(ctx, listener, h) }()
	return "http://" + listener.Addr().String(), func() error { cancel(); return <-done }
}

func fetch(client *http.Client, url, want string) error {
	response, err := client.Get(url)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && string(body) != want {
		return fmt.Errorf("%s gives %s and %.20q", url, response.Status, body)
	}
	return err
}

func TestHolds200Clients(t *testing.T) {
	url, stop := start(t, newHandler(t))
	want := textOf("web/app.wasm")
	var clients errgroup.Group
	for range 200 {
		// Each keeps its own connection open until the server stops.
		client := &http.Client{Transport: &http.Transport{DisableCompression: true}}
		clients.Go(func() error {
			return errors.Join(fetch(client, url+"/web/app.wasm", want), fetch(client, url+"/web/app.wasm", want))
		})
	}
	if err := errors.Join(clients.Wait(), stop()); err != nil {
		t.Error(err)
	}
}

func TestShutdownFinishesADownload(t *testing.T) {
	begun, finish := make(chan struct{}), make(chan struct{})
	url, stop := start(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		close(begun)
		<-finish
		fmt.Fprint(w, "whole")
	}))
	var group errgroup.Group
	group.Go(func() error { return fetch(http.DefaultClient, url, "whole") })
	<-begun
	group.Go(stop)
	for { // until the server has stopped listening
		conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
		if err != nil {
			break
		}
		conn.Close()
	}
	close(finish)
	if err := group.Wait(); err != nil {
		t.Error(err)
	}
}
