package outside

import (
	"context"

	"github.com/tengen-go/tengen/internal/gtpsetup"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// setUp gives the engine a position. GTP has no way to tell of prisoners, so
// the komi is the one at which counting by area gives the game's own result.
func setUp(ctx context.Context, client *gtp.Client, pos *position.Position) error {
	komi := pos.Bonus()
	if pos.ToMove == goban.Black {
		komi = -komi
	}
	if err := client.NewGame(ctx, pos.Board.Size(), komi); err != nil {
		return err
	}
	for _, move := range gtpsetup.Moves(&pos.Board, pos.ToMove, pos.Recent[0]) {
		if err := client.Play(ctx, move); err != nil {
			return err
		}
	}
	return nil
}
