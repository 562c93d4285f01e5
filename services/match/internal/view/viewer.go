// Package view decides what one viewer may see of a match, and puts it in the
// API's terms. Every read, stream, log and export goes through a [Viewer].
package view

import (
	"crypto/subtle"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Viewer is someone who may see a match.
type Viewer struct {
	// Color is the viewer's side, or Nobody for a spectator.
	Color game.Color
	// Blocked has the accounts whose chat the viewer does not get.
	Blocked map[string]bool
	// Names is needed for a log's text and for a record. It has the [Viewer.Accounts].
	Names map[string]account.Label
	// Language is that of a log's text and of a record's comments.
	Language words.Language
	m        *stored.Match
}

// Of returns the view of an account, which may be empty. A match that the
// account may not see is NOT_FOUND, exactly like one that is nil.
func Of(m *stored.Match, accountID, inviteCode string) (Viewer, error) {
	v := Viewer{Color: game.ColorOf(m, accountID), m: m}
	invited := subtle.ConstantTimeCompare([]byte(inviteCode), []byte(m.GetInviteCode())) == 1
	if m == nil || m.GetOptions().GetPrivate() && v.Color == game.Nobody && !invited {
		return Viewer{}, fault.Refused(apiv1.Reason_NOT_FOUND, "match.notFound", "There is no such match. A private one needs its invite code.")
	}
	return v, nil
}

// Spectator returns a spectator's view of any match, for another service.
func Spectator(m *stored.Match) Viewer { return Viewer{m: m} }

// Accounts returns the ids of the players, and of those who wrote the entries.
func (v Viewer) Accounts(entries []game.Entry) []string {
	ids := []string{v.m.GetBlack().GetId(), v.m.GetWhite().GetId()}
	for _, entry := range entries {
		if id := entry.Event.GetChat().GetSenderId(); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// CheckPlayer refuses a viewer who has no seat.
func (v Viewer) CheckPlayer() error {
	if v.Color == game.Nobody {
		return fault.Refused(apiv1.Reason_NOT_A_PLAYER, "match.notPlayer", "You are not playing in this match.")
	}
	return nil
}

// MayRead reports whether the viewer may read one of the match's logs.
func (v Viewer) MayRead(l game.Log) bool {
	switch l {
	case game.PublicLog:
		return true
	case game.SpectatorLog:
		return v.Color == game.Nobody || v.m.GetPhase() == game.Finished
	default:
		return l == game.OwnLog(v.Color) && v.seat().GetDetailedLog()
	}
}

// Logs returns those of the logs that the viewer may read.
func (v Viewer) Logs(logs ...game.Log) []game.Log {
	var readable []game.Log
	for _, l := range logs {
		if v.MayRead(l) {
			readable = append(readable, l)
		}
	}
	return readable
}

func (v Viewer) seat() *stored.Seat { return game.SeatOf(v.m, v.Color) }

func (v Viewer) at(t int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(v.m.GetCreateTime() + t))
}

func (v Viewer) atUnlessZero(t int64) *timestamppb.Timestamp {
	if t == 0 {
		return nil
	}
	return v.at(t)
}
