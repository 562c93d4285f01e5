package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

func (p *page) upload(content string) { p.uploadTo("[type=file]", content) }

func (p *page) uploadTo(selector, content string) {
	file := filepath.Join(p.t.TempDir(), "game.sgf")
	must.Succeed(p.t, os.WriteFile(file, []byte(content), 0o600))
	p.sees(selector, "")
	must.Succeed(p.t, p.chromium().do(chromedp.SetUploadFiles(chromedp.JSPath("reader."+find(selector, "")), []string{file})))
}

func TestAnUploadedGameIsReviewedWithItsLinesOnTheBoard(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/review")
	p.upload("(;SZ[9])")
	p.sees(".problem", "no moves")
	p.upload("(;SZ[9]KM[7.5]C[" + strings.Repeat("long ", 60_000) + "];B[ee])")
	p.sees(".problem", "256 KiB")
	p.upload("(;SZ[9]KM[7.5]PB[<b>Ann</b>]BR[5k];B[ee];W[ai];B[ah];W[gc];B[bi];W[];B[cg];W[];B[dh])")
	p.sees(".seat.black", "<b>Ann</b> 5k")

	p.click(".mistakes button", "2. A1 lost")
	p.sees(stone("white", "A1"), "")
	p.sees(".hint", "")
	p.press("Show the better line")
	p.sees(".label.on-white", "3")
	p.lacks(stone("white", "A1"), "")
	p.press("Back to the main line")
	p.click(".mistakes button", "2. A1 lost")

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
	p.upload("(;SZ[9]KM[7.5]PB[\xb9\xc5\xc1\xa6];B[ee])")
	p.sees("#reading", "which is a guess")
	p.look("review-charset")
	p.set("[name=charset]", "windows-1252")
	p.sees("#reading", "¹ÅÁ¦")
	p.set("[name=charset]", "gbk")
	p.sees("#reading", "古力")
	p.lacks("#reading", "guess")
	p.press("Review this game")
	p.sees(".seat.black", "古力")
}

func TestTheUploaderGivesTheKomiThatAFileLacks(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("ann").as(s.guest(), "/review")
	p.upload("(;SZ[9]KM[0]PB[One];B[ee])(;SZ[9]KM[0]PB[Two];B[cc])")
	p.sees("#reading", "The file gives no komi.")
	p.set("[name=komi]", "6.5")
	p.set("[name=rules]", "RULES_KOREAN")
	p.set("[name=game]", "2")
	p.press("Review this game")
	p.sees(".terms", "Korean · Komi 6.5")
	p.sees(".seat.black", "Two")
}
