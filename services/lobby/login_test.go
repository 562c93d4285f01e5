package lobby_test

import (
	"bytes"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// settle waits for as long as the end of a login may take to reach every replica.
func settle() { time.Sleep(5 * time.Second) }

func (r *replica) logIn(name string) *player {
	r.Helper()
	return r.as(must.Answer(r.visitor().CreateSession(r.Context(), &lobbyv1.CreateSessionRequest{Name: name, Password: password}))(r))
}

func (p *player) logOut() {
	p.Helper()
	must.Answer(p.EndSession(p.Context(), &lobbyv1.EndSessionRequest{RefreshToken: p.session.GetRefreshToken()}))(p)
}

// program logs in with a new API token of the player's, and returns the token too.
func (r *replica) program(p *player) (*player, *lobbyv1.CreateApiTokenResponse) {
	r.Helper()
	token := must.Answer(p.CreateApiToken(r.Context(), &lobbyv1.CreateApiTokenRequest{Password: password}))(r)
	return r.as(must.Answer(r.visitor().ExchangeApiToken(r.Context(), &lobbyv1.ExchangeApiTokenRequest{ApiToken: token.GetSecret()}))(r)), token
}

// follow opens a match's stream, and returns a channel for the reason that ends it.
func (p *player) follow(id string) <-chan apiv1.Reason {
	events, ended := must.Answer(p.WatchMatch(p.Context(), &matchv1.WatchMatchRequest{Id: id, KeepOpen: true}))(p), make(chan apiv1.Reason, 1)
	must.Answer(events.Recv())(p)
	go func() {
		for {
			if _, err := events.Recv(); err != nil {
				ended <- fault.ReasonOf(err)
				return
			}
		}
	}()
	return ended
}

func TestAnEndedLoginStopsEverywhereWithinFiveSeconds(t *testing.T) {
	for name, end := range map[string]func(l *replica, ann *player) (device *player, end func()){
		"a logout": func(l *replica, _ *player) (*player, func()) {
			device := l.logIn("ann")
			return device, device.logOut
		},
		"a new password": func(l *replica, ann *player) (*player, func()) {
			return l.logIn("ann"), func() {
				*ann = *l.as(must.Answer(ann.ChangePassword(l.Context(), &lobbyv1.ChangePasswordRequest{Password: password, NewPassword: password}))(l))
			}
		},
		"a new password that revokes tokens": func(l *replica, ann *player) (*player, func()) {
			device, _ := l.program(ann)
			return device, func() {
				request := &lobbyv1.ChangePasswordRequest{Password: password, NewPassword: password}
				*ann = *l.as(must.Answer(ann.ChangePassword(l.Context(), request))(l))
			}
		},
		"a revoked token": func(l *replica, ann *player) (*player, func()) {
			device, token := l.program(ann)
			return device, func() {
				must.Answer(ann.RevokeApiToken(l.Context(), &lobbyv1.RevokeApiTokenRequest{Id: token.GetApiToken().GetId()}))(l)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(w *world) {
				l := w.idleLobby()
				ann := l.account("ann")
				id := ann.start(l.guest(), &lobbyv1.CreateMatchRequest{})
				device, end := end(l, ann)
				events, own := device.follow(id), w.idleLobby().as(device.session).watch()
				end()
				settle()
				equal(w, "the streams that have ended", len(events), 1)
				equal(w, "why", []apiv1.Reason{<-events, own.end()}, []apiv1.Reason{apiv1.Reason_UNAUTHENTICATED, apiv1.Reason_UNAUTHENTICATED})
				refused(device.Resign(w.Context(), &matchv1.ResignRequest{Id: id}))(w, apiv1.Reason_UNAUTHENTICATED)
				w.skip(time.Minute)
				refused(device.Resign(w.Context(), &matchv1.ResignRequest{Id: id}))(w, apiv1.Reason_UNAUTHENTICATED)
				ann.play(id, "A1")
			})
		})
	}
}

func TestALogoutWithdrawsWhatThatLoginOffered(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann := l.account("ann")
		phone := l.logIn("ann")
		phone.open(&lobbyv1.CreateMatchRequest{})
		stays := []string{
			ann.open(&lobbyv1.CreateMatchRequest{}), phone.open(&lobbyv1.CreateMatchRequest{TimeControl: perTurn(72 * time.Hour)}),
		}
		ticket := phone.seek(&lobbyv1.CreateTicketRequest{})
		phone.logOut()
		phone.logOut()
		equal(w, "the open matches", slices.Sorted(slices.Values(ann.listed(&lobbyv1.ListMatchesRequest{}))), slices.Sorted(slices.Values(stays)))
		equal(w, "the ticket", ann.ticket(ticket).GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)
		ticket = ann.seek(&lobbyv1.CreateTicketRequest{})
		l.logIn("ann").logOut()
		equal(w, "another login's ticket", ann.ticket(ticket).GetState(), waiting)
		w.eventually("the match service to refuse the login", func() bool {
			return reason(phone.GetMatch(w.Context(), &matchv1.GetMatchRequest{Id: stays[0]})) == apiv1.Reason_UNAUTHENTICATED
		})
	})
}

