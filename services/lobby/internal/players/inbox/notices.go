package inbox

import (
	"context"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

const (
	// keptMarks is for how many tournaments an account knows the last notice. A notice comes
	// again only within moments, after a crash.
	keptMarks = 16
	// Anyone may invite or appoint a player, so such items push out each other and no others.
	mostUnasked, mostUnaskedFromOne = 10, 3
	accountsAtOnce                  = 16
)

// DeliverNotices implements InboxService. Each account gets its notices in one commit.
func (s *Service) DeliverNotices(ctx context.Context, r *lobbyv1.DeliverNoticesRequest) (*lobbyv1.DeliverNoticesResponse, error) {
	notices := map[string][]*lobbyv1.TournamentNotice{}
	for _, n := range r.GetNotices() {
		notices[n.GetAccountId()] = append(notices[n.GetAccountId()], n)
	}
	return &lobbyv1.DeliverNoticesResponse{}, worker.Each(slices.Collect(maps.Keys(notices)), accountsAtOnce, func(id string) error {
		_, err := s.Accounts.Update(ctx, id, func(e *accountstore.Edit) (err error) {
			for i := 0; err == nil && e.Live() && i < len(notices[id]); i++ {
				err = s.deliver(ctx, e.Account, r.GetTournamentId(), notices[id][i])
			}
			return err
		})
		return err
	})
}

func (s *Service) deliver(ctx context.Context, a *stored.Account, tournamentID string, n *lobbyv1.TournamentNotice) error {
	if !markDelivered(a, tournamentID, n.GetNumber()) {
		return nil
	}
	item := proto.CloneOf(n.GetItem())
	item.Id, item.TournamentId = tournamentinfo.ItemID(tournamentID, item.GetId()), tournamentID
	Remove(a, item.GetId())
	if unasked(item) || item.GetKind() == lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_MESSAGE {
		if blocked, err := s.Accounts.Blocks(ctx, a, item.GetOther().GetId()); err != nil || blocked {
			return err
		}
	}
	if unasked(item) {
		makeRoom(a, mostUnaskedFromOne, func(old *lobbyv1.InboxItem) bool {
			return unasked(old) && item.GetOther() != nil && old.GetOther().GetId() == item.GetOther().GetId()
		})
		makeRoom(a, mostUnasked, unasked)
	}
	if item.GetKind() != lobbyv1.InboxKind_INBOX_KIND_UNSPECIFIED {
		Add(a, item)
	}
	return nil
}

// markDelivered notes a notice's number, and reports whether it is new.
func markDelivered(a *stored.Account, tournamentID string, number int64) bool {
	if i := slices.IndexFunc(a.NoticeMarks, func(m *stored.NoticeMark) bool { return m.GetTournamentId() == tournamentID }); i >= 0 {
		if a.NoticeMarks[i].GetNumber() >= number {
			return false
		}
		a.NoticeMarks = slices.Delete(a.NoticeMarks, i, i+1)
	}
	a.NoticeMarks = append(a.NoticeMarks[max(0, len(a.NoticeMarks)+1-keptMarks):], &stored.NoticeMark{TournamentId: tournamentID, Number: number})
	return true
}

// unasked reports whether an item is from a tournament that the player has not entered.
func unasked(item *lobbyv1.InboxItem) bool {
	return item.GetKind() == lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_INVITED || item.GetKind() == lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_APPOINTED
}

// makeRoom removes the oldest item of some sort, if the inbox has the most that it may.
func makeRoom(a *stored.Account, most int, sort func(*lobbyv1.InboxItem) bool) {
	others := slices.DeleteFunc(slices.Clone(a.GetInbox()), func(item *lobbyv1.InboxItem) bool { return !sort(item) })
	if len(others) >= most {
		Remove(a, others[0].GetId())
	}
}

// AddArranged adds the item of an arranged match. A tournament's takes the place of what
// told the player that the game was to come.
func AddArranged(a *stored.Account, item *lobbyv1.InboxItem, place tournamentinfo.Place) {
	item.TournamentId, item.Round = place.ID, int32(place.Round)
	a.Inbox = slices.DeleteFunc(a.Inbox, func(old *lobbyv1.InboxItem) bool {
		return old.GetId() == tournamentinfo.ItemID(place.ID, tournamentinfo.RoundItem) && old.GetRound() <= item.GetRound()
	})
	Add(a, item)
}
