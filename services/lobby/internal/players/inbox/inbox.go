// Package inbox serves InboxService. A player's inbox is kept in their account, so
// an item is stored in the commit that it tells of.
package inbox

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/rpc"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// kept is how many items an inbox holds.
const kept = 50

// Add puts an item in an account's inbox, in place of an earlier one with its id.
// Adding the same again changes nothing. A full inbox drops its oldest read item,
// or else its oldest.
func Add(a *stored.Account, item *lobbyv1.InboxItem) {
	i := slices.IndexFunc(a.GetInbox(), func(old *lobbyv1.InboxItem) bool { return old.GetId() == item.GetId() })
	switch {
	case !a.Live(), i >= 0 && a.Inbox[i].GetKind() == item.GetKind():
		return
	case i < 0 && len(a.Inbox) >= kept:
		i = max(slices.IndexFunc(a.Inbox, (*lobbyv1.InboxItem).GetRead), 0)
	}
	if i >= 0 {
		a.Inbox = slices.Delete(a.Inbox, i, i+1)
	}
	item.Time = timestamppb.Now()
	a.Inbox = append(a.Inbox, item)
}

// Remove takes an item out of an account's inbox.
func Remove(a *stored.Account, id string) {
	a.Inbox = slices.DeleteFunc(a.Inbox, func(item *lobbyv1.InboxItem) bool { return item.GetId() == id })
}

// Service implements InboxService.
type Service struct {
	lobbyv1.UnimplementedInboxServiceServer

	Accounts accountstore.Accounts
	// Pending returns an account's challenge of an id, if it waits for an answer.
	Pending func(a *stored.Account, id string) *lobbyv1.Challenge
}

// Show returns the API's message for an account's inbox, in the language of the call.
func (s *Service) Show(ctx context.Context, a *stored.Account) (*lobbyv1.Inbox, error) {
	shown := &lobbyv1.Inbox{}
	for _, item := range slices.Backward(a.GetInbox()) {
		item = proto.CloneOf(item)
		item.Challenge = s.Pending(a, item.GetChallengeId())
		shown.Items = append(shown.Items, item)
	}
	var err error
	if shown.Items, err = s.withTournaments(ctx, shown.Items); err != nil {
		return nil, err
	}
	// The sentences need the names before the answer leaves.
	if err := s.Accounts.Names.Fill(ctx, shown); err != nil {
		return nil, err
	}
	language := rpc.Language(ctx)
	for _, item := range shown.GetItems() {
		said := sentence(item)
		item.Message, item.MessageId, item.MessageValues = language.Say(said), said.ID, said.Values
		if !item.GetRead() {
			shown.Unread++
		}
	}
	return shown, nil
}

// ListInbox implements InboxService.
func (s *Service) ListInbox(ctx context.Context, _ *lobbyv1.ListInboxRequest) (*lobbyv1.Inbox, error) {
	account, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	return s.Show(ctx, account)
}

// MarkInboxRead implements InboxService.
func (s *Service) MarkInboxRead(ctx context.Context, r *lobbyv1.MarkInboxReadRequest) (*lobbyv1.Inbox, error) {
	named := func(item *lobbyv1.InboxItem) bool {
		return len(r.GetIds()) == 0 || slices.Contains(r.GetIds(), item.GetId())
	}
	account, err := s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		if r.GetDismiss() {
			e.Inbox = slices.DeleteFunc(e.Inbox, named)
		}
		for _, item := range e.Inbox {
			item.Read = item.GetRead() || named(item)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.Show(ctx, account)
}
