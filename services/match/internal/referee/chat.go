package referee

import (
	"context"

	"github.com/tengen-go/tengen/services/match/internal/game"
)

// EditChat prepares a change to lines of chat in the stored logs. The edit gets
// each line, and reports whether it changed it.
func (r *Referee) EditChat(ctx context.Context, g *game.Game, edit func(game.Entry) bool) (Decision, error) {
	removed := map[game.Log][]string{}
	rewritten, err := r.Matches.Rewrite(ctx, g.AsStored(), func(entry game.Entry) bool {
		chat := entry.Event.GetChat()
		wasRemoved := chat.GetRemoved()
		changed := chat != nil && edit(entry)
		if chat.GetRemoved() && !wasRemoved {
			removed[entry.Log] = append(removed[entry.Log], entry.ID())
		}
		return changed
	})
	return Change(func(g *game.Game) { g.RewriteChat(rewritten, removed) }), err
}
