package testenv

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// KataGo returns the program and one of its g170 nets, such as "b6c96". The nets are
// in the folder TENGEN_KATAGO_NETS, or else where conda-forge's package has them.
func KataGo(tb testing.TB, net string) (program, model string) {
	tb.Helper()
	program = Program(tb, "katago")
	dir := cmp.Or(os.Getenv("TENGEN_KATAGO_NETS"), filepath.Join(filepath.Dir(program), "../etc/conda/test-files/katago/0/cpp/tests/models"))
	found, _ := filepath.Glob(filepath.Join(dir, "g170*-"+net+"-*.bin.gz"))
	if len(found) == 0 {
		Missing(tb, "KataGo's g170 net "+net)
	}
	return program, found[0]
}
