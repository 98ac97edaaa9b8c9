// Package files writes files that appear whole or not at all, and says in plain
// words why one could not be read or written.
package files

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"boardlab/solver/words"
)

// A Draft is a file being written. It takes its name at Commit.
type Draft struct {
	name     string // as the user gave it
	file     *os.File
	target   string // what the file is renamed to; empty for a device or a pipe
	borrowed bool   // whether the file is one of our standard streams
	size     int
}

// Create starts a file. What cannot be replaced, such as /dev/null, a pipe or
// our own standard output, is written in place.
func Create(name string) (*Draft, error) {
	d := &Draft{name: name}
	if err := d.open(); err != nil {
		return nil, CannotWrite(name, err)
	}
	return d, nil
}

func (d *Draft) open() error {
	old, err := os.Stat(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return d.openBeside(d.name)
	} else if err != nil {
		return err
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && old.Mode().IsRegular() && os.SameFile(old, info) {
			d.file, d.borrowed = stream, true
			return nil
		}
	}
	// Opening also refuses a folder and a read-only file.
	if d.file, err = os.OpenFile(d.name, os.O_WRONLY, 0); err != nil || !old.Mode().IsRegular() {
		return err
	}
	d.file.Close()
	target, err := filepath.EvalSymlinks(d.name)
	if err != nil {
		return err
	}
	if err := d.openBeside(target); err != nil {
		return err
	}
	_ = d.file.Chmod(old.Mode().Perm()) // not every file system has permissions
	return nil
}

// openBeside is not os.CreateTemp, whose files only their owner can read.
func (d *Draft) openBeside(target string) (err error) {
	dir, _ := filepath.Split(target)
	d.target = target
	d.file, err = os.OpenFile(dir+".boardlab-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return err
}

// Append adds to the file. After an error, the draft can only be discarded.
func (d *Draft) Append(data []byte) error {
	n, err := d.file.Write(data)
	if d.size += n; err != nil {
		return CannotWrite(d.name, err)
	}
	return nil
}

// Size returns how many bytes have been appended.
func (d *Draft) Size() int { return d.size }

// Commit finishes the file.
func (d *Draft) Commit() error {
	defer d.Discard()
	var steps []func() error
	switch {
	case d.target != "":
		steps = append(steps, d.file.Sync, d.file.Close, func() error { return os.Rename(d.file.Name(), d.target) })
	case !d.borrowed:
		steps = append(steps, d.file.Close)
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return CannotWrite(d.name, err)
		}
	}
	return nil
}

// Discard drops the file, unless it has been committed.
func (d *Draft) Discard() {
	if !d.borrowed {
		d.file.Close()
	}
	if d.target != "" {
		os.Remove(d.file.Name())
	}
}

// Write writes a whole file.
func Write(name, text string) error {
	d, err := Create(name)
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
