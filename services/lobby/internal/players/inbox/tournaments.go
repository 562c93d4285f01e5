package inbox

import (
	"context"
	"maps"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/wire"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const tournamentsAtOnce = 8

// withTournaments gives items what their tournaments say now. It leaves out those whose
// tournament or message is gone.
func (s *Service) withTournaments(ctx context.Context, items []*lobbyv1.InboxItem) ([]*lobbyv1.InboxItem, error) {
	about := map[string][]*lobbyv1.InboxItem{}
	for _, item := range items {
		if id := item.GetTournamentId(); id != "" {
			about[id] = append(about[id], item)
		}
	}
	err := worker.Each(slices.Collect(maps.Keys(about)), tournamentsAtOnce, func(id string) error { return s.fill(ctx, id, about[id]) })
	return slices.DeleteFunc(items, func(item *lobbyv1.InboxItem) bool {
		return item.GetTournamentId() != "" && item.GetTournamentName() == "" || item.GetMessageNumber() != 0 && item.GetText() == ""
	}), err
}

// fill reads one tournament for all of its items.
func (s *Service) fill(ctx context.Context, id string, items []*lobbyv1.InboxItem) error {
	heading, err := tournamentinfo.ReadHeading(ctx, s.Accounts.Store, id)
	var texts *tournamentinfo.Texts
	if err == nil && slices.ContainsFunc(items, needsTexts) {
		texts, err = tournamentinfo.ReadTexts(ctx, s.Accounts.Store, id)
	}
	if err != nil {
		return err
	}
	for _, item := range items {
		item.TournamentName, item.Text = heading.GetTitle(), texts.GetMessages()[item.GetMessageNumber()]
		switch kind := item.GetKind(); {
		case account.IsStandIn(item.GetOther().GetId()):
			item.Other.Name = texts.GetNames()[item.GetOther().GetId()]
		case kind == lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CANCELLED:
			item.Text = wire.Say(rpc.Language(ctx), heading.GetEndCause(), "")
		case kind == lobbyv1.InboxKind_INBOX_KIND_MATCH_ARRANGED && heading.GetTitle() == "":
			// The match outlasts its tournament.
			item.TournamentId, item.Round = "", 0
		}
	}
	return nil
}

func needsTexts(item *lobbyv1.InboxItem) bool {
	return item.GetMessageNumber() != 0 || account.IsStandIn(item.GetOther().GetId())
}
