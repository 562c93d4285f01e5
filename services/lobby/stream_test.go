package lobby_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// playerStream is a player's own stream, after its snapshot.
type playerStream struct {
	*world
	events   grpc.ServerStreamingClient[lobbyv1.PlayerEvent]
	snapshot *lobbyv1.PlayerSnapshot
	stop     context.CancelFunc
}

func (p *player) watch() *playerStream {
	p.Helper()
	ctx, stop := context.WithCancel(p.Context())
	events := must.Answer(p.WatchPlayer(ctx, &lobbyv1.WatchPlayerRequest{}))(p)
	return &playerStream{p.world, events, must.Answer(events.Recv())(p).GetSnapshot(), stop}
}

// want reads as many events as are described, which may come in any order, and
// returns the last.
func (s *playerStream) want(described ...string) (last *lobbyv1.PlayerEvent) {
	s.Helper()
	defer time.AfterFunc(testenv.Patience, s.stop).Stop()
	var got []string
	for range described {
		last = must.Answer(s.events.Recv())(s)
		got = append(got, describe(last))
	}
	equal(s, "the events", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(described)))
	return last
}

func (s *playerStream) end() apiv1.Reason {
	defer time.AfterFunc(testenv.Patience, s.stop).Stop()
	for {
		if _, err := s.events.Recv(); err != nil {
			return fault.ReasonOf(err)
		}
	}
}

func describe(e *lobbyv1.PlayerEvent) string {
	switch kind := e.GetKind().(type) {
	case *lobbyv1.PlayerEvent_Opened:
		return "opened " + kind.Opened.GetId()
	case *lobbyv1.PlayerEvent_Started:
		return "started " + kind.Started.GetId()
	case *lobbyv1.PlayerEvent_Turn:
		return fmt.Sprintf("turn %s after %d", kind.Turn.GetId(), kind.Turn.GetMoveCount())
	case *lobbyv1.PlayerEvent_Finished:
		return "finished " + kind.Finished.GetMatch().GetId() + " " + kind.Finished.GetMatch().GetResult().GetText()
	case *lobbyv1.PlayerEvent_Challenge:
		return "challenge " + kind.Challenge.GetId() + strings.Replace(kind.Challenge.GetState().String(), "CHALLENGE_STATE_", " ", 1)
	case *lobbyv1.PlayerEvent_Ticket:
		return "ticket " + kind.Ticket.GetId() + strings.Replace(kind.Ticket.GetState().String(), "TICKET_STATE_", " ", 1)
	case *lobbyv1.PlayerEvent_Chat:
		return "chat " + kind.Chat.GetMatchId() + " " + kind.Chat.GetMessage().GetText()
	case *lobbyv1.PlayerEvent_Moved:
		return fmt.Sprintf("moved %s to %d", kind.Moved.GetId(), kind.Moved.GetMoveCount())
	case *lobbyv1.PlayerEvent_Counting:
		return "counting " + kind.Counting.GetId()
	case *lobbyv1.PlayerEvent_UndoRequested:
		return "undo " + kind.UndoRequested.GetId()
	case *lobbyv1.PlayerEvent_Changed:
		return "changed " + kind.Changed.GetId()
	case *lobbyv1.PlayerEvent_Inbox:
		return fmt.Sprint("inbox ", kind.Inbox.GetUnread())
	default:
		return e.String()
	}
}

