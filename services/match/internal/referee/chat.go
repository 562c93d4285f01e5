package referee

import (
	"context"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// Say prepares an account's line of chat. A line that the opponent will not be shown,
// since they have blocked its writer, does not count as unread.
func (r *Referee) Say(accountID, text string) Prepare {
	return func(ctx context.Context, g *game.Game) (_ Decision, err error) {
		reader, blocked := game.Opponent(game.ColorOf(g.Match, accountID)), false
		if seat := game.SeatOf(g.Match, reader); seat != nil && !seat.GetCpu() {
			blocked, err = account.HasBlocked(ctx, r.Matches.Store, seat.GetId(), accountID)
		}
		return func(g *game.Game) error {
			err := g.Say(accountID, text)
			if blocked {
				g.ReadChat(reader)
			}
			return err
		}, err
	}
}

// EditChat prepares a change to lines of chat in the stored logs. The edit gets
// each line, and reports whether it changed it.
func (r *Referee) EditChat(ctx context.Context, g *game.Game, edit func(game.Entry) bool) (Decision, error) {
	removed := map[game.Log][]string{}
	var lines []game.Entry
	rewritten, err := r.Matches.Rewrite(ctx, g.AsStored(), func(entry game.Entry) bool {
		chat := entry.Event.GetChat()
		wasRemoved := chat.GetRemoved()
		changed := chat != nil && edit(entry)
		if chat.GetRemoved() && !wasRemoved {
			removed[entry.Log] = append(removed[entry.Log], entry.ID())
			lines = append(lines, entry)
		}
		return changed
	})
	return Change(func(g *game.Game) {
		g.RewriteChat(rewritten, removed)
		for _, line := range lines {
			g.DropUnread(line)
		}
	}), err
}
