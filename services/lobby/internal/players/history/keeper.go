// Package history keeps each player's side of their matches: the list of those that
// are unfinished, the finished ones, and their effect on the rating. The matches
// themselves are the match service's.
package history

import (
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/feedqueue"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// The indexes and logs of an account's entity.
const (
	// unfinishedIndex orders match ids by when they were opened.
	unfinishedIndex = "unfinished"
	// finishedIndex gives each finished match its number in historyLog, or zero if
	// it never started. A match that is here has had its effect on the account, and
	// so has one that was trimmed from here.
	finishedIndex = "finished"
	// annulledIndex holds the games whose effect has been taken back, each scored
	// by the second in which it finished.
	annulledIndex = "annulled"
	historyLog    = "history"
	// publicHistoryLog has its own numbers, so that no gap tells of a hidden game.
	publicHistoryLog = "public-history"
)

// Keeper keeps the players' accounts in step with their matches.
type Keeper struct {
	Accounts accountstore.Accounts
	Matches  *matchclient.Client
	Events   feedqueue.Queue
	// LiveGameBegan may change an account, in the one commit in which it learns that a
	// blitz or live game of its own has begun.
	LiveGameBegan func(a *stored.Account, matchID string)
}
