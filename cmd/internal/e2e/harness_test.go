package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"boardlab/cmd/internal/site"
	"boardlab/cmd/internal/toolchain"
)

// suite is what all tests share. TestMain sets it once.
var suite struct {
	browser      context.Context
	sources      site.Sources
	handler      http.Handler // the site at the root
	url          string       // where handler is served, with a final slash
	touchSources func()
}

// classroom is a host name for the tests' own servers that browsers do not trust,
// as they do not a teacher's laptop on plain HTTP.
const classroom = "class.test"

const browserAdvice = `The browser tests need Chrome or Chromium, and none was found. Install one:
  Debian:   sudo apt-get install chromium-headless-shell
  macOS:    brew install --cask google-chrome
  others:   https://www.google.com/chrome/
or set BOARDLAB_CHROME to its path. "go test ./solver/..." needs no browser.`

func TestMain(m *testing.M) {
	if err := runSuite(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runSuite(m *testing.M) error {
	allocator, stop := chromedp.NewExecAllocator(context.Background(), browserOptions()...)
	defer stop()
	browser, quit := chromedp.NewContext(allocator)
	defer quit()
	if err := chromedp.Do(browser); errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w\n\n%s", err, browserAdvice)
	} else if err != nil {
		return fmt.Errorf("starting the browser: %w", err)
	}
	suite.browser = browser

	g, err := toolchain.Find(browser)
	if err != nil {
		return err
	}
	suite.touchSources = sync.OnceFunc(func() { touchSources(g.Module) })
	if suite.sources, err = site.Compile(browser, g); err != nil {
		return err
	}
	if suite.handler, err = buildHandler(site.Options{}, site.Compressor{Quick: true}); err != nil {
		return err
	}
	server := httptest.NewServer(suite.handler)
	defer server.Close()
	suite.url = server.URL + "/"

	m.Run()
	return nil
}

// browserOptions adds to chromedp's, which drop the sandbox only for root.
func browserOptions() []chromedp.ExecAllocatorOption {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+classroom+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	shell, _ := exec.LookPath("chromium-headless-shell") // opens a tab in half the time
	if path := cmp.Or(os.Getenv("BOARDLAB_CHROME"), shell); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	return options
}

// touchSources shows go test's cache what the page is built from. The cache
// sees only the folders that a running test reads, not what a compiler does.
func touchSources(module string) {
	for _, dir := range []string{"app", "solver", "web", "cmd/wasm"} {
		_ = filepath.WalkDir(filepath.Join(module, dir), func(path string, _ fs.DirEntry, _ error) error {
			if filepath.Base(path) == "node_modules" {
				return fs.SkipDir
			}
			return nil
		})
	}
}
