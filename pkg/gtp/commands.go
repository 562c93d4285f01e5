package gtp

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

// ErrResign stands for the move "resign". [Client.GenMove] returns it, and an
// [Engine] may.
var ErrResign = errors.New("the engine resigns")

// NewGame clears the board and sets its size and the komi.
func (c *Client) NewGame(ctx context.Context, size int, komi float64) error {
	for _, command := range []string{fmt.Sprint("boardsize ", size), "clear_board", fmt.Sprint("komi ", komi)} {
		if _, err := c.Send(ctx, command); err != nil {
			return err
		}
	}
	return nil
}

// Play tells the engine of a move. An illegal one gives a [*RefusalError].
func (c *Client) Play(ctx context.Context, move goban.Move) error {
	_, err := c.Send(ctx, "play "+move.String())
	return err
}

// GenMove has the engine choose and play a move for color.
func (c *Client) GenMove(ctx context.Context, color goban.Color) (goban.Point, error) {
	answer, err := c.Send(ctx, "genmove "+color.String())
	if err != nil {
		return goban.NoPoint, err
	}
	if strings.EqualFold(answer, "resign") {
		return goban.NoPoint, ErrResign
	}
	return goban.ParsePoint(answer)
}

// Points runs a command that answers with a list of vertices, such as
// "final_status_list dead".
func (c *Client) Points(ctx context.Context, command string) ([]goban.Point, error) {
	answer, err := c.Send(ctx, command)
	if err != nil {
		return nil, err
	}
	return parsePoints(strings.Fields(answer))
}

// Knows reports whether the engine has a command.
func (c *Client) Knows(ctx context.Context, name string) (bool, error) {
	answer, err := c.Send(ctx, "known_command "+name)
	return answer == "true", err
}

func parsePoints(words []string) ([]goban.Point, error) {
	points := make([]goban.Point, len(words))
	for i, word := range words {
		var err error
		if points[i], err = goban.ParsePoint(word); err != nil {
			return nil, err
		}
	}
	return points, nil
}

func formatPoints(points []goban.Point) string {
	words := make([]string, len(points))
	for i, p := range points {
		words[i] = p.String()
	}
	return strings.Join(words, " ")
}
