package lobby_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// user logs a site's own user in, which costs no hashing of a password.
func (r *replica) user(name string) *player { return r.external("id of "+name, name) }

func (r *replica) external(id, name string) *player {
	r.Helper()
	return r.as(must.Answer(r.operator().CreateExternalSession(r.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: id, Name: name}))(r))
}

func names(accounts []*lobbyv1.Account) (all []string) {
	for _, a := range accounts {
		all = append(all, a.GetName())
	}
	return all
}

// search reads the names that start with a prefix, two to a page.
func (p *player) search(prefix string) (all []string) {
	p.Helper()
	for r := (&lobbyv1.SearchAccountsRequest{Prefix: prefix, PageSize: 2}); ; {
		page := must.Answer(p.SearchAccounts(p.Context(), r))(p)
		all = append(all, names(page.GetAccounts())...)
		if r.PageToken = page.GetNextPageToken(); r.PageToken == "" {
			return slices.Sorted(slices.Values(all))
		}
	}
}

func TestTheSameExternalIDIsAlwaysTheSameAccount(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas, got := []*replica{w.idleLobby(), w.idleLobby()}, make([]string, 6)
		l := replicas[0]
		together(len(got), func(i int) { got[i] = replicas[i%2].external("42", "O'Brien").id })
		equal(w, "the accounts", slices.Compact(got), got[:1])
		user := l.external("42", "a new name")
		profile := user.profile()
		equal(w, "the profile", []any{profile.GetId(), profile.GetName(), profile.GetKind(), profile.GetGuest()},
			[]any{got[0], "OBrien", lobbyv1.AccountKind_ACCOUNT_KIND_EXTERNAL, false})
		equal(w, "a namesake", l.external("43", "O’Brien").profile().GetName(), "OBrien 2")
		refused(l.visitor().CreateSession(w.Context(), &lobbyv1.CreateSessionRequest{Name: "OBrien"}))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(user.RegisterGuest(w.Context(), &lobbyv1.RegisterGuestRequest{Name: "other", Password: password}))(w, apiv1.Reason_WRONG_STATE)

		must.Answer(l.operator().EndExternalSessions(w.Context(), &lobbyv1.EndExternalSessionsRequest{ExternalId: "42"}))(w)
		refused(user.GetOwnAccount(w.Context(), &lobbyv1.GetOwnAccountRequest{}))(w, apiv1.Reason_UNAUTHENTICATED)
		must.Answer(l.external("42", "").DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		if l.external("42", "").id == got[0] {
			w.Error("a deleted account came back")
		}
	})
}

func TestAFirstLoginThatIsCutShortIsRetriedToOneAccount(t *testing.T) {
	atEveryWrite(t, 4, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		faulty.arm(writes)
		go faulty.operator().CreateExternalSession(w.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: "42", Name: "Ann"}) //nolint:errcheck // it is meant to fail
		synctest.Wait()
		ann := l.external("42", "Ann")
		faulty.wake()
		synctest.Wait()
		equal(w, "her account", l.external("42", "Ann").id, ann.id)
		equal(w, "the names", ann.search("a"), []string{"Ann"})
	})
}

func TestAnAccountWithNoPasswordProvesItselfByANewLogin(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann := l.user("ann")
		program, _ := l.program(ann)
		refused(program.CreateApiToken(w.Context(), &lobbyv1.CreateApiTokenRequest{}))(w, apiv1.Reason_BAD_CREDENTIALS)
		w.skip(11 * time.Minute)
		ann = l.as(must.Answer(ann.RefreshSession(w.Context(), &lobbyv1.RefreshSessionRequest{RefreshToken: ann.session.GetRefreshToken()}))(w))
		refused(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w, apiv1.Reason_BAD_CREDENTIALS)
	})
}

