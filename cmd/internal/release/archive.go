package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"boardlab/cmd/internal/site"
	"boardlab/cmd/internal/toolchain"
)

// Platforms lists what a release is built for.
func Platforms() []toolchain.Platform {
	var all []toolchain.Platform
	for _, system := range []string{"linux", "darwin", "windows"} {
		all = append(all, toolchain.Platform{OS: system, Arch: "amd64"}, toolchain.Platform{OS: system, Arch: "arm64"})
	}
	return all
}

// Dist writes an archive for each platform, and their checksums, to dir. If
// one cannot be built, it writes nothing.
func (r Release) Dist(ctx context.Context, dir string, platforms []toolchain.Platform, onStart func(toolchain.Platform)) error {
	archives := fstest.MapFS{}
	var checksums []byte
	for _, p := range platforms {
		onStart(p)
		name, content, err := r.archive(ctx, p)
		if err != nil {
			return err
		}
		archives[name] = &fstest.MapFile{Data: content}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(content), name)
	}
	archives["boardlab-"+r.Stamps.Version+"-checksums.txt"] = &fstest.MapFile{Data: checksums}
	return publish(dir, archives)
}

func (r Release) archive(ctx context.Context, p toolchain.Platform) (name string, content []byte, err error) {
	files, err := r.build(ctx, p, CommandLine, Server)
	if err != nil {
		return "", nil, err
	}
	notices, errNotices := r.Go.Notices(ctx, toolchain.Target{Platform: p, Packages: []string{"./cmd/boardlab", "./cmd/serve"}}, site.Target())
	readme, errReadme := os.ReadFile(filepath.Join(r.Go.Module, "README.md"))
	files["README.md"] = &fstest.MapFile{Data: readme, Mode: 0o644}
	files[site.NoticesFile] = &fstest.MapFile{Data: append(notices, r.Site[site.RunnerNoticesFile]...), Mode: 0o644}
	name, content, err = pack(fmt.Sprintf("boardlab-%s-%s-%s", r.Stamps.Version, p.OS, p.Arch), files, p.OS == "windows")
	return name, content, errors.Join(errNotices, errReadme, err)
}

// pack puts files in a folder of an archive. Their time is fixed, so that the
// same sources give the same checksums.
func pack(folder string, files fstest.MapFS, asZip bool) (name string, content []byte, err error) {
	tree := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755}}
	for name, file := range files {
		tree[folder+"/"+name] = file
	}
	for _, file := range tree {
		file.ModTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	var packed bytes.Buffer
	if asZip {
		archive := zip.NewWriter(&packed)
		err = errors.Join(archive.AddFS(tree), archive.Close())
		return folder + ".zip", packed.Bytes(), err
	}
	compressed := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressed)
	err = errors.Join(archive.AddFS(tree), archive.Close(), compressed.Close())
	return folder + ".tar.gz", packed.Bytes(), err
}
