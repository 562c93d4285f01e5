package lobby_test

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// variants returns settings that each differ from the defaults in one option, or in
// as few as it takes. An option that needs no such care gets a value from its type.
func variants(t *testing.T) map[protoreflect.Name]*matchv1.Settings {
	position := &gamev1.Position{
		Board: &gamev1.Board{Rows: []string{".....", ".X...", ".....", "...O.", "....."}}, ToMove: gamev1.Color_COLOR_WHITE,
	}
	all := map[protoreflect.Name]*matchv1.Settings{
		"board_size":      {BoardSize: 7},
		"komi":            {Komi: new(float32(0))},
		"time_control":    {TimeControl: perTurn(time.Hour)},
		"free_handicap":   {FreeHandicap: true, Handicap: 2},
		"start_position":  {StartPosition: position},
		"start_prisoners": {StartPosition: position, StartPrisoners: &gamev1.Prisoners{Black: 7, White: 2}},
		"cpu_level":       {CpuLevel: gamev1.CpuLevel_CPU_LEVEL_EASY},
		"cpu_rank":        {CpuRank: "12k"},
		"cpu_follows":     {CpuFollows: true, Mode: solo},
	}
	fields := (*matchv1.Settings)(nil).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field, s := fields.Get(i), &matchv1.Settings{}
		switch {
		case all[field.Name()] != nil:
			continue
		case field.Kind() == protoreflect.BoolKind:
			s.ProtoReflect().Set(field, protoreflect.ValueOfBool(true))
		case field.Kind() == protoreflect.EnumKind:
			s.ProtoReflect().Set(field, protoreflect.ValueOfEnum(2))
		case field.Kind() == protoreflect.Int32Kind:
			s.ProtoReflect().Set(field, protoreflect.ValueOfInt32(2))
		default:
			t.Fatalf("give the option %s a value in variants", field.Name())
		}
		all[field.Name()] = s
	}
	return all
}

// route is a way to a match. lacks are the options that it is meant not to take.
type route struct {
	lacks []protoreflect.Name
	// start returns the match, and each other message that shows its options.
	start func(l *replica, ann, bo *player, s *matchv1.Settings) []proto.Message
}

func challengeRoute(_ *replica, ann, bo *player, s *matchv1.Settings) []proto.Message {
	c := must.Answer(ann.CreateChallenge(ann.Context(), options.Into(against(bo), s)))(ann).GetChallenge()
	return []proto.Message{must.Answer(bo.AcceptChallenge(ann.Context(), &lobbyv1.AcceptChallengeRequest{Id: c.GetId()}))(ann).GetMatch(), c}
}

func rematchRoute(_ *replica, ann, bo *player, s *matchv1.Settings) []proto.Message {
	request := options.Into(&lobbyv1.CreateMatchRequest{}, s)
	if s.GetMode() == solo {
		first := ann.open(request)
		ann.resign(first)
		return []proto.Message{ann.rematch(first, "").GetMatch()}
	}
	first := ann.start(bo, request)
	ann.resign(first)
	ann.rematch(first, "")
	return []proto.Message{bo.rematch(first, "").GetMatch()}
}

func ticketRoute(l *replica, ann, bo *player, s *matchv1.Settings) []proto.Message {
	id := ann.seek(options.Into(&lobbyv1.CreateTicketRequest{}, s))
	bo.seek(options.Into(&lobbyv1.CreateTicketRequest{}, s))
	must.Answer(0, l.service.PairWaiting(l.Context()))(l)
	return []proto.Message{ann.match(ann.ticket(id).GetMatchId()), ann.ticket(id)}
}

var routes = map[string]route{
	"an open match": {start: func(_ *replica, ann, _ *player, s *matchv1.Settings) []proto.Message {
		return []proto.Message{ann.match(ann.open(options.Into(&lobbyv1.CreateMatchRequest{}, s)))}
	}},
	"an arranged match": {lacks: []protoreflect.Name{"mode", "cpu_follows"}, start: func(l *replica, ann, bo *player, s *matchv1.Settings) []proto.Message {
		request := options.Into(&lobbyv1.ArrangeMatchRequest{BlackId: ann.id, WhiteId: bo.id}, s)
		return []proto.Message{must.Answer(l.operator().ArrangeMatch(l.Context(), request))(l).GetMatch()}
	}},
	"a rematch":   {start: rematchRoute},
	"a challenge": {lacks: []protoreflect.Name{"mode", "cpu_level", "cpu_rank", "cpu_follows"}, start: challengeRoute},
	"a ticket": {start: ticketRoute, lacks: []protoreflect.Name{
		"mode", "cpu_level", "cpu_rank", "cpu_follows",
		"komi", "handicap", "free_handicap", "start_position", "start_prisoners", "on_timeout", "private", "no_pauses", "no_vacation",
	}},
}

func TestNoOptionIsDroppedOnTheWayToAMatch(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.user("ann"), l.user("bo")
		usual := options.From(ann.match(ann.open(&lobbyv1.CreateMatchRequest{}))).ProtoReflect()
		for name, s := range variants(t) {
			field := usual.Descriptor().Fields().ByName(name)
			want := s.ProtoReflect().Get(field)
			if want.Equal(usual.Get(field)) {
				t.Errorf("the variant of %s is its default, and proves nothing", name)
			}
			for way, r := range routes {
				if slices.Contains(r.lacks, name) {
					continue
				}
				for _, shown := range r.start(l, ann, bo, s) {
					if got := options.From(shown).ProtoReflect(); !got.Has(field) || !got.Get(field).Equal(want) {
						t.Errorf("through %s, the %s has %s %v, want %v", way, proto.MessageName(shown).Name(), name, got.Get(field), want)
					}
				}
			}
		}
	})
}
