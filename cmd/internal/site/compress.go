package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/rogpeppe/go-internal/cache"
	"golang.org/x/sync/errgroup"
)

// packedSuffix marks a file in gzip that the runner's own script unpacks, so
// that it is small on any host and stored only once. Some hosts would serve a
// plain ".gz" as an encoding.
const packedSuffix = ".gz.bin"

// slowSize is where brotli's best starts to take a second.
const slowSize = 256 << 10

// A Compressor adds NAME.br and NAME.gz beside a site's files.
type Compressor struct {
	// Quick trades size for time, in development and tests.
	Quick bool
	// Cache is a folder that keeps slow results between builds, or "".
	Cache string
	// OnSlow, if set, is told of each large file that is not in the cache.
	OnSlow func(name string)
}

// DefaultCache is a folder in the user's cache, or "" where there is none.
func DefaultCache() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "boardlab", "compressed")
}

// Compress returns the files together with their compressed copies.
func (c Compressor) Compress(files Files) (Files, error) {
	all := maps.Clone(files)
	var mu sync.Mutex
	var group errgroup.Group
	for name, content := range files {
		if path.Ext(name) == ".png" || strings.HasSuffix(name, packedSuffix) {
			continue
		}
		for _, suffix := range []string{".gz", ".br"} {
			group.Go(func() error {
				packed, err := c.compress(name+suffix, content)
				mu.Lock()
				defer mu.Unlock()
				all[name+suffix] = packed
				return err
			})
		}
	}
	return all, group.Wait()
}

// pack compresses a runner's file with gzip. The result does not depend on
// QUICK, so a browser never downloads it twice.
func pack(content []byte) ([]byte, error) {
	return Compressor{Cache: DefaultCache()}.compress(packedSuffix, content)
}

// compress goes by a name's extension, and caches what is slow. The cache checks
// its entries, and drops those unused for five days. Its failures cost only time.
func (c Compressor) compress(name string, content []byte) ([]byte, error) {
	if c.Quick || len(content) < slowSize || os.MkdirAll(c.Cache, 0o755) != nil {
		return c.encode(name, content)
	}
	store, err := cache.Open(c.Cache)
	if err != nil {
		return c.encode(name, content)
	}
	sum := sha256.Sum256(content)
	id := sha256.Sum256(append(sum[:], path.Ext(name)...))
	if packed, _, err := store.GetBytes(id); err == nil {
		return packed, nil
	}
	if c.OnSlow != nil && path.Ext(name) == ".br" {
		c.OnSlow(name)
	}
	packed, err := c.encode(name, content)
	if err == nil {
		_, _ = store.PutBytes(id, packed), store.Trim()
	}
	return packed, err
}

func (c Compressor) encode(name string, content []byte) ([]byte, error) {
	const widestWindow = 24 // 16 MiB, which spans the whole app
	gzipLevel, brotliLevel := gzip.BestCompression, brotli.BestCompression
	if c.Quick {
		gzipLevel, brotliLevel = gzip.BestSpeed, brotli.BestSpeed
	}
	var packed bytes.Buffer
	var w io.WriteCloser
	switch path.Ext(name) {
	case ".br":
		w = brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotliLevel, LGWin: widestWindow})
	case ".gz":
		w, _ = gzip.NewWriterLevel(&packed, gzipLevel) // the level is valid
	default: // a runtime, on which the best level takes far longer for no gain
		w = gzip.NewWriter(&packed)
	}
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
