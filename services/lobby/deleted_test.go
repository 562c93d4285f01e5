package lobby_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

func (p *player) note(id, text string) {
	p.Helper()
	must.Answer(p.AddNote(p.Context(), &matchv1.AddNoteRequest{Id: id, Text: text}))(p)
}

// stored returns the bytes of a match's logs, and whether the store has anything of it.
func (w *world) stored(id string) (logs []byte, found bool) {
	must.Do(w.store.Dump(w.Context(), func(c store.Commit) error {
		if c.Key.Kind == "match" && c.Key.ID == id {
			found = true
			for _, log := range c.Appends {
				logs = append(logs, bytes.Join(log.Entries, nil)...)
			}
		}
		return nil
	}))
	return logs, found
}

func TestALapsedGuestsGamesGoIfTheyServeNoOne(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.SessionLifetime = time.Hour })
		stop := l.run()
		guest, bo := l.guest(), l.user("bo")
		solo := func() string {
			id := guest.open(&lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, BoardSize: 9, Color: lobbyv1.Color_COLOR_BLACK})
			guest.note(id, "A thought.")
			return id
		}
		finished, unfinished, watched := solo(), solo(), solo()
		guest.resign(finished)
		must.Answer(bo.SendMessage(w.Context(), &matchv1.SendMessageRequest{Id: watched, Text: "Nice game."}))(w)
		untaken, shared := guest.open(&lobbyv1.CreateMatchRequest{}), guest.game(bo, &lobbyv1.CreateMatchRequest{})
		heal()
		stop()
		w.skip(61 * time.Minute)
		l.run()
		heal()
		heal()
		for name, id := range map[string]string{"finished": finished, "unfinished": unfinished, "untaken": untaken, "watched": watched, "shared": shared} {
			logs, found := w.stored(id)
			equal(w, "the "+name+" match is kept", found, id == watched || id == shared)
			equal(w, "its note is kept", bytes.Contains(logs, []byte("A thought.")), false)
		}
	})
}

func TestADeletedAccountsNotesGoAndItsOpponentsStay(t *testing.T) {
	// The longer game is packed when it ends.
	for _, moves := range []int{2, 36} {
		inBubble(t, func(w *world) {
			l := w.lobby()
			ann, bo := l.user("ann"), l.user("bo")
			id := ann.game(bo, &lobbyv1.CreateMatchRequest{BoardSize: 19})
			must.Answer(bo.UpdateSeat(w.Context(), &matchv1.UpdateSeatRequest{Id: id, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED}))(w)
			for n := range moves {
				[]*player{ann, bo}[n%2].play(id, fmt.Sprintf("%c%d", "KQ"[n%2], 1+n/2))
			}
			for range 20 {
				ann.note(id, rand.Text()+rand.Text()+rand.Text())
			}
			bo.note(id, "Mine.")
			bo.resign(id)
			heal()
			ann.note(id, rand.Text())
			count := func() int {
				return len(must.Answer(bo.ListLog(w.Context(), &matchv1.ListLogRequest{Id: id}))(w).GetEntries())
			}
			entries := count()
			before, _ := w.stored(id)
			must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
			heal()
			if after, _ := w.stored(id); len(after) > len(before)-900 {
				w.Errorf("the logs had %d bytes, and have %d", len(before), len(after))
			}
			equal(w, "the entries of her opponent's log", count(), entries)
		})
	}
}
