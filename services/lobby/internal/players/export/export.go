// Package export gives a player all that the server keeps about them.
package export

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/quickmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/reports"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
)

// Exporter gathers a player's data.
type Exporter struct {
	Accounts accountstore.Accounts
	Matches  *matchclient.Client
	History  *history.Keeper
	Identity *identity.Service
	Inbox    *inbox.Service
	Reports  *reports.Reports
}

// Page returns a page of the caller's data.
func (x Exporter) Page(ctx context.Context, r *lobbyv1.ExportOwnDataRequest) (*lobbyv1.ExportOwnDataResponse, error) {
	player, err := x.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	page := &lobbyv1.ExportOwnDataResponse{}
	if r.GetPageToken() == "" {
		if page.Data, err = x.data(ctx, player); err != nil {
			return nil, err
		}
		unfinished, err := x.History.Unfinished(ctx, player.GetId())
		if err != nil {
			return nil, err
		}
		for _, m := range unfinished {
			page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: &lobbyv1.HistoryEntry{Match: m}})
		}
		// Reading them may have moved a game into the history.
		if player, err = x.Accounts.Caller(ctx); err != nil {
			return nil, err
		}
	}
	finished, next, err := x.History.Page(ctx, player, player.GetId(), r)
	if err != nil {
		return nil, err
	}
	for _, entry := range finished {
		page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: entry})
	}
	reader, err := x.Matches.AsCaller(ctx)
	if err != nil {
		return nil, err
	}
	page.NextPageToken = next
	return page, worker.Each(page.GetGames(), 4, func(game *lobbyv1.ExportedGame) error { return fill(ctx, reader, game) })
}

func (x Exporter) data(ctx context.Context, a *stored.Account) (*lobbyv1.OwnData, error) {
	tokens, err := x.Identity.ListApiTokens(ctx, &lobbyv1.ListApiTokensRequest{})
	if err != nil {
		return nil, err
	}
	blocked, err := account.Blocks(ctx, x.Accounts.Store, a.GetId())
	if err != nil {
		return nil, err
	}
	data := &lobbyv1.OwnData{
		Account: accountstore.Managed(a), ApiTokens: tokens.GetApiTokens(), BlockedIds: slices.Sorted(maps.Keys(blocked)), Inbox: x.Inbox.Show(a),
		CpuRank: a.GetCpuRank(),
	}
	for _, c := range a.GetChallenges() {
		data.Challenges = append(data.Challenges, challenges.Show(c))
	}
	for _, t := range a.GetTickets() {
		data.Tickets = append(data.Tickets, quickmatch.Show(t, time.Now()))
	}
	data.Reports, err = x.Reports.By(ctx, a.GetId())
	return data, err
}

// fill reads a game as its player, so that the match service decides what they see.
func fill(ctx context.Context, reader matchv1.MatchServiceClient, game *lobbyv1.ExportedGame) error {
	id := game.GetEntry().GetMatch().GetId()
	file, err := reader.ExportSgf(ctx, &matchv1.ExportSgfRequest{Id: id})
	if err != nil {
		return err
	}
	game.Sgf = string(file.GetData())
	for r := (&matchv1.ListLogRequest{Id: id, PageSize: 1000}); ; {
		page, err := reader.ListLog(ctx, r)
		for _, entry := range page.GetEntries() {
			if entry.GetPrivate() {
				game.PrivateLog = append(game.PrivateLog, entry)
			}
		}
		if r.PageToken = page.GetNextPageToken(); r.GetPageToken() == "" {
			return err
		}
	}
}
