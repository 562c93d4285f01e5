// Package edition turns the successive views of a tournament into its stream's
// events. An edition knows the number of the one at which each row last changed, so it can
// bring a watcher up from any earlier one, and no earlier one is kept.
package edition

import (
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/timestamppb"

	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

// Edition is one version of a tournament, as one audience sees it. It is safe for
// concurrent use.
type Edition struct {
	view *tournamentv1.Tournament
	// number counts an audience's editions. A new name makes one, and no new version.
	number int32

	players      list[*tournamentv1.Entry]
	invited      list[*tournamentv1.Invitation]
	pairings     list[*tournamentv1.Pairing]
	nextPairings list[*tournamentv1.Pairing]
	byes         list[*tournamentv1.Bye]
	messages     list[*tournamentv1.TournamentMessage]
	// standings are in the order of the players, and have no places: one result moves
	// hundreds of players by a place.
	standings     list[*tournamentv1.Standing]
	order, places []int32
	reorderedAt   int32

	mu sync.Mutex
	// events are those made at about madeAt, by the number that each starts from.
	events map[int32]*tournamentv1.TournamentEvent
	madeAt time.Time
}

// After returns the edition of a view, which it keeps. The one before may be nil.
func After(before *Edition, view *tournamentv1.Tournament) *Edition {
	if before == nil {
		before = &Edition{}
	}
	number := before.number + 1
	e := &Edition{view: view, number: number, reorderedAt: before.reorderedAt}
	e.players = before.players.next(view.Players, number, sameAccount)
	e.invited = before.invited.next(view.Invited, number, sameAccount)
	e.pairings = before.pairings.next(view.Pairings, number, sameBoard)
	e.nextPairings = before.nextPairings.next(view.NextPairings, number, sameBoard)
	e.byes = before.byes.next(view.Byes, number, func(a, b *tournamentv1.Bye) bool { return a.Round == b.Round && sameAccount(a, b) })
	e.messages = before.messages.next(view.Messages, number, func(a, b *tournamentv1.TournamentMessage) bool { return a.Number == b.Number })

	positions, figures := make(map[string]int32, len(view.Players)), make([]*tournamentv1.Standing, len(view.Players))
	for i, p := range view.Players {
		positions[p.AccountId] = int32(i)
	}
	for _, s := range view.Standings {
		i := positions[s.AccountId]
		figures[i] = proto.CloneOf(s)
		figures[i].Place = 0
		e.order, e.places = append(e.order, i), append(e.places, s.Place)
	}
	e.standings = before.standings.next(figures, number, sameAccount)
	if !slices.Equal(e.order, before.order) || !slices.Equal(e.places, before.places) || e.standings.wholeAt == number {
		e.reorderedAt = number
	}
	return e
}

func sameAccount[R interface{ GetAccountId() string }](a, b R) bool {
	return a.GetAccountId() == b.GetAccountId()
}

func sameBoard(a, b *tournamentv1.Pairing) bool { return a.Round == b.Round && a.Board == b.Board }

// Number returns the edition's own, which counts from 1.
func (e *Edition) Number() int32 { return e.number }

// Version returns the tournament's.
func (e *Edition) Version() int32 { return e.view.Version }

// DirectedBy reports whether an account is the director or a co-director in this edition.
func (e *Edition) DirectedBy(accountID string) bool {
	return accountID != "" && accountID == e.view.DirectorId ||
		slices.ContainsFunc(e.view.CoDirectors, func(p *tournamentv1.Person) bool { return p.AccountId == accountID })
}

// Event returns the changes since the number of an earlier edition, or a snapshot for
// 0. It is only for sending: it is already encoded, once for all who ask within a
// second, which lets a gateway share its JSON as well.
func (e *Edition) Event(since int32) (*tournamentv1.TournamentEvent, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Since(e.madeAt) > time.Second {
		e.events, e.madeAt = map[int32]*tournamentv1.TournamentEvent{}, time.Now()
	}
	if known := e.events[since]; known != nil {
		return known, nil
	}
	event := &tournamentv1.TournamentEvent{Time: timestamppb.Now(), Kind: &tournamentv1.TournamentEvent_Snapshot{Snapshot: e.view}}
	if since != 0 {
		event.Kind = &tournamentv1.TournamentEvent_Changes{Changes: e.changes(since)}
	}
	wire, err := proto.Marshal(event)
	if err != nil {
		return nil, err
	}
	encoded := &tournamentv1.TournamentEvent{}
	encoded.ProtoReflect().SetUnknown(wire)
	e.events[since] = encoded
	return encoded, nil
}

// Size returns the bytes of what [Edition.Event] would.
func (e *Edition) Size(since int32) (int, error) {
	event, err := e.Event(since)
	return proto.Size(event), err
}

func (e *Edition) changes(since int32) *tournamentv1.TournamentChanges {
	t := &tournamentv1.Tournament{}
	e.view.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if !field.IsList() {
			t.ProtoReflect().Set(field, value)
		}
		return true
	})
	// These are too short to be worth comparing.
	c := &tournamentv1.TournamentChanges{Tournament: t, Whole: []string{"coDirectors", "roundTimes", "winners"}}
	t.CoDirectors, t.RoundTimes, t.Winners = e.view.CoDirectors, e.view.RoundTimes, e.view.Winners
	t.Messages = e.messages.since(since, "messages", c)
	t.Players = e.players.since(since, "players", c)
	t.Invited = e.invited.since(since, "invited", c)
	t.Pairings = e.pairings.since(since, "pairings", c)
	t.NextPairings = e.nextPairings.since(since, "nextPairings", c)
	t.Byes = e.byes.since(since, "byes", c)
	t.Standings = e.standings.since(since, "standings", c)
	if e.reorderedAt > since {
		c.Order, c.Places = e.order, e.places
	}
	return c
}
