package lobby_test

import (
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func (p *player) rename(name string) (*lobbyv1.AccountResponse, error) {
	return p.RenameOwnAccount(p.Context(), &lobbyv1.RenameOwnAccountRequest{Name: name})
}

func TestAPlayerRenamesThemselves(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		ann := l.account("ann")
		l.user("bob")
		refused(l.guest().rename("cy"))(w, apiv1.Reason_ACCOUNT_REQUIRED)
		refused(ann.rename("<b>"))(w, apiv1.Reason_INVALID_ARGUMENT)
		for _, name := range []string{"BOB", "b\u043eb", "관리자"} {
			refused(ann.rename(name))(w, apiv1.Reason_NAME_TAKEN)
		}
		renamed := must.Answer(ann.rename("山田・太郎"))(w)
		equal(w, "a retry", must.Answer(ann.rename("山田・太郎"))(w), renamed)
		equal(w, "the days to wait", time.Until(renamed.GetNextRenameTime().AsTime()).Round(time.Hour), 30*24*time.Hour)
		refused(ann.rename("anna"))(w, apiv1.Reason_RATE_LIMITED)
		equal(w, "who logs in by the new name", w.idleLobby().logIn("山田・太郎").id, ann.id)
		equal(w, "who is found by the old", ann.search("ann"), nil)
		equal(w, "a newcomer's name", l.user("ann").profile().GetName(), "ann")
	})
}

func TestAPlayerCannotUndoAModeratorsRenameOrRenameWhileSilenced(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		rude := l.user("rude")
		must.Answer(l.operator().moderation.RenameAccount(w.Context(), &lobbyv1.RenameAccountRequest{Id: rude.id, Name: "polite", Reason: "rude"}))(w)
		refused(rude.rename("rude"))(w, apiv1.Reason_RATE_LIMITED)
		silenced := l.user("loud")
		must.Answer(l.operator().moderation.SilenceAccount(w.Context(), &lobbyv1.SilenceAccountRequest{Id: silenced.id, Reason: "loud"}))(w)
		refused(l.user("loud").rename("louder"))(w, apiv1.Reason_SILENCED)
	})
}

func TestOfRenamesThatComeTogetherOneWins(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas := []*replica{w.idleLobby(), w.idleLobby()}
		ann, own, rival := replicas[0].user("ann"), make([]apiv1.Reason, 4), make([]apiv1.Reason, 4)
		together(len(own), func(i int) {
			own[i] = reason(replicas[i%2].as(ann.session).rename("ann" + strconv.Itoa(i)))
			rival[i] = reason(replicas[i%2].user("bo" + strconv.Itoa(i)).rename("wanted"))
		})
		const won, wait, taken = apiv1.Reason_REASON_UNSPECIFIED, apiv1.Reason_RATE_LIMITED, apiv1.Reason_NAME_TAKEN
		equal(w, "one player's renames", slices.Sorted(slices.Values(own)), []apiv1.Reason{won, wait, wait, wait})
		equal(w, "rivals for one name", slices.Sorted(slices.Values(rival)), []apiv1.Reason{won, taken, taken, taken})
	})
}

func TestARenameThatIsCutShortIsRetriedToOneName(t *testing.T) {
	atEveryWrite(t, 3, func(w *world, faulty *replica, writes int) {
		ann := w.idleLobby().user("ann")
		faulty.arm(writes)
		go faulty.as(ann.session).rename("anna") //nolint:errcheck // it is meant to fail
		synctest.Wait()
		must.Answer(ann.rename("anna"))(w)
		faulty.wake()
		synctest.Wait()
		equal(w, "the names", ann.search("a"), []string{"anna"})
		refused(ann.rename("annie"))(w, apiv1.Reason_RATE_LIMITED)
	})
}

func TestASiteUpdatesTheNameThatItGave(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		l.user("Ann Lee")
		update := func(name string) string {
			request := &lobbyv1.CreateExternalSessionRequest{ExternalId: "42", Name: name, UpdateName: true}
			return must.Answer(l.operator().CreateExternalSession(w.Context(), request))(w).GetAccount().GetName()
		}
		equal(w, "her names", []string{update("Ann Smith"), update("Ann Lee"), update("Ann Lee"), update(""), update("Admin")},
			[]string{"Ann Smith", "Ann Lee 2", "Ann Lee 2", "Ann Lee 2", "Ann Lee 2"})
		must.Answer(l.external("42", "").rename("Stone"))(w)
		equal(w, "after she chose her own", []string{update("Ann Lee"), update("Ann Jones")}, []string{"Stone", "Ann Jones"})
	})
}

func TestKanaAreNotTakenByTheKanjiThatTheyLookLike(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		for _, name := range []string{"力", "カ", "タロ", "夕口", "カード", "山田・太郎"} {
			equal(w, "the name", l.user(name).profile().GetName(), name)
		}
		for _, name := range []string{"力ード", "タ口", "山田·太郎"} {
			refused(l.user("ann").rename(name))(w, apiv1.Reason_NAME_TAKEN)
		}
	})
}

func TestAGivenNameFindsAnEastAsianName(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		for _, name := range []string{"김철수", "이철수", "남궁철수", "철수네", "김철민", "정정아", "山田・太郎", "佐々木太郎左衛門", "Annabel"} {
			l.user(name)
		}
		must.Answer(l.user("박철수").rename("박영희"))(w)
		for query, want := range map[string][]string{
			"철수": {"김철수", "남궁철수", "이철수", "철수네"}, "김철": {"김철민", "김철수"}, "김": {"김철민", "김철수"}, "김철수": {"김철수"}, "정아": {"정정아"},
			"영희": {"박영희"}, "太郎": {"佐々木太郎左衛門", "山田・太郎"}, "山田・": {"山田・太郎"}, "太郎左衛門": {"佐々木太郎左衛門"}, "太郎左衛士": nil, "bel": nil,
		} {
			equal(w, query, l.visitor().search(query), want)
		}
	})
}
