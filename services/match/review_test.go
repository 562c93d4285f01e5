package match_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/sgf"
)

const shortGame = `(;SZ[9]KM[7.5]RU[Chinese]PB[Ann \] Lee]PW[Bo];B[ee]C[secret];W[cc];B[gc])`

func (r *rig) reviews(name string) matchv1.ReviewServiceClient {
	return matchv1.NewReviewServiceClient(r.connOf(name))
}

func (r *rig) upload(name, file string) (*matchv1.GameReview, error) {
	answer, err := r.reviews(name).CreateReview(r.t.Context(), &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}})
	return answer.GetReview(), err
}

// review reads a review with no login, once the server has done what it can at this moment.
func (r *rig) review(id string) (*matchv1.GameReview, error) {
	synctest.Wait()
	answer, err := r.reviews("anyone").GetGameReview(r.t.Context(), &matchv1.GetGameReviewRequest{Id: id})
	return answer.GetReview(), err
}

func (r *rig) resigned(points ...string) string {
	id := r.begin("")
	r.play(id, points...)
	must.Get(r.as("bo").Resign(r.t.Context(), &matchv1.ResignRequest{Id: id}))
	return id
}

func numberedGame(n int) string { return fmt.Sprintf("(;SZ[9]PB[%d];B[ee])", n) }

func inBubble(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) { test(t, newRig(t)) })
}

func TestAFileIsReviewedInTheBackgroundWithProgress(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.bot.set("slow", nil)
		asked := must.Get(r.upload("ann", shortGame))
		if asked.GetDone() || asked.GetMoveCount() != 3 || !asked.GetExpireTime().AsTime().Equal(time.Now().Add(7*24*time.Hour)) {
			t.Errorf("at first it is %v", asked)
		}
		time.Sleep(2 * time.Second)
		if got := must.Get(r.review(asked.GetId())); got.GetDone() || got.GetProgress() != 0.49 {
			t.Errorf("halfway it is %v", got)
		}
		download := &matchv1.ExportReviewSgfRequest{Id: asked.GetId()}
		_, err := r.reviews("anyone").ExportReviewSgf(t.Context(), download)
		wantReason(t, err, apiv1.Reason_WRONG_STATE)

		time.Sleep(2 * time.Second)
		got := must.Get(r.review(asked.GetId()))
		if last := got.GetMoves()[2]; !got.GetDone() || got.GetProgress() != 1 || last.GetPoint() != "G7" || last.GetBlackLead() != 3 ||
			last.GetBetterPoint() != "A1" || last.GetOwnership() != nil || got.GetMistakes()[0].GetMove().GetPoint() != "G7" {
			t.Errorf("at last it is %v", got)
		}
		owned := must.Get(r.reviews("anyone").GetGameReview(t.Context(), &matchv1.GetGameReviewRequest{Id: got.GetId(), Ownership: true}))
		if rows := owned.GetReview().GetMoves()[0].GetOwnership(); len(rows) != 1 {
			t.Errorf("the ownership is %q", rows)
		}

		file := must.Get(r.reviews("anyone").ExportReviewSgf(t.Context(), download)).GetData()
		game := must.Get(sgf.ParseOptions{Variations: true}.Parse(file))[0]
		if v := game.Variations; game.Black.Name != "Ann ] Lee" || game.Moves[2].Comment != "Black leads by 3.0.\nThis move lost 2.0 points; A1 was better." ||
			len(v) != 1 || v[0].After != 2 || v[0].Moves[0].Color != game.Moves[2].Color || v[0].Moves[1].Point.String() != "B2" || strings.Contains(string(file), "secret") {
			t.Errorf("the file is %s", file)
		}
	})
}

func TestAllWhoAskForAReviewOnAnyReplicaShareOne(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		id, replicas := r.resigned("E5"), []*rig{r, r.replica(r.store)}
		r.bot.set("slow", nil)
		var askers sync.WaitGroup
		for i := range 30 {
			askers.Go(func() {
				name, replica := fmt.Sprint("asker", i), replicas[i%2]
				must.Get(replica.upload(name, shortGame))
				if answer, err := replica.as(name).GetReview(t.Context(), &matchv1.GetReviewRequest{Id: id}); len(answer.GetReview().GetBlackLeads()) != 2 {
					t.Errorf("got %v: %v", answer, err)
				}
			})
		}
		askers.Wait()
		if n := r.bot.reviews.Load(); n != 2 {
			t.Errorf("the bot made %d reviews of a match and a file", n)
		}
	})
}

