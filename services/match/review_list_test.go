package match_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// listed returns all of an account's reviews, read two at a time.
func (r *rig) listed(name string) (all []*matchv1.ListedReview) {
	synctest.Wait()
	for request := (&matchv1.ListOwnReviewsRequest{PageSize: 2}); ; {
		page := must.Get(r.reviews(name).ListOwnReviews(r.t.Context(), request))
		all = append(all, page.GetReviews()...)
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return all
		}
	}
}

func (r *rig) wantListed(name, blackNames string) {
	r.t.Helper()
	var got []string
	for _, review := range r.listed(name) {
		got = append(got, review.GetBlack().GetName())
	}
	if strings.Join(got, " ") != blackNames {
		r.t.Errorf("%s's reviews are of %q, want %s", name, got, blackNames)
	}
}

func (r *rig) storedLists() (count int) {
	must.Succeed(r.t, r.store.Dump(r.t.Context(), func(c store.Commit) error {
		if c.Key.Kind == "reviewlist" && c.Value != nil {
			count++
		}
		return nil
	}))
	return count
}

func TestAllWhoAskForAReviewHaveItListedNewestFirst(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		other := r.replica(r.store)
		for _, n := range []int{1, 2, 3, 1, 4, 5} {
			must.Get(r.upload("ann", numberedGame(n)))
		}
		shared := must.Get(other.upload("bo", numberedGame(3)))
		must.Get(other.upload("bo", numberedGame(6)))
		other.wantListed("ann", "5 4 3 2 1")
		r.wantListed("bo", "6 3")
		r.wantListed("cy", "")
		exported := must.Get(r.control.ListAskedReviews(t.Context(), &matchv1.ListAskedReviewsRequest{AccountId: "bo"})).GetReviewIds()
		if len(exported) != 2 || !slices.Contains(exported, shared.GetId()) {
			t.Errorf("bo's export has %v", exported)
		}

		must.Get(r.control.ForgetSpectator(t.Context(), &matchv1.ForgetSpectatorRequest{AccountId: "ann"}))
		r.wantListed("bo", "6")
		if lists := r.storedLists(); lists != 1 {
			t.Errorf("after one of two accounts is deleted, %d lists are stored", lists)
		}
	})
}

func TestAListedReviewOfAPrivateMatchKeepsItsInviteCode(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		id := r.begin(`{"private": true}`)
		code := r.get(id).GetYou().GetInviteCode()
		r.play(id, "E5", "C3")
		must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
		r.bot.set("slow", nil)
		must.Get(r.reviews("cy").CreateMatchReview(t.Context(), &matchv1.CreateMatchReviewRequest{Id: id, InviteCode: code}))
		if got := r.listed("cy")[0]; got.GetDone() || got.GetMatchId() != id || got.GetInviteCode() != code || got.GetWhite().GetName() != "bo" ||
			got.GetResult() != "B+R" || got.GetDate() != time.Now().UTC().Format(time.DateOnly) || got.GetMoveCount() != 2 {
			t.Errorf("it is listed as %v", got)
		}
		time.Sleep(4 * time.Second)
		if !r.listed("cy")[0].GetDone() {
			t.Error("it is not listed as done")
		}
	})
}

func TestAListExpiresWithItsReviews(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		const days = 24 * time.Hour
		r.resigned("E5") // The rig skips time only once a match has stored a pulse.
		must.Get(r.upload("ann", numberedGame(1)))
		r.wantListed("ann", "1")
		r.skip(4 * days)
		r.resigned("E5")
		must.Get(r.upload("ann", numberedGame(2)))
		r.wantListed("ann", "2 1")
		r.skip(4 * days)
		r.wantListed("ann", "2")
		r.resigned("E5")
		r.skip(4 * days)
		if r.wantListed("ann", ""); r.storedLists() > 0 {
			t.Error("the empty list is still stored")
		}
	})
}
