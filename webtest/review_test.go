package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestAnUploadedGameIsReviewedWithItsLinesOnTheBoard(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/review")
	upload := func(content string) {
		file := filepath.Join(t.TempDir(), "game.sgf")
		must.Succeed(t, os.WriteFile(file, []byte(content), 0o600))
		p.sees("[type=file]", "")
		must.Succeed(t, p.chromium().do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file})))
	}
	upload("(;SZ[9])")
	p.sees(".problem", "no moves")
	upload("(;SZ[9]C[" + strings.Repeat("long ", 60_000) + "];B[ee])")
	p.sees(".problem", "256 KiB")
	upload("(;SZ[9]KM[7.5]PB[<b>Ann</b>]BR[5k];B[ee];W[ai];B[ah];W[gc];B[bi];W[];B[cg];W[];B[dh])")
	p.sees("h1", "<b>Ann</b> 5k")

	p.click(".mistakes button", "2. A1 lost")
	p.sees(stone("white", "A1"), "")
	p.sees(".hint", "")
	p.press("Show the better line")
	p.sees(".number.on-white", "3")
	p.lacks(stone("white", "A1"), "")
	p.look("review-line")

	p.click(`[aria-label="Last move"]`, "")
	p.sees(stone("black", "B1"), "")
	p.lacks(stone("white", "A1"), "")
	p.click("[name=territory]", "")
	p.sees(".territory.black[data-at=A1]", "")
	p.download("Download SGF", "Better than A1")
}