func TestWrongPasswordsAreThrottledByAccount(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		l.account("ann")
		l.account("bo")
		from := func(address byte, name, password string) apiv1.Reason {
			ctx := metadata.NewOutgoingContext(w.Context(), rpc.Forwarded(w.auth, netip.AddrFrom4([4]byte{127, 0, 0, address})))
			return reason(l.visitor().CreateSession(ctx, &lobbyv1.CreateSessionRequest{Name: name, Password: password}))
		}
		for address := range byte(2) {
			equal(w, "her own login", from(9, "ann", password), 0)
			for range 10 {
				equal(w, "a guess", from(address, "ann", "wrong"), apiv1.Reason_BAD_CREDENTIALS)
			}
			equal(w, "a further guess, though right", from(address, "ann", password), apiv1.Reason_RATE_LIMITED)
		}
		equal(w, "a guess from a third address", from(2, "ann", "wrong"), apiv1.Reason_RATE_LIMITED)
		equal(w, "another account", from(0, "bo", password), 0)
		time.Sleep(10 * time.Second)
		equal(w, "her own login later", from(9, "ann", password), 0)
	})
}

func (r *replica) key(request *lobbyv1.CreateKeyRequest) *lobbyv1.CreateKeyResponse {
	r.Helper()
	request.Name = "rewards"
	return must.Answer(r.operator().keys.CreateKey(r.Context(), request))(r)
}

func TestAKeyWorksUntilItIsRevokedOrExpires(t *testing.T) {
	inBubble(t, func(w *world) {
		l, scopes := w.idleLobby(), []apiv1.Scope{apiv1.Scope_SCOPE_FEED}
		read := func(secret string) apiv1.Reason {
			return reason(feedv1.NewFeedServiceClient(rpc.WithToken(w.backend, secret)).ReadFeed(w.Context(), &feedv1.ReadFeedRequest{}))
		}
		lasting := l.key(&lobbyv1.CreateKeyRequest{Scopes: scopes, RequestId: "1"})
		equal(w, "a retry", l.key(&lobbyv1.CreateKeyRequest{Scopes: scopes, RequestId: "1"}), lasting)
		brief := l.key(&lobbyv1.CreateKeyRequest{Scopes: scopes, ExpireTime: timestamppb.New(time.Now().Add(time.Second))})
		equal(w, "the new keys", []apiv1.Reason{read(lasting.GetSecret()), read(brief.GetSecret())}, []apiv1.Reason{0, 0})
		equal(w, "an altered key", read(lasting.GetSecret()+"a"), apiv1.Reason_UNAUTHENTICATED)
		must.Answer(0, w.store.Dump(w.Context(), func(c store.Commit) error {
			if secret := lasting.GetSecret(); bytes.Contains(c.Value, []byte(secret[len(secret)-20:])) {
				w.Errorf("the %s record holds the secret", c.Key.Kind)
			}
			return nil
		}))(w)

		events := must.Answer(feedv1.NewFeedServiceClient(rpc.WithToken(w.backend, lasting.GetSecret())).WatchFeed(w.Context(), &feedv1.WatchFeedRequest{}))(w)
		time.Sleep(time.Second)
		equal(w, "the expired key", read(brief.GetSecret()), apiv1.Reason_UNAUTHENTICATED)
		revoked := must.Answer(l.operator().keys.RevokeKey(w.Context(), &lobbyv1.RevokeKeyRequest{Id: lasting.GetKey().GetId()}))(w).GetKey()
		equal(w, "when it was last used", revoked.GetLastUseTime(), revoked.GetCreateTime())
		refused(events.Recv())(w, apiv1.Reason_UNAUTHENTICATED)
		if took := time.Since(revoked.GetRevokeTime().AsTime()); took > 5*time.Second {
			w.Errorf("the stream went on for %v", took)
		}
		equal(w, "the revoked key", read(lasting.GetSecret()), apiv1.Reason_UNAUTHENTICATED)
		equal(w, "the keys", len(must.Answer(l.operator().keys.ListKeys(w.Context(), &lobbyv1.ListKeysRequest{}))(w).GetKeys()), 2)
	})
}

func TestAProcessWithNoStoreAsksTheLobby(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		checker := credentials.FromLobby(rpc.AsService(l.conn, w.auth), servertest.Logger(w))
		var running sync.WaitGroup
		running.Go(func() { checker.Run(w.Context()) })
		w.Cleanup(running.Wait)
		made, ann := l.key(&lobbyv1.CreateKeyRequest{Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_ENGINE}}), l.guest()
		equal(w, "the key's scope", must.Answer(checker.Key(w.Context(), made.GetSecret()))(w).Has(apiv1.Scope_SCOPE_ENGINE), true)
		must.Answer(l.operator().keys.RevokeKey(w.Context(), &lobbyv1.RevokeKeyRequest{Id: made.GetKey().GetId()}))(w)
		ann.logOut()
		settle()
		refused(checker.Key(w.Context(), made.GetSecret()))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(checker.Login(w.Context(), must.Answer(w.auth.Verify(ann.session.GetAccessToken(), time.Now()))(w)))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}
