// Package games keeps each player's side of their matches: the list of those
// that are unfinished, the history, and the rating. The matches themselves are
// the match service's.
package games

import (
	"context"
	"slices"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// The indexes and logs of an account's record.
const (
	// unfinishedIndex orders match ids by when they were opened.
	unfinishedIndex = "unfinished"
	// finishedIndex gives each finished match its number in historyLog, or zero if
	// it never started. A match that is here has had its effect on the account.
	finishedIndex = "finished"
	historyLog    = "history"
	// publicHistoryLog has its own numbers, so that no gap tells of a hidden game.
	publicHistoryLog = "public-history"
)

// maxBatch is the most matches that the match service reads in one call.
const maxBatch = 200

// Games makes matches and keeps the players' records in step with them.
type Games struct {
	Roster  roster.Roster
	Control matchv1.ControlServiceClient
	// Unlimited lifts the limits on a player's open and unfinished matches.
	Unlimited bool
}

// Check refuses settings that the match service would not take from these
// players, and otherwise returns them with the defaults applied.
func (g *Games) Check(ctx context.Context, settings *matchv1.Settings, host, opponent *stored.Entrant) (*stored.Terms, error) {
	answer, err := g.Control.CreateMatch(ctx, &matchv1.CreateMatchRequest{
		Id: roster.NewID(), Settings: settings, Host: terms.Entrant(host), Opponent: terms.Entrant(opponent), ValidateOnly: true,
	})
	if err != nil {
		return nil, err
	}
	return terms.Of(answer.GetMatch())
}

// Start starts the match of two players who have agreed on it. Starting it again
// changes nothing.
func (g *Games) Start(ctx context.Context, id string, t *stored.Terms, host, opponent *stored.Entrant, hostSide gamev1.Color) error {
	_, err := g.Recorded(ctx)(g.Control.CreateMatch(ctx, &matchv1.CreateMatchRequest{
		Id: id, Settings: terms.Settings(t), Host: terms.Entrant(host), Opponent: terms.Entrant(opponent), HostColor: hostSide,
	}))
	return err
}

// Recorded returns a function that passes on the answer of a call that changed a
// match, once the players' own lists show the change.
func (g *Games) Recorded(ctx context.Context) func(*matchv1.MatchResponse, error) (*matchv1.MatchResponse, error) {
	return func(answer *matchv1.MatchResponse, err error) (*matchv1.MatchResponse, error) {
		if err != nil {
			return nil, err
		}
		return answer, g.record(ctx, answer.GetMatch())
	}
}

// Read returns, by id, those of the matches that exist and that the account may
// see.
func (g *Games) Read(ctx context.Context, accountID string, ids ...string) (map[string]*matchv1.Match, error) {
	matches := make(map[string]*matchv1.Match, len(ids))
	for batch := range slices.Chunk(ids, maxBatch) {
		answer, err := g.Control.BatchGetMatches(ctx, &matchv1.BatchGetMatchesRequest{Ids: batch, AccountId: accountID})
		if err != nil {
			return nil, err
		}
		for _, m := range answer.GetMatches() {
			matches[m.GetId()] = m
		}
	}
	return matches, nil
}

// Over reports whether the match has finished.
func Over(m *matchv1.Match) bool { return m.GetPhase() == matchv1.Phase_PHASE_FINISHED }

// Started reports whether both seats were ever taken.
func Started(m *matchv1.Match) bool { return m.GetBlack() != nil && m.GetWhite() != nil }

// Listed reports whether the lobby and other players' histories may show the match.
func Listed(m *matchv1.Match) bool { return !m.GetPrivate() && m.GetMode() != matchv1.Mode_MODE_SOLO }