func TestAnotherReplicaFinishesTheReviewOfOneThatStopped(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.bot.set("hung", nil)
		id := must.Get(r.upload("ann", shortGame)).GetId()
		// The first replica takes the job before there is a second.
		synctest.Wait()
		other := r.replica(r.store)
		time.Sleep(20 * time.Second)
		if n := r.bot.reviews.Load(); n != 1 {
			t.Errorf("a review that was under way was started %d times", n)
		}
		r.stop()
		r.bot.set("up", nil)
		time.Sleep(15 * time.Second)
		if got := must.Get(other.review(id)); len(got.GetMoves()) != 3 {
			t.Errorf("got %v", got)
		}
	})
}

func TestAReviewOutlastsABotThatIsDownOrSilent(t *testing.T) {
	for state, outage := range map[string]time.Duration{"down": 0, "hung": time.Minute} {
		inBubble(t, func(t *testing.T, r *rig) {
			request := &matchv1.GetReviewRequest{Id: r.resigned("E5")}
			r.bot.set(state, nil)
			_, err := r.as("ann").GetReview(t.Context(), request)
			wantReason(t, err, map[string]apiv1.Reason{"down": apiv1.Reason_UNAVAILABLE, "hung": apiv1.Reason_RATE_LIMITED}[state])
			r.bot.set("up", nil)
			time.Sleep(outage + 10*time.Second)
			if n := r.bot.reviews.Load(); n != 2 {
				t.Errorf("the bot that was %s was asked %d times", state, n)
			}
			must.Get(r.as("ann").GetReview(t.Context(), request))
		})
	}
}

func TestAReviewThatFailedSaysWhyAndStartsAgainWhenAskedFor(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		for tries := int32(1); tries <= 2; tries++ {
			got := must.Get(r.review(must.Get(r.upload("ann", fmt.Sprintf("(;SZ[9]KM[%d];B[ee])", unreviewableKomi))).GetId()))
			if !got.GetDone() || !strings.Contains(got.GetFailure(), "unlucky") || r.bot.reviews.Load() != tries {
				t.Errorf("after %d tries it is %v", r.bot.reviews.Load(), got)
			}
		}
	})
}

// reviewWrites counts the commits to reviews.
type reviewWrites struct {
	store.Store
	count atomic.Int32
}

func (s *reviewWrites) Commit(ctx context.Context, c store.Commit) error {
	if c.Key.Kind == "reviewjob" {
		s.count.Add(1)
	}
	return s.Store.Commit(ctx, c)
}

func TestAReviewIsLeftAloneForAWeekAndThenLeavesNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		id := must.Get(r.upload("ann", shortGame)).GetId()
		time.Sleep(time.Second)
		writes := &reviewWrites{Store: r.store}
		r.store = writes
		r.skip(7*24*time.Hour - 30*time.Second)
		time.Sleep(15 * time.Second)
		if got := must.Get(r.review(id)); !got.GetDone() || writes.count.Load() != 0 {
			t.Errorf("after %d more writes it is %v", writes.count.Load(), got)
		}
		r.skip(time.Minute)
		_, err := r.review(id)
		wantReason(t, err, apiv1.Reason_NOT_FOUND)
		must.Do(r.store.Dump(t.Context(), func(c store.Commit) error {
			if c.Key.ID == id {
				t.Errorf("the store still has %+v", c)
			}
			return nil
		}))
	})
}

func TestTheQueueOfReviewsIsBoundedAndKeepsPlacesForMatches(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.bot.set("hung", nil)
		for n := range 100 {
			must.Get(r.upload(fmt.Sprint("asker", n/10), numberedGame(n)))
			if n == 9 {
				_, err := r.upload("asker0", numberedGame(100))
				wantReason(t, err, apiv1.Reason_RATE_LIMITED)
			}
		}
		_, err := r.upload("late", numberedGame(100))
		wantReason(t, err, apiv1.Reason_RATE_LIMITED)
		must.Get(r.upload("asker0", numberedGame(50)))
		must.Get(r.reviews("late").CreateMatchReview(t.Context(), &matchv1.CreateMatchReviewRequest{Id: r.resigned("E5")}))
	})
}

