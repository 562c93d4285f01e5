package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestANamedStoreIsBackedUpWhateverServerTheEnvironmentNames(t *testing.T) {
	data := t.TempDir()
	s := must.Get(boltstore.Open(filepath.Join(data, "tengen.db")))
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "match", ID: "a"}, Value: []byte("value")}))
	must.Succeed(t, s.Close())
	t.Setenv("TENGEN_SERVER", "http://"+testenv.FreeAddr(t))
	var output strings.Builder
	must.Succeed(t, run(t.Context(), []string{"backup", "--data", data, filepath.Join(t.TempDir(), "backup")}, nil, &output, io.Discard))
	if !strings.HasPrefix(output.String(), "Copied 1 items") {
		t.Errorf("it said %q", output.String())
	}
}
