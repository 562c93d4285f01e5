package view_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// privateGame returns a game between ann, who is its host and keeps a detailed
// log, and bo, who has muted her.
func privateGame() *stored.Match {
	position := &stored.Position{Stones: make([]byte, 7), ToMove: game.Black}
	return &stored.Match{
		Id: "id", HostId: "ann", InviteCode: "code", Phase: game.Playing, Start: position, Position: position, Clocks: &stored.Clocks{},
		Options: &matchv1.Settings{BoardSize: 5, Private: true, TimeControl: wire.TimeControl(timecontrol.Control{})},
		Black:   &stored.Seat{Id: "ann", DetailedLog: true}, White: &stored.Seat{Id: "bo", Muted: true},
	}
}

func viewOf(t *testing.T, m *stored.Match, who string) view.Viewer {
	v, err := view.Of(m, who, "code")
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestAHiddenMatchCannotBeToldFromAMissingOne(t *testing.T) {
	_, missing := view.Of(nil, "cy", "")
	for _, code := range []string{"", "cod", "code2"} {
		if _, err := view.Of(privateGame(), "cy", code); fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND || err.Error() != missing.Error() {
			t.Errorf("the code %q gave %v", code, err)
		}
	}
}

func TestEachViewerReadsTheirOwnLogs(t *testing.T) {
	for _, c := range []struct {
		who   string
		phase matchv1.Phase
		want  []game.Log
	}{
		{"ann", game.Playing, []game.Log{game.PublicLog, game.BlackLog}},
		{"bo", game.Playing, []game.Log{game.PublicLog}},
		{"cy", game.Playing, []game.Log{game.PublicLog, game.SpectatorLog}},
		{"bo", game.Finished, []game.Log{game.PublicLog, game.SpectatorLog}},
		{"cy", game.Finished, []game.Log{game.PublicLog, game.SpectatorLog}},
	} {
		m := privateGame()
		m.Phase = c.phase
		if got := viewOf(t, m, c.who).Logs(game.PublicLog, game.BlackLog, game.WhiteLog, game.SpectatorLog); !slices.Equal(got, c.want) {
			t.Errorf("%s in %v reads %v, want %v", c.who, c.phase, got, c.want)
		}
	}
}

func TestOnlyTheHostSeesTheInviteCodeAndOnlyPlayersHaveActions(t *testing.T) {
	you := func(who string) *matchv1.OwnSeat { return viewOf(t, privateGame(), who).Match(time.Now()).GetYou() }
	if ann, bo := you("ann"), you("bo"); ann.GetInviteCode() != "code" || bo.GetInviteCode() != "" || !ann.GetActions().GetMove() || bo.GetActions().GetMove() {
		t.Errorf("ann sees %v, and bo %v", ann, bo)
	}
	if cy := you("cy"); cy != nil {
		t.Errorf("a spectator sees %v", cy)
	}
}

func TestMutedAndBlockedChatIsWithheldInEveryForm(t *testing.T) {
	entry := game.Entry{Seq: 5, Event: &stored.Event{Color: game.Black, Kind: &stored.Event_Chat{Chat: &stored.Chat{Text: "secret"}}}}
	blocker := viewOf(t, privateGame(), "cy")
	blocker.Blocked = map[string]bool{"ann": true}
	for name, c := range map[string]struct {
		v    view.Viewer
		sees bool
	}{
		"the sender": {viewOf(t, privateGame(), "ann"), true}, "a spectator": {viewOf(t, privateGame(), "cy"), true},
		"one who muted": {viewOf(t, privateGame(), "bo"), false}, "one who blocked": {blocker, false},
	} {
		for _, form := range []string{c.v.Event(entry, time.Now()).String(), c.v.LogEntry(entry).String(), c.v.Record([]game.Entry{entry}).String()} {
			if strings.Contains(form, "secret") != c.sees {
				t.Errorf("%s gets %s", name, form)
			}
		}
	}
}

func TestEveryKindOfStoredEventHasAnEventAndALogEntry(t *testing.T) {
	v, kinds := viewOf(t, privateGame(), "ann"), (&stored.Event{}).ProtoReflect().Descriptor().Oneofs().ByName("kind").Fields()
	for i := range kinds.Len() {
		e, kind := &stored.Event{Color: game.Black}, kinds.Get(i)
		switch {
		case kind.Name() == "undone":
			e.Kind = &stored.Event_Undone{Undone: privateGame().GetStart()}
		case kind.Kind() == protoreflect.MessageKind:
			e.ProtoReflect().Mutable(kind)
		default:
			e.ProtoReflect().Set(kind, kind.Default())
		}
		if entry := (game.Entry{Seq: 1, Event: e}); v.Event(entry, time.Now()).GetKind() == nil || v.LogEntry(entry).GetKind() == "unknown" {
			t.Errorf("%s is not shown", kind.Name())
		}
	}
}

func TestEveryOptionIsAFieldOfTheMatch(t *testing.T) {
	options, match := (&matchv1.Settings{}).ProtoReflect().Descriptor().Fields(), (&matchv1.Match{}).ProtoReflect().Descriptor().Fields()
	for i := range options.Len() {
		if option := options.Get(i); match.ByName(option.Name()) == nil || match.ByName(option.Name()).Kind() != option.Kind() {
			t.Errorf("a match does not show its %s", option.Name())
		}
	}
}