func TestWaysInCanBeClosed(t *testing.T) {
	inBubble(t, func(w *world) {
		open, closed := w.idleLobby(), w.replica(&fuse{}, func(c *lobby.Config) { c.NoSignUp, c.NoGuests = true, true })
		open.account("ann")
		for l, want := range map[*replica]*lobbyv1.SignIn{open: {SignUp: true, Guests: true}, closed: {}} {
			equal(w, "the ways in", must.Answer(l.visitor().ListGames(w.Context(), &lobbyv1.ListGamesRequest{}))(w).GetSignIn(), want)
		}
		const denied = apiv1.Reason_PERMISSION_DENIED
		refused(closed.visitor().CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "bo", Password: password}))(w, denied)
		refused(closed.visitor().CreateGuestSession(w.Context(), &lobbyv1.CreateGuestSessionRequest{}))(w, denied)
		refused(closed.as(open.guest().session).RegisterGuest(w.Context(), &lobbyv1.RegisterGuestRequest{Name: "bo", Password: password}))(w, denied)
		closed.logIn("ann")
		closed.user("cy")
	})
}

func TestANameThatLooksLikeATakenOneIsRefused(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		l.user("alice")
		for _, name := range []string{"\u0430lice", "AIice"} {
			refused(l.visitor().CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: name, Password: password}))(w, apiv1.Reason_NAME_TAKEN)
		}
		rivals := []string{"paypal", "p\u0430ypal", "payp\u0430l", "\u0440aypal"}
		won := make([]bool, len(rivals))
		together(len(rivals), func(i int) { won[i] = l.user(rivals[i]).profile().GetName() == rivals[i] })
		if len(slices.DeleteFunc(won, func(won bool) bool { return !won })) > 1 {
			w.Error("look-alikes that came together both won")
		}
	})
}

func TestPlayersAreFoundByTheStartOfTheirName(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		const long = "Annabelle of the long long name"
		for _, name := range []string{"Ann", "anna", "Annabel", "Annabelle", long, "Anton", "Bo", "呉清源"} {
			l.user(name)
		}
		must.Answer(l.user("Annette").DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		for prefix, want := range map[string][]string{
			"ANN": {"Ann", "Annabel", "Annabelle", long, "anna"}, "annabe": {"Annabel", "Annabelle", long}, "annabell": {"Annabelle", long},
			long: {long}, long[:28] + "x": nil, "呉清": {"呉清源"}, "guest": nil,
		} {
			equal(w, prefix, l.guest().search(prefix), want)
		}
	})
}

func TestAGuestWhoRegistersHasTheNewNameEverywhere(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		guest, bo := l.guest(), l.guest()
		past, playing := guest.start(bo, &lobbyv1.CreateMatchRequest{}), guest.start(bo, &lobbyv1.CreateMatchRequest{})
		guest.resign(past)
		guest.awaitHistory(1)
		request := against(bo)
		request.Color = lobbyv1.Color_COLOR_BLACK
		challenge := must.Answer(guest.CreateChallenge(w.Context(), request))(w).GetChallenge().GetId()
		guest.open(&lobbyv1.CreateMatchRequest{})
		ann := l.as(must.Answer(guest.RegisterGuest(w.Context(), &lobbyv1.RegisterGuestRequest{Name: "ann", Password: password}))(w))
		settle()
		later := must.Answer(bo.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: challenge}))(w).GetMatch().GetId()
		for _, id := range []string{past, playing, later} {
			seat := bo.match(id).GetBlack()
			equal(w, "her seat", []any{seat.GetName(), seat.GetGuest()}, []any{"ann", false})
		}
		equal(w, "her name in chat, with the guest's token", guest.say(playing, "hi").GetSenderName(), "ann")
		ann.logOut()
		refused(guest.GetOwnAccount(w.Context(), &lobbyv1.GetOwnAccountRequest{}))(w, apiv1.Reason_UNAUTHENTICATED)
		equal(w, "what she opened as a guest, after her logout", bo.listed(&lobbyv1.ListMatchesRequest{}), nil)
	})
}
