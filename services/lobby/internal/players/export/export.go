// Package export gives a player all that the server keeps about them.
package export

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/words"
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
	Inbox    *inbox.Service
	Reports  *reports.Reports
	// These are nil in a deployment that lacks the service.
	Tournaments tournamentv1.TournamentServiceClient
	Study       studyv1.StudyControlServiceClient
}

// These begin the tokens of the pages that follow the games.
const chatToken, boardsToken, problemsToken = "chat-", "boards-", "problems-"

// Page returns a page of an account's data.
func (x Exporter) Page(ctx context.Context, player *stored.Account, r paging.Request) (page *lobbyv1.ExportOwnDataResponse, err error) {
	page = &lobbyv1.ExportOwnDataResponse{}
	if after, pastBoards := strings.CutPrefix(r.GetPageToken(), problemsToken); pastBoards {
		return page, x.addProblems(ctx, page, player, after)
	}
	if after, pastChat := strings.CutPrefix(r.GetPageToken(), boardsToken); pastChat {
		return page, x.addBoards(ctx, page, player, after)
	}
	after, pastGames := strings.CutPrefix(r.GetPageToken(), chatToken)
	if !pastGames {
		if after, err = "", x.addGames(ctx, page, player, r); err != nil || page.GetNextPageToken() != "" {
			return page, err
		}
	}
	chat, err := x.Matches.ListSpectatorChat(ctx, &matchv1.ListSpectatorChatRequest{AccountId: player.GetId(), After: after})
	if page.SpectatorChat = chat.GetChat(); chat.GetNext() != "" {
		page.NextPageToken = chatToken + chat.GetNext()
	} else if err == nil {
		err = x.addBoards(ctx, page, player, "")
	}
	return page, err
}

func (x Exporter) addBoards(ctx context.Context, page *lobbyv1.ExportOwnDataResponse, player *stored.Account, after string) error {
	if x.Study == nil {
		return nil
	}
	boards, err := x.Study.ExportBoards(ctx, &studyv1.ExportBoardsRequest{AccountId: player.GetId(), After: after})
	if page.Boards = boards.GetBoards(); boards.GetNext() != "" {
		page.NextPageToken = boardsToken + boards.GetNext()
	} else if err == nil {
		err = x.addProblems(ctx, page, player, "")
	}
	return err
}

func (x Exporter) addProblems(ctx context.Context, page *lobbyv1.ExportOwnDataResponse, player *stored.Account, after string) error {
	if x.Study == nil {
		return nil
	}
	problems, err := x.Study.ExportProblems(ctx, &studyv1.ExportProblemsRequest{AccountId: player.GetId(), After: after})
	if page.Problems = problems.GetProblems(); problems.GetNext() != "" {
		page.NextPageToken = problemsToken + problems.GetNext()
	}
	return err
}

func (x Exporter) addGames(ctx context.Context, page *lobbyv1.ExportOwnDataResponse, player *stored.Account, r paging.Request) (err error) {
	if r.GetPageToken() == "" {
		if page.Data, err = x.data(ctx, player); err != nil {
			return err
		}
		unfinished, err := x.History.Unfinished(ctx, player.GetId())
		if err != nil {
			return err
		}
		for _, m := range unfinished {
			page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: &lobbyv1.HistoryEntry{Match: m}})
		}
		// Reading them may have moved a game into the history.
		if player, err = x.Accounts.Get(ctx, player.GetId()); err != nil {
			return err
		}
	}
	finished, next, err := x.History.Page(ctx, player, player.GetId(), r)
	if err != nil {
		return err
	}
	for _, entry := range finished {
		page.Games = append(page.Games, &lobbyv1.ExportedGame{Entry: entry})
	}
	page.NextPageToken = next
	language := rpc.Language(ctx)
	return worker.Each(page.GetGames(), 4, func(game *lobbyv1.ExportedGame) error {
		kept, err := x.Matches.ExportMatch(ctx, &matchv1.ExportMatchRequest{Id: game.GetEntry().GetMatch().GetId(), AccountId: player.GetId()})
		game.Sgf, game.PrivateLog = kept.GetSgf(), kept.GetPrivateLog()
		for _, entry := range game.GetPrivateLog() {
			entry.Text = language.SayOr(&words.Message{ID: entry.GetMessageId(), Values: entry.GetMessageValues()}, entry.GetText())
		}
		return err
	})
}

func (x Exporter) data(ctx context.Context, a *stored.Account) (*lobbyv1.OwnData, error) {
	blocked, err := account.Blocks(ctx, x.Accounts.Store, a.GetId())
	if err != nil {
		return nil, err
	}
	data := &lobbyv1.OwnData{
		Account: accountstore.Managed(a), ApiTokens: identity.APITokens(a), BlockedIds: slices.Sorted(maps.Keys(blocked)),
		CpuRank: a.GetCpuRank(), ExternalId: a.GetExternalId(), AutoVacation: a.GetAutoVacation(),
	}
	if data.Inbox, err = x.Inbox.Show(ctx, a); err != nil {
		return nil, err
	}
	for _, c := range a.GetChallenges() {
		data.Challenges = append(data.Challenges, challenges.Show(c))
	}
	for _, t := range a.GetTickets() {
		data.Tickets = append(data.Tickets, quickmatch.Show(t, time.Now()))
	}
	reviews, err := x.Matches.ListAskedReviews(ctx, &matchv1.ListAskedReviewsRequest{AccountId: a.GetId()})
	if data.ReviewIds = reviews.GetReviewIds(); err != nil {
		return nil, err
	}
	if data.Reports, err = x.Reports.By(ctx, a.GetId()); err != nil || x.Tournaments == nil {
		return data, err
	}
	data.Tournaments, err = x.tournaments(ctx, a.GetId())
	return data, err
}

func (x Exporter) tournaments(ctx context.Context, accountID string) (all []*lobbyv1.ExportedTournament, _ error) {
	for r := (&tournamentv1.ListAccountTournamentsRequest{AccountId: accountID, PageSize: 100}); ; {
		page, err := x.Tournaments.ListAccountTournaments(ctx, r)
		if err != nil {
			return nil, err
		}
		all = append(all, page.GetTournaments()...)
		if r.PageToken = page.GetNextPageToken(); r.PageToken == "" {
			return all, nil
		}
	}
}
