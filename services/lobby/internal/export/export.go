// Package export gives a player all that the server keeps about them.
package export

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/blocks"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accounts"
	"github.com/tengen-go/tengen/services/lobby/internal/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
	"github.com/tengen-go/tengen/services/lobby/internal/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/quickmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/reports"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Exporter gathers a player's data.
type Exporter struct {
	Roster   roster.Roster
	Games    *games.Games
	Accounts *accounts.Service
	Inbox    *inbox.Service
	Reports  *reports.Reports
}

// Page returns a page of the caller's data.
func (x Exporter) Page(ctx context.Context, r *lobbyv1.ExportOwnDataRequest) (*lobbyv1.ExportOwnDataResponse, error) {
	account, err := x.Roster.Caller(ctx)
	if err != nil {
		return nil, err
	}
	page := &lobbyv1.ExportOwnDataResponse{}
	if r.GetPageToken() == "" {
		if page.Data, err = x.data(ctx, account); err != nil {
			return nil, err
		}
		unfinished, err := x.Games.Unfinished(ctx, account.GetId())
		if err != nil {
			return nil, err
		}
		for _, m := range unfinished {
			page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: &lobbyv1.HistoryEntry{Match: m}})
		}
		// Reading them may have moved a game into the history.
		if account, err = x.Roster.Caller(ctx); err != nil {
			return nil, err
		}
	}
	history, next, err := x.Games.History(ctx, account, account.GetId(), r)
	if err != nil {
		return nil, err
	}
	for _, entry := range history {
		page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: entry})
	}
	reader, err := x.Games.AsCaller(ctx)
	if err != nil {
		return nil, err
	}
	page.NextPageToken = next
	return page, worker.Each(page.GetGames(), 4, func(game *lobbyv1.ExportedGame) error { return fill(ctx, reader, game) })
}

func (x Exporter) data(ctx context.Context, a *stored.Account) (*lobbyv1.OwnData, error) {
	tokens, err := x.Accounts.ListApiTokens(ctx, &lobbyv1.ListApiTokensRequest{})
	if err != nil {
		return nil, err
	}
	blocked, err := blocks.Of(ctx, x.Roster.Store, a.GetId())
	if err != nil {
		return nil, err
	}
	data := &lobbyv1.OwnData{
		Account: roster.Managed(a), ApiTokens: tokens.GetApiTokens(), BlockedIds: slices.Sorted(maps.Keys(blocked)), Inbox: x.Inbox.Show(a),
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
