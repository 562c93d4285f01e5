package players

import (
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// Settings serves the calls of AccountService that change this room's fields: the
// starting rank and the vacation.
type Settings struct {
	Accounts accountstore.Accounts
	History  *history.Keeper
}

// Erase takes out of an account that is being deleted what this room keeps in it.
// The rating stays, for the games that its deletion ends.
func Erase(a *stored.Account) {
	a.Inbox, a.OpenMatches, a.LiveMatches, a.CpuRank = nil, nil, nil, ""
	a.NoticeMarks = nil
}
