// Package arranged makes and lists the games that another service sets up between
// two accounts.
package arranged

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	accountstored "github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/newmatch"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

func key(matchID string) store.Key { return store.Key{Kind: "arrangement", ID: matchID} }

// Arranger arranges matches.
type Arranger struct {
	Accounts accountstore.Accounts
	Auth     *auth.Authority
	Matches  *matchclient.Client
	History  *history.Keeper
	Maker    *newmatch.Maker
}

// Arrange makes a match, or returns the one that the same request made before,
// whatever has become of its players since.
func (s *Arranger) Arrange(ctx context.Context, r *lobbyv1.ArrangeMatchRequest) (*lobbyv1.ArrangeMatchResponse, error) {
	caller := cmp.Or(auth.From(ctx).ID, auth.From(ctx).Key)
	id, asked := receipt.IDFor(s.Auth, "arranged", caller, r.GetRequestId()), receipt.Of(caller, r)
	if err := cmp.Or(oneID("black", r.GetBlackId(), r.GetBlackExternalId()), oneID("white", r.GetWhiteId(), r.GetWhiteExternalId())); err != nil {
		return nil, err
	}
	var m *matchv1.Match
	var create *matchv1.CreateMatchRequest
	_, err := store.Update(ctx, s.Accounts.Store, key(id), func(entity store.Entity) (_ *store.Commit, _ bool, err error) {
		if entity.Version != 0 {
			if m, err = s.earlier(ctx, id, entity, asked); err != nil || m != nil {
				return nil, false, err
			}
		}
		if create, err = s.check(ctx, id, r); err != nil || entity.Version != 0 {
			return nil, false, err
		}
		kept := &stored.Arrangement{Receipt: asked, Labels: r.GetLabels(), CreateMs: time.Now().UnixMilli(), Owner: ownerOf(auth.From(ctx))}
		value, err := store.Marshal(kept)
		return &store.Commit{Value: value, Shared: listings(kept, false)}, true, err
	})
	if err == nil && m == nil {
		m, err = s.Maker.Create(ctx, create)
	}
	if err != nil {
		return nil, err
	}
	code := m.GetYou().GetInviteCode()
	m.You = nil
	return &lobbyv1.ArrangeMatchResponse{Match: m, InviteCode: code}, nil
}

// earlier returns the match of a stored arrangement as its host sees it, if it exists.
func (s *Arranger) earlier(ctx context.Context, id string, entity store.Entity, asked *receipt.Receipt) (*matchv1.Match, error) {
	var kept stored.Arrangement
	if err := store.Unmarshal(entity.Value, &kept); err != nil {
		return nil, err
	}
	if err := asked.Check(kept.GetReceipt()); err != nil {
		return nil, err
	}
	matches, err := s.Matches.ReadAny(ctx, id)
	if m := matches[id]; m != nil {
		matches, err = s.Matches.Read(ctx, m.GetHostId(), id)
	}
	return matches[id], err
}

// check returns what to ask the match service, once that has said it would agree.
func (s *Arranger) check(ctx context.Context, id string, r *lobbyv1.ArrangeMatchRequest) (*matchv1.CreateMatchRequest, error) {
	black, err := s.player(ctx, "black", r.GetBlackId(), r.GetBlackExternalId(), r.GetLogLevel())
	if err != nil {
		return nil, err
	}
	white, err := s.player(ctx, "white", r.GetWhiteId(), r.GetWhiteExternalId(), r.GetLogLevel())
	if err != nil {
		return nil, err
	}
	if black.GetId() == white.GetId() {
		return nil, fault.Refused(apiv1.Reason_OWN_MATCH, "match.ownOpponent", "A player cannot be their own opponent.")
	}
	create := &matchv1.CreateMatchRequest{
		Id: id, Settings: options.From(r), Host: black, HostColor: gamev1.Color_COLOR_BLACK, Opponent: white, ValidateOnly: true,
		Arrangement: &matchv1.Arrangement{Labels: r.GetLabels(), StartTime: r.GetStartTime(), NoShowAfter: r.GetNoShowAfter()},
		Arranger:    ownerOf(auth.From(ctx)),
	}
	_, err = s.Matches.CreateMatch(ctx, create)
	create.ValidateOnly = false
	return create, err
}

// oneID refuses a side that is named twice, or not at all.
func oneID(side, id, externalID string) error {
	if (id == "") == (externalID == "") {
		return fault.BadField(side+"Id", "arranged.oneId", "send either this or {.side}ExternalId", "side", side)
	}
	return nil
}

func (s *Arranger) player(ctx context.Context, side, id, externalID string, level matchv1.LogLevel) (*matchv1.Entrant, error) {
	field, find := side+"Id", s.Accounts.Get
	if externalID != "" {
		field, id, find = side+"ExternalId", externalID, s.byExternalID
	}
	refusal := func(reason apiv1.Reason, why *words.Message) *fault.Error {
		return fault.OfFields(reason, fault.Field{Path: field, Wording: why})
	}
	account, err := find(ctx, id)
	switch {
	case errors.Is(err, accountstore.ErrNoAccount):
		return nil, refusal(apiv1.Reason_NOT_FOUND, words.New("arranged.noAccount", "there is no account {quote .id}", "id", id))
	case err != nil:
		return nil, err
	case account.Suspended():
		return nil, refusal(apiv1.Reason_WRONG_STATE, words.New("arranged.suspended", "the account is suspended"))
	}
	err = s.Maker.Admit(ctx, account, "")
	if fault.ReasonOf(err) == apiv1.Reason_LIMIT_REACHED {
		full := refusal(apiv1.Reason_LIMIT_REACHED, words.New("arranged.tooManyMatches", "the account has as many unfinished matches as it may"))
		// It names its limit as the player's own refusal does.
		maps.Copy(full.Wording.Values, fault.From(err).Wording.Values)
		return nil, full
	}
	return matchclient.Entrant(accountstore.Entrant(account, level)), err
}

func (s *Arranger) byExternalID(ctx context.Context, id string) (*accountstored.Account, error) {
	return directory.Directory{Accounts: s.Accounts}.ByIdentity(ctx, directory.External(id))
}

// Cancel calls off an arranged match that has not begun. Doing so again changes nothing.
func (s *Arranger) Cancel(ctx context.Context, id string) (*matchv1.MatchResponse, error) {
	if err := s.checkOwner(ctx, id); err != nil {
		return nil, err
	}
	switch m, err := s.Matches.Inspect(ctx, id); {
	case err != nil || m.GetArrangement() == nil:
		return nil, cmp.Or(err, matchclient.ErrNoMatch)
	case matchclient.PlayStarted(m):
		return nil, fault.Refused(apiv1.Reason_WRONG_PHASE, "arranged.begun", "The match has begun, so only a moderator can end it.")
	case matchclient.Over(m):
		return &matchv1.MatchResponse{Match: m}, nil
	}
	answer, err := s.Matches.EndMatch(ctx, &matchv1.EndMatchRequest{Id: id})
	return answer, cmp.Or(err, s.History.SyncPlayerLists(ctx, answer.GetMatch()))
}

// Stop ends a match that a tournament's director has decided, unless it is over. It has
// left its players' lists by the answer, so their next game never stands beside it.
func (s *Arranger) Stop(ctx context.Context, id string) (*matchv1.MatchResponse, error) {
	answer, err := s.Matches.EndMatch(ctx, &matchv1.EndMatchRequest{Id: id, ByDirector: true})
	return answer, cmp.Or(err, s.History.SyncPlayerLists(ctx, answer.GetMatch()))
}
