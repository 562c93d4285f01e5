// Package check holds the limits on a commit, so that every driver refuses the
// same ones, and does so before it has changed anything.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tengen-go/tengen/internal/store"
)

// Commit reports what is wrong with c, if anything is.
func Commit(c store.Commit) error {
	if err := commit(c); err != nil {
		return fmt.Errorf("store: bad commit: %w", err)
	}
	return nil
}

func commit(c store.Commit) error {
	if c.Version < 0 {
		return fmt.Errorf("the version %d is negative", c.Version)
	}
	if c.Skip < 0 {
		return fmt.Errorf("the skip %d is negative", c.Skip)
	}
	if c.Key.ID == "" {
		return errors.New("the ID is empty")
	}
	err := cmp.Or(kind(c.Key.Kind), length("ID", c.Key.ID))
	for _, a := range c.Appends {
		err = cmp.Or(err, length("log name", a.Log))
	}
	for _, change := range slices.Concat(c.Own, c.Shared) {
		err = cmp.Or(err, length("index name", change.Index), length("member", change.Member), score(change))
	}
	return err
}

func kind(k string) error {
	if k == "" {
		return errors.New("the kind is empty")
	}
	return length("kind", k)
}

func length(what, name string) error {
	if len(name) > store.MaxName {
		return fmt.Errorf("the %s has %d bytes, and the limit is %d", what, len(name), store.MaxName)
	}
	return nil
}

func score(c store.IndexChange) error {
	if !c.Remove && (c.Score > store.MaxScore || c.Score < -store.MaxScore) {
		return fmt.Errorf("the score %d in index %q is beyond ±%d", c.Score, c.Index, int64(store.MaxScore))
	}
	return nil
}