func TestAPlayersStreamFollowsAGameMadeOnAnotherReplica(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), l.account("bo")
		events := w.lobby().as(ann.session).watch()
		equal(w, "the snapshot", events.snapshot, &lobbyv1.PlayerSnapshot{Account: ann.profile(), Inbox: &lobbyv1.Inbox{}})

		id := ann.open(&lobbyv1.CreateMatchRequest{BoardSize: 9, Color: lobbyv1.Color_COLOR_WHITE, Rated: true})
		events.want("opened " + id)
		must.Answer(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: id}))(w)
		events.want("started " + id)
		bo.play(id, "E5")
		events.want("turn " + id + " after 1")
		must.Answer(bo.SendMessage(w.Context(), &matchv1.SendMessageRequest{Id: id, Text: "Have fun"}))(w)
		events.want("chat "+id+" Have fun", "changed "+id)
		ann.play(id, "pass")
		events.want("moved " + id + " to 2")
		bo.play(id, "E4")
		events.want("turn " + id + " after 3")
		ann.play(id, "pass")
		events.want("moved " + id + " to 4")
		confirm := &matchv1.ConfirmRequest{Id: id, MarkingVersion: bo.play(id, "pass").GetScoring().GetMarkingVersion()}
		equal(w, "the phase", events.want("counting "+id, "turn "+id+" after 5").GetTurn().GetPhase(), matchv1.Phase_PHASE_SCORING)
		must.Answer(ann.Confirm(w.Context(), confirm))(w)
		equal(w, "whether she has confirmed", events.want("changed "+id).GetChanged().GetScoring().GetWhiteConfirmed(), true)
		result := must.Answer(bo.Confirm(w.Context(), confirm))(w).GetMatch().GetResult().GetText()
		entry := events.want("finished " + id + " " + result).GetFinished()
		equal(w, "her new rating", entry.GetRatingAfter(), ann.profile().GetRating())

		id = ann.open(&lobbyv1.CreateMatchRequest{})
		events.want("opened " + id)
		must.Answer(ann.CancelMatch(w.Context(), &lobbyv1.CancelMatchRequest{Id: id}))(w)
		events.want("finished " + id + " Void")
	})
}

func TestAPlayersStreamStartsFromHowThingsStand(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		playing, challenge, ticket := ann.start(bo, &lobbyv1.CreateMatchRequest{}), bo.challenge(ann), ann.seek(&lobbyv1.CreateTicketRequest{})
		events := ann.watch()
		s := events.snapshot
		equal(w, "the snapshot", [][]string{ids(s.GetMatches()), ids(s.GetChallenges()), {s.GetTicket().GetId()}}, [][]string{{playing}, {challenge}, {ticket}})
		events.want("turn " + playing + " after 0")

		must.Answer(bo.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: challenge}))(w)
		events.want("challenge "+challenge+" CANCELLED", "inbox 1")
		request := against(ann)
		request.Color, request.TimeControl = lobbyv1.Color_COLOR_BLACK, perTurn(24*time.Hour)
		challenge = must.Answer(bo.CreateChallenge(w.Context(), request))(w).GetChallenge().GetId()
		events.want("challenge "+challenge+" PENDING", "inbox 2")
		answer := must.Answer(ann.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: challenge}))(w)
		equal(w, "the challenge", answer.GetChallenge().GetState(), accepted)
		events.want("challenge "+challenge+" ACCEPTED", "inbox 1", "started "+answer.GetMatch().GetId())

		bo.seek(&lobbyv1.CreateTicketRequest{})
		time.Sleep(time.Second)
		paired := ann.match(ann.ticket(ticket).GetMatchId())
		want := []string{"ticket " + ticket + " MATCHED", "started " + paired.GetId()}
		if paired.GetBlack().GetId() == ann.id {
			want = append(want, "turn "+paired.GetId()+" after 0")
		}
		events.want(want...)
		bo.resign(playing)
		events.want("finished " + playing + " B+R")
	})
}

