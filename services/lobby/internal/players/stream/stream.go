// Package stream is a player's own stream. Its events are the differences between
// one reading of the player's account or match and the next, so a notice that is
// lost or merged leaves no gap.
package stream

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/quickmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
)

// Streams makes players' streams.
type Streams struct {
	Accounts   accountstore.Accounts
	Matches    *matchclient.Client
	History    *history.Keeper
	QuickMatch *quickmatch.Service
	Inbox      *inbox.Service
	Followers  *Followers
}

// stream is one open stream.
type stream struct {
	Streams
	out func(*lobbyv1.PlayerEvent) error
	// account is the reading that the player has been told of.
	account *stored.Account
	matches map[string]*followed
	mailbox *mailbox
}

// Watch sends the caller a snapshot and then all that concerns them, until ctx
// ends or send fails.
func (f Streams) Watch(ctx context.Context, send func(*lobbyv1.PlayerEvent) error) error {
	s := &stream{Streams: f, out: send, matches: map[string]*followed{}, mailbox: &mailbox{ready: make(chan struct{}, 1)}}
	defer func() {
		for id := range s.matches {
			s.unfollow(id)
		}
	}()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	changes, err := f.Accounts.Store.Watch(ctx, account.Key(auth.From(ctx).ID))
	if err != nil {
		return err
	}
	heartbeat := time.NewTicker(quickmatch.Heartbeat)
	defer heartbeat.Stop()
	for err = s.begin(ctx); err == nil; {
		select {
		case _, ok := <-changes:
			if !ok {
				return store.ErrClosed
			}
			err = s.catchUp(ctx)
		case <-s.mailbox.ready:
			err = s.readMailbox()
		case <-heartbeat.C:
			if quickmatch.Unclosed(s.account.LastTicket()) {
				_, err = f.QuickMatch.KeepAlive(ctx)
			}
		}
	}
	return err
}

func (s *stream) send(event *lobbyv1.PlayerEvent) error {
	event.Time = timestamppb.New(time.Now())
	return s.out(event)
}

// begin sends the snapshot. It reads the account before the matches, so that the
// end of every match that it shows is still to come in the history.
func (s *stream) begin(ctx context.Context) (err error) {
	if s.account, err = s.QuickMatch.KeepAlive(ctx); err != nil {
		return err
	}
	now, snapshot := time.Now(), &lobbyv1.PlayerSnapshot{Account: accountstore.Profile(s.account)}
	if snapshot.Inbox, err = s.Inbox.Show(ctx, s.account); err != nil {
		return err
	}
	if snapshot.Matches, err = s.unfinished(ctx); err != nil {
		return err
	}
	for _, c := range challenges.Pending(s.account, now) {
		snapshot.Challenges = append(snapshot.Challenges, challenges.Show(c))
	}
	if ticket := s.account.LastTicket(); ticket != nil {
		snapshot.Ticket = quickmatch.Show(ticket, now)
	}
	for _, m := range snapshot.GetMatches() {
		s.follow(m.GetId()).last = m
	}
	return s.send(&lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Snapshot{Snapshot: snapshot}})
}

// After a snapshot of more than a few matches, the account's next one waits some times
// as long as it took to make. A burst of streams then leaves most of a core to others.
const fewMatches, restPerMatch = 20, time.Millisecond

func (s *stream) unfinished(ctx context.Context) (matches []*matchv1.Match, err error) {
	end, err := s.Followers.snapshots.take(ctx, s.account.GetId())
	if err != nil {
		return nil, err
	}
	defer func() {
		if rest := time.Duration(len(matches)-fewMatches) * restPerMatch; rest > 0 {
			time.AfterFunc(rest, end)
		} else {
			end()
		}
	}()
	return s.History.Unfinished(ctx, s.account.GetId())
}

// catchUp tells the player how their account has changed.
func (s *stream) catchUp(ctx context.Context) error {
	player, err := s.Accounts.Caller(ctx)
	if err != nil {
		return err
	}
	results, err := s.History.Since(ctx, player, s.account.GetHistoryLength())
	if err != nil {
		return err
	}
	events := append(ticketEvents(s.account, player), challengeEvents(s.account, player)...)
	if !slices.EqualFunc(s.account.GetInbox(), player.GetInbox(), func(a, b *lobbyv1.InboxItem) bool { return proto.Equal(a, b) }) {
		shown, err := s.Inbox.Show(ctx, player)
		if err != nil {
			return err
		}
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Inbox{Inbox: shown}})
	}
	for _, result := range results {
		s.unfollow(result.GetMatch().GetId())
		events = append(events, finished(result))
	}
	s.account = player
	for _, event := range events {
		if err := s.send(event); err != nil {
			return err
		}
	}
	return s.followListed(ctx)
}
