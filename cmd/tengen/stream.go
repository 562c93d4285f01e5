package main

import (
	"errors"
	"io"
	"os"

	"github.com/mattn/go-isatty"
)

// standardStream stands for standard input or output in place of a file's name.
const standardStream = "-"

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && isatty.IsTerminal(file.Fd())
}

// spool copies a stream into a private temporary file, which goes when it is closed.
func spool(stream io.Reader) (io.ReadSeekCloser, error) {
	file, err := os.CreateTemp("", ".tengen-input-*")
	if err != nil {
		return nil, err
	}
	// Where an open file can be deleted, not even a crash leaves it behind.
	_ = os.Remove(file.Name())
	if _, err = io.Copy(file, stream); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, errors.Join(err, temporaryFile{file}.Close())
	}
	return temporaryFile{file}, nil
}

type temporaryFile struct{ *os.File }

func (f temporaryFile) Close() error {
	defer func() { _ = os.Remove(f.Name()) }()
	return f.File.Close()
}
