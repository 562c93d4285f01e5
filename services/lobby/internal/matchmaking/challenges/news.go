package challenges

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/feedtype"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
)

// inboxKinds is what the challenger and the opponent are told of each state.
var inboxKinds = map[stored.Challenge_State]struct{ challenger, opponent lobbyv1.InboxKind }{
	stored.Challenge_STATE_PENDING:   {opponent: lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_RECEIVED},
	stored.Challenge_STATE_ACCEPTED:  {lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_ACCEPTED, lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_ACCEPTED},
	stored.Challenge_STATE_DECLINED:  {challenger: lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_DECLINED},
	stored.Challenge_STATE_CANCELLED: {opponent: lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_WITHDRAWN},
	stored.Challenge_STATE_EXPIRED:   {lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_EXPIRED, lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_MISSED},
}

// notify brings a player's inbox up to date with a challenge.
func notify(a *stored.Account, c *stored.Challenge) {
	item := &lobbyv1.InboxItem{Id: c.GetId(), ChallengeId: c.GetId(), MatchId: Show(c).GetMatchId()}
	if kinds := inboxKinds[c.GetState()]; a.GetId() == c.GetChallenger().GetId() {
		item.Kind, item.Other = kinds.challenger, party(c.GetOpponent())
	} else {
		item.Kind, item.Other, item.Read = kinds.opponent, party(c.GetChallenger()), item.GetMatchId() != ""
	}
	if item.GetKind() != lobbyv1.InboxKind_INBOX_KIND_UNSPECIFIED {
		inbox.Add(a, item)
		return
	}
	inbox.Remove(a, c.GetId())
}

// eventsOf returns the feed's events that a challenge's state implies. A challenge
// that its opponent never sees has none, or a mailer would tell them of it.
func eventsOf(c *stored.Challenge) []*feedv1.FeedEvent {
	event := func(kind string, ms int64) *feedv1.FeedEvent {
		shown := Show(c)
		return &feedv1.FeedEvent{
			Id: kind + "." + c.GetId() + "." + c.GetMatchId(), Type: kind, Time: timestamppb.New(time.UnixMilli(ms)),
			AccountId: c.GetOpponent().GetId(), MatchId: shown.GetMatchId(), Challenge: shown,
		}
	}
	var events []*feedv1.FeedEvent
	if c.GetHidden() {
		return nil
	}
	// A challenge that waited long was told of while it was pending.
	if c.GetChangeMs()-c.GetCreateMs() < 24*time.Hour.Milliseconds() {
		events = append(events, event(feedtype.ChallengeCreated, c.GetCreateMs()))
	}
	if !pending(c) {
		events = append(events, event(feedtype.ChallengeClosed, c.GetChangeMs()))
	}
	return events
}
