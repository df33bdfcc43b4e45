package userfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Create makes a new file, with mode 0600, of what write gives. The file appears only once it is
// whole and synced, so a crash leaves all of it or none. If the path is taken, the error is
// [io/fs.ErrExist].
func Create(path string, write func(io.Writer) error) error { return place(path, write, os.Link) }

// Replace is like [Create], but takes the place of any file that is there. It follows a symbolic
// link, and writes straight into a pipe or a device, since a rename would destroy those.
func Replace(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(f), f.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return place(path, write, os.Rename)
}

// Bytes returns a write function for [Create] or [Replace] that gives data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func place(path string, write func(io.Writer) error, move func(from, to string) error) error {
	folder := filepath.Dir(path)
	part, err := os.CreateTemp(folder, "."+filepath.Base(path)+".part")
	if err != nil {
		return &os.PathError{Op: "create", Path: path, Err: errors.Unwrap(err)}
	}
	defer os.Remove(part.Name())
	if err := errors.Join(write(part), part.Sync(), part.Close()); err != nil {
		return err
	}
	if err := move(part.Name(), path); err != nil {
		return &os.PathError{Op: "create", Path: path, Err: errors.Unwrap(err)}
	}
	return SyncFolder(folder)
}

// SyncFolder makes the names in a folder survive a power cut.
func SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