func TestAStreamThatOpensAtAnyMomentMissesNoResult(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		games := make([]string, 15)
		for i := range games {
			games[i] = bo.start(ann, &lobbyv1.CreateMatchRequest{BoardSize: 9})
		}
		together(2*len(games), func(i int) {
			time.Sleep(time.Duration(i/2) * 70 * time.Millisecond)
			if i%2 == 0 {
				bo.resign(games[i/2])
				return
			}
			events := ann.watch()
			defer time.AfterFunc(time.Minute, events.stop).Stop()
			ended := map[string]bool{}
			for waitingFor := ids(events.snapshot.GetMatches()); len(waitingFor) > 0; {
				id := must.Answer(events.events.Recv())(w).GetFinished().GetMatch().GetId()
				equal(w, "whether a result came before", ended[id], false)
				ended[id], waitingFor = true, slices.DeleteFunc(waitingFor, func(other string) bool { return other == id })
			}
		})
	})
}

// followLobby keeps a list from the lobby's stream until it is the wanted one.
func (p *player) followLobby() (until func(want ...string)) {
	ctx, stop := context.WithCancel(p.Context())
	p.Cleanup(stop)
	events, open := must.Answer(p.WatchLobby(ctx, &lobbyv1.WatchLobbyRequest{}))(p), map[string]bool{}
	for _, m := range must.Answer(events.Recv())(p).GetSnapshot().GetMatches() {
		open[m.GetId()] = true
	}
	return func(want ...string) {
		p.Helper()
		defer time.AfterFunc(testenv.Patience, stop).Stop()
		for !slices.Equal(slices.Sorted(maps.Keys(open)), slices.Sorted(slices.Values(want))) {
			switch event := must.Answer(events.Recv())(p); {
			case event.GetOpened() != nil && !open[event.GetOpened().GetId()]:
				open[event.GetOpened().GetId()] = true
			case open[event.GetClosed().GetId()]:
				delete(open, event.GetClosed().GetId())
			default:
				p.Errorf("%v does not fit the list", event)
			}
		}
	}
}

// forgetful loses every notice, as a subscription does that reconnects.
type forgetful struct{ store.Store }

func (s forgetful) Commit(ctx context.Context, c store.Commit) error {
	c.Notice = nil
	return s.Store.Commit(ctx, c)
}

func TestTheLobbysStreamKeepsTheListRight(t *testing.T) {
	test := func(w *world) {
		l, other := w.lobby(), w.lobby()
		ann, bo := l.guest(), l.guest()
		joined := ann.open(&lobbyv1.CreateMatchRequest{})
		early := other.visitor().followLobby()
		early(joined)
		ann.open(&lobbyv1.CreateMatchRequest{Private: true})
		ann.open(&lobbyv1.CreateMatchRequest{Mode: solo})
		cancelled := ann.open(&lobbyv1.CreateMatchRequest{})
		late := other.visitor().followLobby()
		early(joined, cancelled)

		must.Answer(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: joined}))(w)
		must.Answer(ann.CancelMatch(w.Context(), &lobbyv1.CancelMatchRequest{Id: cancelled}))(w)
		last := bo.open(&lobbyv1.CreateMatchRequest{})
		early(last)
		late(last)
	}
	onBothStores(t, test)
	t.Run("without notices", func(t *testing.T) {
		inBubble(t, func(w *world) {
			w.store = forgetful{w.store}
			test(w)
		})
	})
}

func TestAPlayersStreamOutlastsARestartOfTheMatchService(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		id := bo.start(ann, &lobbyv1.CreateMatchRequest{})
		events := ann.watch()
		time.Sleep(time.Second)
		w.skip(time.Second)
		bo.play(id, "D4")
		events.want("turn " + id + " after 1")
	})
}

func TestASnapshotOfTheLobbyHoldsWhatWasJustOpened(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.lobby().guest()
		var newestFirst []string
		for range 3 {
			time.Sleep(time.Millisecond)
			newestFirst = slices.Insert(newestFirst, 0, ann.open(&lobbyv1.CreateMatchRequest{}))
			first := must.Answer(must.Answer(ann.WatchLobby(w.Context(), &lobbyv1.WatchLobbyRequest{}))(w).Recv())(w)
			equal(w, "the snapshot", ids(first.GetSnapshot().GetMatches()), newestFirst)
		}
	})
}
