package match_test

import (
	"testing"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func (r *rig) say(id, who, text string) {
	must.Get(r.as(who).SendMessage(r.t.Context(), &matchv1.SendMessageRequest{Id: id, Text: text}))
}

func TestAPlayersStreamSaysWhatTheyMayDoWithItsNewestEvent(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	r.play(id, "E5", "pass")
	stream := must.Get(r.as("ann").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, After: new(int32(4))}))
	if replayed := must.Get(stream.Recv()); replayed.GetActions() != nil {
		t.Errorf("an old event came with %v", replayed.GetActions())
	}
	if a := must.Get(stream.Recv()).GetActions(); !a.GetPassEndsPlay() || a.GetUndoMoveNumber() != 1 {
		t.Errorf("the newest event came with %v", a)
	}
}

func TestAPlayerHearsSpectatorsOnlyAfterTheGameAndNeverOneTheyBlocked(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	stream := must.Get(r.as("ann").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, IncludePrivate: true, KeepOpen: true}))
	must.Get(stream.Recv())
	r.say(id, "cy", "play at C3")
	must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
	for e := must.Get(stream.Recv()); e.GetFinished() == nil; e = must.Get(stream.Recv()) {
		t.Errorf("before the end came %v", e)
	}
	block := store.Commit{Key: store.Key{Kind: "account", ID: "ann"}, Value: []byte{1}, Own: []store.IndexChange{{Index: account.BlockIndex, Member: "di"}}}
	if err := r.store.Commit(t.Context(), block); err != nil {
		t.Fatal(err)
	}
	r.say(id, "di", "boo")
	r.say(id, "cy", "well played")
	var heard []string
	for len(heard) == 0 || heard[len(heard)-1] != "well played" {
		heard = append(heard, must.Get(stream.Recv()).GetChat().GetText())
	}
	if heard[len(heard)-2] != "" {
		t.Errorf("ann heard %q", heard)
	}
}

func TestAFollowerGetsOnlyTheChatSinceItBegan(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	r.say(id, "bo", "before")
	stream := must.Get(r.control.FollowMatchAndChat(t.Context(), &matchv1.FollowMatchAndChatRequest{Id: id, AccountId: "ann"}))
	first := must.Get(stream.Recv())
	r.say(id, "bo", "after")
	if next := must.Get(stream.Recv()).GetMessages(); len(first.GetMessages()) != 0 || len(next) != 1 || next[0].GetText() != "after" {
		t.Errorf("got %v and then %v", first.GetMessages(), next)
	}
}

func TestOnlyTheOpponentsNoToAPauseIsToldAsDeclined(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	stream := must.Get(r.as("cy").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id}))
	must.Get(stream.Recv())
	// Ann withdraws a request, bo declines one, and then both pause and play on.
	for i, step := range []struct {
		who             string
		pause, declined bool
	}{
		{who: "ann", pause: true},
		{who: "ann"},
		{who: "ann", pause: true},
		{who: "bo", declined: true},
		{who: "ann", pause: true},
		{who: "bo", pause: true},
		{who: "ann"},
		{who: "bo"},
	} {
		if step.pause {
			must.Get(r.as(step.who).Pause(t.Context(), &matchv1.PauseRequest{Id: id}))
		} else {
			must.Get(r.as(step.who).Unpause(t.Context(), &matchv1.UnpauseRequest{Id: id}))
		}
		if e := must.Get(stream.Recv()); e.GetPause() == nil || e.GetPause().GetDeclined() != step.declined {
			t.Errorf("step %d gave %v", i+1, e)
		}
	}
}
