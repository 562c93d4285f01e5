package rules

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
)

func (server) Play(_ context.Context, req *rulesv1.PlayRequest) (*rulesv1.PlayResponse, error) {
	rules, err := wire.CheckRules("rules", req.GetRules())
	if err != nil {
		return nil, err
	}
	board, color, err := wire.ReadPosition(req.GetPosition())
	if err != nil {
		return nil, err
	}
	point, err := wire.ReadPoint(&board, req.GetPoint())
	if err != nil {
		return nil, err
	}
	captured := board.AppendSuicide(board.AppendCaptures(nil, color, point), color, point)
	_, lost, err := rules.Play(&board, color, point)
	if err != nil {
		return nil, wire.MoveRefusal(point, err)
	}
	slices.SortFunc(captured, func(a, b goban.Point) int { return board.Index(a) - board.Index(b) })
	return &rulesv1.PlayResponse{
		Position: wire.Position(&board, color.Opponent()),
		Point:    point.String(),
		Captured: wire.Points(captured),
		Atari:    wire.Points(ataris(&board, point)),
		Hash:     hash(&board),
		Suicide:  lost > 0,
	}, nil
}

// ataris returns a stone of each enemy chain that the stone just played left
// with one liberty.
func ataris(b *goban.Board, played goban.Point) []goban.Point {
	var stones []goban.Point
	for n := range b.Neighbors(played) {
		sameChain := func(stone goban.Point) bool { return b.ChainID(stone) == b.ChainID(n) }
		if b.At(n) == b.At(played).Opponent() && b.Liberties(n) == 1 && !slices.ContainsFunc(stones, sameChain) {
			stones = append(stones, n)
		}
	}
	return stones
}

func hash(b *goban.Board) []byte { return binary.BigEndian.AppendUint64(make([]byte, 0, 8), b.Hash()) }

func (server) Replay(_ context.Context, req *rulesv1.ReplayRequest) (*rulesv1.ReplayResponse, error) {
	rules, err := wire.CheckRules("rules", req.GetRules())
	if err != nil {
		return nil, err
	}
	board, toMove, err := wire.ReadPosition(req.GetPosition())
	if err != nil {
		return nil, err
	}
	var captures [3]int32
	hashes := append(make([][]byte, 0, 1+len(req.GetMoves())), hash(&board))
	for i, m := range req.GetMoves() {
		move, err := readMove(&board, m)
		if err != nil {
			return nil, inMove(i+1, err)
		}
		captured, lost, err := rules.Play(&board, move.Color, move.Point)
		if err != nil {
			return nil, inMove(i+1, wire.MoveRefusal(move.Point, err))
		}
		captures[move.Color] += int32(captured)
		captures[move.Color.Opponent()] += int32(lost)
		hashes, toMove = append(hashes, hash(&board)), move.Color.Opponent()
	}
	return &rulesv1.ReplayResponse{
		Position:      wire.Position(&board, toMove),
		BlackCaptures: captures[goban.Black],
		WhiteCaptures: captures[goban.White],
		Hashes:        hashes,
	}, nil
}

// coloredPoint is a move of any message type.
type coloredPoint interface {
	GetColor() gamev1.Color
	GetPoint() string
}

func readMove(b *goban.Board, m coloredPoint) (goban.Move, error) {
	color := wire.ReadColor(m.GetColor())
	if color == goban.Empty {
		return goban.Move{}, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "move.noColor", "Its color must be COLOR_BLACK or COLOR_WHITE.")
	}
	point, err := wire.ReadPoint(b, m.GetPoint())
	return goban.Move{Color: color, Point: point}, err
}

// inMove says which move of a list a fault is about.
func inMove(number int, err error) error {
	cause := fault.From(err)
	return fault.Refused(cause.Reason, "move.numbered", "Move {.number}: {.cause}", "number", number, "cause", cause.Wording)
}

func (server) ListLegalMoves(_ context.Context, req *rulesv1.ListLegalMovesRequest) (*rulesv1.ListLegalMovesResponse, error) {
	rules, err := wire.CheckRules("rules", req.GetRules())
	if err != nil {
		return nil, err
	}
	board, color, err := wire.ReadPosition(req.GetPosition())
	if err != nil {
		return nil, err
	}
	legal := &rulesv1.ListLegalMovesResponse{}
	for p := range board.Points() {
		after := board
		if _, _, err := rules.Play(&after, color, p); err == nil {
			legal.Points, legal.Hashes = append(legal.Points, p.String()), append(legal.Hashes, hash(&after))
		}
	}
	return legal, nil
}
