package game

import (
	"github.com/tengen-go/tengen/pkg/fault"
)

// What callers can make one match hold, other than by playing. Each player has
// their own quotas, and the spectators share theirs.
const (
	// maxRemarks bounds chat, markings, and requests for an undo or a pause.
	maxRemarks = 5000
	// maxDetails bounds a detailed log, which a client could fill with refusals.
	maxDetails = 10000
	// maxTextBytes bounds the text of chat, notes and the rest of a detailed log.
	maxTextBytes = 256 << 10
	// maxMovesUndone keeps undos from making a game's log endless.
	maxMovesUndone = 2000
	// maxIdleRequests bounds the requests remembered that added nothing to the logs.
	maxIdleRequests = 500
	// maxAbsences is how often a player is shown as away where that decides nothing.
	maxAbsences = 500
)

func (g *Game) chargeLogQuota(c Color) error {
	seat := g.seat(c)
	if seat.Remarks >= maxRemarks {
		return fault.LimitReached("limit.remarks", "You have sent {.max} messages, markings and requests in this match.", "max", maxRemarks)
	}
	seat.Remarks++
	return nil
}

// chargeText counts bytes of text against the side, or against the spectators for Nobody.
func (g *Game) chargeText(c Color, bytes int) error {
	used := &g.SpectatorBytes
	if c != Nobody {
		used = &g.seat(c).TextBytes
	}
	if int(*used)+bytes > maxTextBytes {
		return fault.LimitReached("limit.textKib", "This match has no room for more of your text; the limit is {.max} KiB.", "max", maxTextBytes>>10)
	}
	*used += int32(bytes)
	return nil
}

// RemembersRequest reports whether the match has room to remember the id of the
// account's request that this change carries out. One that added nothing to the
// logs does little harm if it is carried out twice.
func (g *Game) RemembersRequest(accountID string) bool {
	for _, events := range g.Added {
		if len(events) > 0 {
			return true
		}
	}
	seat := g.seat(ColorOf(g.Match, accountID))
	if seat == nil || seat.IdleRequests >= maxIdleRequests {
		return false
	}
	seat.IdleRequests++
	return true
}
