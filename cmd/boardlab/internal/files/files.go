// Package files writes files that appear whole or not at all, and says in plain
// words why one could not be read or written.
package files

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"boardlab/solver/words"
)

// A Draft is a file being written. It takes its name at Commit.
type Draft struct {
	name              string // as the user gave it
	file              io.WriteCloser
	target, temporary string // empty for a device or a pipe
	size              int
	force             bool // whether it may replace a file
}

// Create starts a file. What cannot be replaced, such as /dev/null, a pipe or
// our own standard output, is written in place.
func Create(name string, force bool) (*Draft, error) {
	d := &Draft{name: name, force: force}
	if err := d.open(); err != nil {
		d.Discard()
		return nil, CannotWrite(name, err)
	}
	return d, nil
}

func (d *Draft) open() error {
	old, err := os.Stat(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return d.stage(d.name)
	} else if err != nil {
		return err
	}
	if stream := ourStream(old); stream != nil && old.Mode().IsRegular() {
		d.file = keptOpen{stream}
		return nil
	}
	file, err := os.OpenFile(d.name, os.O_WRONLY, 0) // which also refuses a folder and a read-only file
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() {
		d.file = file
		return nil
	}
	file.Close()
	target, err := filepath.EvalSymlinks(d.name)
	if err != nil {
		return err
	}
	if err := d.stage(target); err != nil {
		return err
	}
	_ = os.Chmod(d.temporary, old.Mode().Perm()) // not every file system has permissions
	return nil
}

func (d *Draft) stage(target string) error {
	d.target, d.temporary = target, filepath.Join(filepath.Dir(target), ".boardlab-"+rand.Text())
	file, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		d.file = file
	}
	return err
}

// Occupied reports whether writing to a name would lose what a file holds.
func Occupied(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0 && ourStream(info) == nil
}

// ourStream returns the standard stream that is redirected to a file, if any.
func ourStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(file, info) {
			return stream
		}
	}
	return nil
}

// keptOpen is one of our standard streams, which is not ours to close.
type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

// Append adds to the file. After an error, the draft can only be discarded.
func (d *Draft) Append(data []byte) error {
	n, err := d.file.Write(data)
	d.size += n
	if err != nil {
		return CannotWrite(d.name, err)
	}
	return nil
}

// Size returns how many bytes have been appended.
func (d *Draft) Size() int { return d.size }

// Commit finishes the file. Unless forced, it refuses a name that is Occupied by then.
func (d *Draft) Commit() error {
	defer d.Discard()
	if file, ok := d.file.(*os.File); ok && d.target != "" {
		_ = file.Sync() // not every file system can
	}
	err := d.file.Close()
	if !d.force && Occupied(d.target) {
		err = fs.ErrExist
	}
	if err == nil && d.target != "" {
		err = os.Rename(d.temporary, d.target)
	}
	if err != nil {
		return CannotWrite(d.name, err)
	}
	return nil
}

// Discard drops the file, unless it has been committed.
func (d *Draft) Discard() {
	if d.file != nil {
		d.file.Close()
	}
	if d.target != "" {
		_ = os.Remove(d.temporary)
	}
}

// Write writes a whole file.
func Write(name, text string, force bool) error {
	d, err := Create(name, force)
	if err != nil {
		return err
	}
	if err := d.Append([]byte(text)); err != nil {
		d.Discard()
		return err
	}
	return d.Commit()
}

// CannotRead words a failure to read a file or a folder.
func CannotRead(name string, err error) words.Message { return cannotRead.With(name, Reason(err)) }

// CannotWrite words a failure to write a file or a folder.
func CannotWrite(name string, err error) words.Message { return cannotWrite.With(name, Reason(err)) }

// Reason words the system's error, without the operation and the path.
func Reason(err error) words.Message {
	for _, known := range []struct {
		err    error
		phrase *words.Phrase
	}{
		{fs.ErrNotExist, notExist},
		{fs.ErrExist, exists},
		{fs.ErrPermission, denied},
		{syscall.EISDIR, isFolder},
		{syscall.ENOTDIR, notFolder},
		{syscall.ENOSPC, diskFull},
		{syscall.EPIPE, pipeClosed},
	} {
		if errors.Is(err, known.err) {
			return known.phrase.With()
		}
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return verbatim.With(err.Error())
}
