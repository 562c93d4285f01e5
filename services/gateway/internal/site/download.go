package site

import (
	"archive/tar"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/tengen-go/tengen/clients"
	"github.com/tengen-go/tengen/internal/protodeps"
	"github.com/tengen-go/tengen/proto"
)

// A folder is the contents of files by their paths.
type folder = map[string][]byte

// downloads has the archives by their addresses. npm wants a package in the folder "package".
var downloads = map[string]func() *file{
	"/downloads/tengen-client.tgz":   archive("package", func() (folder, error) { return npmPackage("typescript") }),
	"/downloads/tengen-elements.tgz": archive("package", func() (folder, error) { return npmPackage("elements") }),
	"/downloads/tengen-protos.tgz":   archive("tengen-protos", protos),
}

// archive packs a folder when it is first asked for.
func archive(name string, contents func() (folder, error)) func() *file {
	return sync.OnceValue(func() *file {
		files, err := contents()
		var packed []byte
		if err == nil {
			packed, err = pack(name, files)
		}
		if err != nil {
			panic(err) // All of it comes from the binary, so the tests would have failed.
		}
		return newFile(name+".tgz", compress(packed))
	})
}

func npmPackage(dir string) (folder, error) {
	source, err := fs.Sub(clients.Packages, dir)
	if err != nil {
		return nil, err
	}
	files := folder{}
	return files, readInto(files, source)
}

func protos() (folder, error) {
	files, err := protodeps.Files()
	if err != nil {
		return nil, err
	}
	return files, readInto(files, proto.API)
}

func readInto(files folder, source fs.FS) error {
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(source, name)
		}
		return err
	})
}

// pack fixes the files' order and times, so that every replica gives the same bytes.
func pack(dir string, files folder) ([]byte, error) {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// GNU tar warns of a time of zero.
		header := &tar.Header{Name: path.Join(dir, name), Size: int64(len(files[name])), Mode: 0o644, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}
