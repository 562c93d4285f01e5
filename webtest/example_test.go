package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// The example is built as its README says. Its build checks its types against those that the packages ship.
func TestTheReactExamplePlaysFromThePackedPackages(t *testing.T) {
	testenv.LongOnly(t)
	node, npm := testenv.Program(t, "node"), testenv.Program(t, "npm")
	b, s := setUp(t, "--sign-up=false", "--guests=false")
	a := app{t, t.TempDir()}
	must.Succeed(t, os.CopyFS(a.dir, os.DirFS("../examples/club")))
	a.run(npm, "install", "--prefer-offline", "--no-audit", "--no-fund", a.download(s.url, "tengen-client.tgz"), a.download(s.url, "tengen-elements.tgz"))
	a.run(npm, "run", "build")

	key := (&user{server: s, token: serviceToken(t)}).post("/v1/admin/keys", fields{"name": "club", "scopes": []string{"SCOPE_SESSIONS"}}).at("secret")
	addr := testenv.FreeAddr(t)
	_, port, _ := strings.Cut(addr, ":")
	club := testenv.NewProcess(t, "club", node, []string{filepath.Join(a.dir, "dist", "server.js")},
		[]string{"TENGEN=" + s.url, "TENGEN_KEY=" + key, "CLUB_PASSWORD=" + password, "PORT=" + port})
	club.Start()
	club.Await("its address", func() bool { return strings.Contains(club.Output(), addr) })

	ann, bo := b.desktop("Ann"), b.phone("Bo")
	for _, p := range []*page{ann, bo} {
		p.open("http://" + addr)
		p.click(".failure button", "Log in")
		p.sees("header", "Members only")
		p.write("[name=name]", p.name)
		p.write("[name=password]", password+kb.Enter)
		p.sees("header", "Log out "+p.name)
	}
	ann.choose("boardSize=9", "color=COLOR_BLACK")
	ann.press("Open a match")
	bo.press("Join")
	alternate(ann, bo, "B2 A2 C1 B1 A1 H5 C7")
	bo.open("about:blank")
	bo.eval("history.back()")
	alternate(bo, ann, walls)
	checkCounting(ann, bo)
	ann.sees("header", "Thank you for the game: B+1.5")
	ann.until("getComputedStyle(find('#status')).fontStyle === 'italic' && getComputedStyle(find('.primary')).backgroundColor === 'rgb(107, 47, 160)'")
	ann.press("Lobby")
	ann.sees("#open-matches", "Nobody is waiting")
}