func TestBusyAddressesLeaveOthersAPlaceAndAnEarlyTurn(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		r.bot.set("slow", nil)
		games := 0
		// upload sends new files, ten for each account, and returns the reviews that were taken.
		upload := func(address string, files int) (ids []string) {
			for n := range files {
				games++
				request := &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(numberedGame(games))}}
				conn := withLogin(t, servertest.From(t, r.conn, address), fmt.Sprint(address, n/10))
				if answer, err := matchv1.NewReviewServiceClient(conn).CreateReview(t.Context(), request); err == nil {
					ids = append(ids, answer.GetReview().GetId())
				} else {
					wantReason(t, err, apiv1.Reason_RATE_LIMITED)
				}
			}
			return ids
		}
		first, second, third := upload("192.0.2.1", 100), upload("192.0.2.2", 100), upload("192.0.2.3", 5)
		if len(first) != 50 || len(second) != 50 || len(third) != 3 {
			t.Fatalf("the addresses got %d, %d and %d places", len(first), len(second), len(third))
		}
		time.Sleep(15 * time.Second)
		if !must.Get(r.review(third[0])).GetDone() || must.Get(r.review(first[10])).GetDone() {
			t.Error("the last address's first review did not go ahead of the first's eleventh")
		}
		time.Sleep(3 * time.Minute)
		must.Do(r.store.Dump(t.Context(), func(c store.Commit) error {
			if slices.ContainsFunc(c.Shared, func(e store.IndexChange) bool { return strings.HasPrefix(e.Index, "review-from-") }) {
				t.Errorf("a review that is done is still listed under its address: %+v", c.Shared)
			}
			return nil
		}))
		if again := upload("192.0.2.1", 20); len(again) != 20 {
			t.Errorf("later the first address got %d places of 20", len(again))
		}
	})
}

func TestAnAskersNewReviewsPushOutTheirOwnOldest(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		ids := []string{must.Get(r.upload("bo", shortGame)).GetId()}
		for n := range 201 {
			time.Sleep(time.Millisecond)
			ids = append(ids, must.Get(r.upload("ann", numberedGame(n))).GetId())
		}
		_, err := r.review(ids[1])
		wantReason(t, err, apiv1.Reason_NOT_FOUND)
		must.Get(r.review(ids[0]))
		must.Get(r.review(ids[2]))
	})
}

func TestAFileThatCannotBeReviewedNamesTheCause(t *testing.T) {
	r := newRig(t)
	for words, c := range map[string]struct {
		file   string
		reason apiv1.Reason
	}{
		"no game":        {"hello", apiv1.Reason_BAD_RECORD},
		"no moves":       {"(;SZ[9])", apiv1.Reason_BAD_RECORD},
		"ends before":    {"\\HS\n\\[GAMEBLACK", apiv1.Reason_BAD_RECORD},
		"4×4":            {"(;SZ[4];B[bb])", apiv1.Reason_BAD_RECORD},
		"Move 2: A9 ret": {"(;SZ[9]AB[ab]AW[aa][bb][ca];B[ba];W[aa])", apiv1.Reason_BAD_RECORD},
		"1102 moves":     {"(;SZ[9]" + strings.Repeat(";B[];W[]", 551) + ")", apiv1.Reason_TOO_LARGE},
		"256 KiB":        {shortGame + strings.Repeat(" ", 256<<10), apiv1.Reason_TOO_LARGE},
	} {
		_, err := r.upload("ann", c.file)
		if wantReason(t, err, c.reason); !strings.Contains(fmt.Sprint(err), words) {
			t.Errorf("%v does not say %q", err, words)
		}
	}
}

func TestAReviewSaysWhatItAssumedOrLeftOut(t *testing.T) {
	r := newRig(t)
	file := "(;SZ[9]KM[6.5];B[ee];W[cc];AB[aa];W[gg])" + shortGame
	got := must.Get(r.upload("ann", file))
	if w := strings.Join(got.GetWarnings(), " "); got.GetRules() != gamev1.Rules_RULES_JAPANESE || got.GetMoveCount() != 2 ||
		!strings.Contains(w, "takes Japanese rules") || !strings.Contains(w, "after move 2") || !strings.Contains(w, "2 games") {
		t.Errorf("got %v", got)
	}
	guessed := must.Get(r.upload("ann", "(;SZ[9]KM[7]RU[Chinese]PB[\xc8\xe2\xe0\xed];B[ee])")).GetWarnings()
	if len(guessed) != 1 || !strings.HasPrefix(guessed[0], "The file is read as ") || !strings.Contains(guessed[0], "which is a guess; if that is wrong, choose its charset") {
		t.Errorf("the reader's warnings came as %q", guessed)
	}
	if w := must.Get(r.upload("ann", "(;SZ[9]RU[Chinese];B[ee])")).GetWarnings(); len(w) != 1 || !strings.Contains(w[0], "no komi") {
		t.Errorf("a file with no komi has the warnings %q", w)
	}
	request := &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}, Game: 2}
	if second := must.Get(r.reviews("ann").CreateReview(t.Context(), request)).GetReview(); second.GetId() != must.Get(r.upload("bo", shortGame)).GetId() {
		t.Errorf("the second game is %v", second)
	}
	request.Game = 3
	_, err := r.reviews("ann").CreateReview(t.Context(), request)
	wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
}

