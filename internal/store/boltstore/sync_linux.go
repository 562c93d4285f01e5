package boltstore

import (
	"os"
	"syscall"
)

// syncData leaves out the file's times, which would cost a second write.
func syncData(file *os.File) error {
	if err := syscall.Fdatasync(int(file.Fd())); err != nil {
		return &os.PathError{Op: "sync", Path: file.Name(), Err: err}
	}
	return nil
}
