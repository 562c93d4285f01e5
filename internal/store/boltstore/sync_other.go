//go:build !linux

package boltstore

import "os"

func syncData(file *os.File) error { return file.Sync() }