func TestTheUploaderMayGiveTheKomiAndTheRules(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		ask := func(file string, komi *float32, rules gamev1.Rules) (*matchv1.GameReview, error) {
			request := &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}, Komi: komi, Rules: rules}
			answer, err := r.reviews("ann").CreateReview(t.Context(), request)
			synctest.Wait()
			return answer.GetReview(), err
		}
		for _, file := range []string{"(;SZ[9]KM[0]RU[Chinese];B[ee])", "(;SZ[9]KM[350]RU[Tibetan];B[ee])"} {
			for _, komi := range []float32{6.5, 0} {
				got := must.Get(ask(file, &komi, gamev1.Rules_RULES_KOREAN))
				if terms := r.bot.reviewed.Load().GetTerms(); got.GetKomi() != komi || got.GetRules() != gamev1.Rules_RULES_KOREAN || len(got.GetWarnings()) > 0 ||
					strings.Contains(file, "KM[0]") && (terms.GetKomi() != komi || terms.GetRules() != got.GetRules()) {
					t.Errorf("%s with a komi of %v gives %v, and the bot got %v", file, komi, got, terms)
				}
			}
		}
		for _, komi := range []float32{6.3, 151, float32(math.NaN())} {
			_, err := ask(shortGame, &komi, 0)
			wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
		}
		const ingSuicide = "(;SZ[9]KM[7.5]RU[GOE];B[aa];W[ca];B[ee];W[bb];B[gg];W[ab];B[ba];W[gc])"
		if got := must.Get(ask(ingSuicide, nil, 0)); got.GetRules() != gamev1.Rules_RULES_NEW_ZEALAND || got.GetMoveCount() != 8 {
			t.Errorf("a game under Ing rules gives %v", got)
		}
		_, err := ask(ingSuicide, nil, gamev1.Rules_RULES_JAPANESE)
		wantReason(t, err, apiv1.Reason_BAD_RECORD)
	})
}

func TestGamesKeepTheirNumbersInACollectionWithABrokenOne(t *testing.T) {
	r := newRig(t)
	request := &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte("(;SZ[9];B[zz])" + numberedGame(2) + numberedGame(3))}}
	for number, want := range map[int32]string{0: "2", 2: "2", 3: "3"} {
		request.Game = number
		if got := must.Get(r.reviews("ann").CreateReview(t.Context(), request)).GetReview(); got.GetBlack().GetName() != want {
			t.Errorf("game %d is %v", number, got)
		}
	}
	request.Game = 1
	_, err := r.reviews("ann").CreateReview(t.Context(), request)
	if wantReason(t, err, apiv1.Reason_BAD_RECORD); !strings.Contains(fmt.Sprint(err), "Game 1 of the file cannot be read: line 1: move 1") {
		t.Errorf("the broken game gives %v", err)
	}
}

func TestAGameBetweenPeopleCannotBeUploadedUntilItIsOver(t *testing.T) {
	r := newRig(t)
	id := r.begin(`{"private": true}`)
	r.play(id, strings.Fields("A1 A9 B1 B9 C1 C9 D1 D9 E1 E9 F1 F9 G1 G9 H1 H9")...)
	file := string(must.Get(r.as("ann").ExportSgf(t.Context(), &matchv1.ExportSgfRequest{Id: id})).GetData())
	withTrial := file[:strings.LastIndex(file, ")")] + ";B[ee])"
	_, err := r.upload("accomplice", withTrial)
	wantReason(t, err, apiv1.Reason_NO_ASSISTANCE)
	must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
	must.Get(r.upload("ann", withTrial))
}

func TestADeletedAccountsUploadsGo(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		own, other := must.Get(r.upload("ann", "(;SZ[9];B[ee])")), must.Get(r.upload("bo", "(;SZ[9];B[cc])"))
		must.Get(r.control.ForgetSpectator(t.Context(), &matchv1.ForgetSpectatorRequest{AccountId: "ann"}))
		_, err := r.review(own.GetId())
		wantReason(t, err, apiv1.Reason_NOT_FOUND)
		must.Get(r.review(other.GetId()))
	})
}
