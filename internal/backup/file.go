package backup

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"

	"github.com/tengen-go/tengen/internal/backup/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// A file is this and the store's format version on one line, and then a gzip
// stream of length-prefixed commits. Gzip's checksum and length find any damage, and
// from format 3 on its header has the backup's time, and the store's id as its comment.
const heading = "Tengen backup, format "

// largestCommit is far more than a piece of an entity can be.
const largestCommit = 32 << 20

// ErrDamaged reports a file that is not a whole backup.
var ErrDamaged = errors.New("the file is damaged or cut short")

// summary is what a whole file says of itself.
type summary struct {
	// digest covers all the commits.
	digest  []byte
	time    time.Time
	storeID string
}

// readFile yields each commit of a file. Only when it returns is it known that the
// commits were sound.
func readFile(file io.Reader, yield func(store.Commit) error) (summary, error) {
	body, err := openBody(bufio.NewReader(file))
	if err != nil {
		return summary{}, err
	}
	sum := sha256.New()
	err = readCommits(io.TeeReader(body, sum), yield)
	return summary{sum.Sum(nil), body.ModTime, body.Comment}, err
}

// openBody reads a file's heading and gzip's header.
func openBody(in *bufio.Reader) (*gzip.Reader, error) {
	line, _ := in.ReadSlice('\n')
	number, ours := strings.CutPrefix(strings.TrimSuffix(string(line), "\n"), heading)
	format, err := strconv.Atoi(number)
	switch {
	case !ours || err != nil || format < 1:
		return nil, errors.New("the file is not a Tengen backup")
	case format > store.Format:
		return nil, store.NewerFormat(format)
	}
	body, err := gzip.NewReader(in)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return body, nil
}

func readCommits(body io.Reader, yield func(store.Commit) error) error {
	for in := bufio.NewReader(body); ; {
		c := &stored.Commit{}
		if err := (protodelim.UnmarshalOptions{MaxSize: largestCommit}).UnmarshalFrom(in, c); err == io.EOF { //nolint:errorlint // it is returned bare, and only between messages
			return nil
		} else if err != nil {
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		if err := yield(decode(c)); err != nil {
			return err
		}
	}
}

func decode(c *stored.Commit) store.Commit {
	if e := c.GetShared(); e != nil {
		return store.SharedEntry(string(e.GetIndex()), store.Entry{Member: string(e.GetMember()), Score: e.GetScore()})
	}
	commit := store.Commit{Key: store.Key{Kind: string(c.GetKind()), ID: string(c.GetId())}, Version: c.GetVersion(), Value: c.GetValue()}
	for _, a := range c.GetAppends() {
		commit.Appends = append(commit.Appends, store.Append{Log: string(a.GetLog()), Entries: a.GetEntries()})
	}
	for _, e := range c.GetOwn() {
		commit.Own = append(commit.Own, store.IndexChange{Index: string(e.GetIndex()), Member: string(e.GetMember()), Score: e.GetScore()})
	}
	return commit
}
