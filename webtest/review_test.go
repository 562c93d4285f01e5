package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

func (p *page) upload(content string) {
	file := filepath.Join(p.t.TempDir(), "game.sgf")
	must.Succeed(p.t, os.WriteFile(file, []byte(content), 0o600))
	p.sees("[type=file]", "")
	must.Succeed(p.t, p.chromium().do(chromedp.SetUploadFiles(chromedp.JSPath("reader.find('[type=file]')"), []string{file})))
}

func TestAnUploadedGameIsReviewedWithItsLinesOnTheBoard(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/review")
	p.upload("(;SZ[9])")
	p.sees(".problem", "no moves")
	p.upload("(;SZ[9]C[" + strings.Repeat("long ", 60_000) + "];B[ee])")
	p.sees(".problem", "256 KiB")
	p.upload("(;SZ[9]KM[7.5]PB[<b>Ann</b>]BR[5k];B[ee];W[ai];B[ah];W[gc];B[bi];W[];B[cg];W[];B[dh])")
	p.sees("h1", "<b>Ann</b> 5k")

	p.click(".mistakes button", "2. A1 lost")
	p.sees(stone("white", "A1"), "")
	p.sees(".hint", "")
	p.press("Show the better line")
	p.sees(".label.on-white", "3")
	p.lacks(stone("white", "A1"), "")
	p.look("review-line")

	p.click(`[aria-label="Last move"]`, "")
	p.sees(stone("black", "B1"), "")
	p.lacks(stone("white", "A1"), "")
	p.click("[name=territory]", "")
	p.sees(".territory.black[data-at=A1]", "")
	p.download("Download SGF", "Better than A1")
}

func TestChoosingACharsetReadsTheUploadAgain(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/review")
	// The second byte of 因 in Big5 is "]".
	p.upload("(;SZ[9]PB[\xa5\xbb\xa6]\xa7{];B[ee])")
	p.sees(".problem", "which is a guess; if that is wrong, choose its charset")
	p.set("[name=charset]", "big5")
	p.sees("#reading", "本因坊")

	p.set("[name=charset]", "")
	p.upload("(;SZ[9]PB[\xb9\xc5\xc1\xa6];B[ee])")
	p.sees("#reading", "which is a guess")
	p.look("review-charset")
	p.set("[name=charset]", "windows-1252")
	p.sees("#reading", "¹ÅÁ¦")
	p.set("[name=charset]", "gbk")
	p.sees("#reading", "古力")
	p.lacks("#reading", "guess")
	p.press("Review this game")
	p.sees("h1", "古力")
}
