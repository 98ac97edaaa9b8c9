package main

import (
	"bufio"
	"context"
	"io"
	"io/fs"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"boardlab/solver/words"
)

func tinySite() fs.FS { return fstest.MapFS{"index.html": {Data: []byte("the page")}} }

func TestServesUntilStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- command{tinySite(), words.English, stdout, stdout}.run(ctx, []string{"-addr", "127.0.0.1:0"})
	}()

	line, _ := bufio.NewReader(printed).ReadString('\n')
	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line))
	if err != nil {
		t.Fatalf("after %q: %v", line, err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "the page" {
		t.Errorf("the printed address gives %q", body)
	}
	stop()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d after a clean stop", got)
	}
}

func TestSaysWhyItDoesNotServe(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	unbuilt, err := fs.Sub(dist, "dist")
	if err != nil {
		t.Fatal(err)
	}

	for _, c := range []struct {
		args   string
		site   fs.FS
		lang   words.Lang
		status int
		says   string
	}{
		{"--help", unbuilt, words.English, 0, "default 127.0.0.1:8000"},
		{"-h", unbuilt, words.Russian, 0, "Использование"},
		{"--version", unbuilt, words.English, 0, "boardlab-serve dev"},
		{"-addr 127.0.0.1:0", unbuilt, words.English, 1, "make build"},
		{"-addr " + taken.Addr().String(), tinySite(), words.English, 1, taken.Addr().String() + " is already in use"},
		{"-addr 127.0.0.1:99999", tinySite(), words.English, 1, "cannot listen"},
		{"-addr 8000", tinySite(), words.English, 2, "HOST:PORT"},
		{"-port 8000", tinySite(), words.English, 2, "-port"},
		{"site", tinySite(), words.English, 2, `unexpected argument "site"`},
	} {
		var stdout, stderr strings.Builder
		status := command{c.site, c.lang, &stdout, &stderr}.run(t.Context(), strings.Fields(c.args))
		said, other := stdout.String(), stderr.String()
		if c.status != 0 {
			said, other = other, said
		}
		if status != c.status || !strings.Contains(said, c.says) || other != "" {
			t.Errorf("%s: status %d, output %q, errors %q; want %d and %q", c.args, status, &stdout, &stderr, c.status, c.says)
		}
	}
}

func TestPrintsAnAddressThatABrowserOpens(t *testing.T) {
	for ip, want := range map[string]string{"::": "http://127.0.0.1:80/", "0.0.0.0": "http://127.0.0.1:80/", "::1": "http://[::1]:80/"} {
		if got := pageURL(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}); got != want {
			t.Errorf("listening on %s prints %s, want %s", ip, got, want)
		}
	}
}
