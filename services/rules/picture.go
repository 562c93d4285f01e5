package rules

import (
	"bytes"
	"context"
	"fmt"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/wire"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

func (server) DrawBoard(_ context.Context, req *rulesv1.DrawBoardRequest) (*httpbody.HttpBody, error) {
	board, err := wire.ReadBoard(req.GetBoard())
	if err != nil {
		return nil, err
	}
	last := goban.NoPoint
	if req.GetLastMove() != "" {
		if last, err = wire.ReadPoint(&board, req.GetLastMove()); err != nil {
			return nil, err
		}
	}
	return &httpbody.HttpBody{ContentType: "image/svg+xml", Data: draw(&board, last)}, nil
}

// Lengths in the picture, in pixels.
const (
	spacing     = 32
	border      = 44
	labelInset  = 14
	stoneRadius = 15
	markRadius  = 7
	starRadius  = 3
)

var stoneFills = [...]string{goban.Black: "#111", goban.White: "#fafafa"}

// picture is an SVG document with no style sheet, script or outside text in
// it, so it shows under any content security policy.
type picture struct {
	bytes.Buffer
	board *goban.Board
	side  int
}

func draw(b *goban.Board, last goban.Point) []byte {
	pic := &picture{board: b, side: 2*border + (b.Size()-1)*spacing}
	fmt.Fprintf(pic, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="0 0 %[1]d %[1]d" role="img">`+
		`<title>A %[2]d×%[2]d Go board</title><rect width="%[1]d" height="%[1]d" fill="#dcb35c"/>`+"\n", pic.side, b.Size())
	pic.grid()
	pic.labels()
	pic.circles(`class="stars" fill="#33260f"`, starRadius, starPoints(b.Size())...)
	for _, c := range []goban.Color{goban.Black, goban.White} {
		pic.circles(fmt.Sprintf(`class="%v" fill="%s" stroke="#111"`, c, stoneFills[c]), stoneRadius, b.Stones(c)...)
	}
	if c := b.At(last); c != goban.Empty {
		pic.circles(fmt.Sprintf(`class="last" fill="none" stroke="%s" stroke-width="2"`, stoneFills[c.Opponent()]), markRadius, last)
	}
	pic.WriteString("</svg>\n")
	return pic.Bytes()
}

func (pic *picture) grid() {
	pic.WriteString(`<path stroke="#33260f" stroke-linecap="square" d="`)
	for i := range pic.board.Size() {
		fmt.Fprintf(pic, "M%[1]d %[2]dH%[3]dM%[2]d %[1]dV%[3]d", border, border+i*spacing, pic.side-border)
	}
	pic.WriteString("\"/>\n")
}

func (pic *picture) labels() {
	const centreToBaseline = 4
	pic.WriteString(`<g font-family="sans-serif" font-size="12" text-anchor="middle" fill="#33260f">`)
	for i := range pic.board.Size() {
		p := goban.Pt(i, i)
		x, y := pic.centre(p)
		for _, edge := range []int{labelInset, pic.side - labelInset} {
			fmt.Fprintf(pic, `<text x="%d" y="%d">%.1s</text><text x="%d" y="%d">%d</text>`,
				x, edge+centreToBaseline, p, edge, y+centreToBaseline, i+1)
		}
	}
	pic.WriteString("</g>\n")
}

func (pic *picture) circles(attributes string, radius int, points ...goban.Point) {
	fmt.Fprintf(pic, "<g %s>", attributes)
	for _, p := range points {
		x, y := pic.centre(p)
		fmt.Fprintf(pic, `<circle cx="%d" cy="%d" r="%d"/>`, x, y, radius)
	}
	pic.WriteString("</g>\n")
}

func (pic *picture) centre(p goban.Point) (x, y int) {
	return border + p.X()*spacing, pic.side - border - p.Y()*spacing
}

// starPoints are the handicap points, without the sides on smaller boards.
func starPoints(size int) []goban.Point {
	stars := 4 + size%2
	if size == goban.MaxSize {
		stars = 9
	}
	points, _ := goban.HandicapPoints(size, stars) // a board too small for them has none
	return points
}
