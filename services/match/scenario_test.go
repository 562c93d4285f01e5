package match_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// TestScenarios runs the games in testdata. Each starts with "== its name", and
// has one step a line. Ann is Black and bo White; time starts at 00:00:00.
//
//	game SETTINGS        ann and bo start a game
//	open SETTINGS        ann opens a match, or starts a solo game
//	arrange ARRANGEMENT  a service makes a game between ann and bo
//	moves E5 pass ...    each is played by the side to move
//	WHO METHOD [JSON]    a call by an account, by "anyone" or by the "lobby"
//	WHO connects         opens an event stream; WHO disconnects closes it
//	bot WHAT ...         see scriptedBot
//	wait 30s             time passes; outage 30s does so with the server stopped
//	skip 720h            a long time passes, as if the server had been up
//	clock stops          the clock service goes away
//	match PATH=VALUE ... checks the match as it stands
//	answer PATH=VALUE    checks the last answer; so do "has TEXT" and "lacks TEXT"
//
// A step that is refused ends in "-> REASON". $WALL stands for the moves that
// put Black on E1 to E9 and White on F1 to F9.
func TestScenarios(t *testing.T) {
	files := must.Get(filepath.Glob("testdata/*.txt"))
	if len(files) == 0 {
		t.Fatal("no scenarios")
	}
	for _, file := range files {
		for _, text := range strings.Split("\n"+string(must.Get(os.ReadFile(file))), "\n== ")[1:] {
			lines := strings.Split(text, "\n")
			t.Run(strings.TrimSuffix(filepath.Base(file), ".txt")+"/"+lines[0], func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) { runScenario(t, lines[1:]) })
			})
		}
	}
}

const wall = "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9"

type scenario struct {
	*rig
	id, inviteCode string
	answer         proto.Message
	streams        map[string]context.CancelFunc
}

func runScenario(t *testing.T, lines []string) {
	s := &scenario{rig: newRig(t), streams: map[string]context.CancelFunc{}}
	for _, line := range lines {
		if line == "" || line[0] == '#' {
			continue
		}
		step, want, _ := strings.Cut(line, " -> ")
		err := s.step(strings.ReplaceAll(strings.ReplaceAll(step, "$WALL", wall), "$CODE", s.inviteCode))
		if got := fault.ReasonOf(err).String(); got != cmp.Or(want, "REASON_UNSPECIFIED") {
			t.Fatalf("%s\ngot %v", line, err)
		}
		synctest.Wait()
	}
	if s.id != "" {
		s.checkReplay(s.id)
	}
}

func (s *scenario) step(step string) error {
	word, rest, _ := strings.Cut(step, " ")
	args := strings.Fields(rest)
	switch word {
	case "game":
		s.id = s.begin(rest)
		s.inviteCode = s.get(s.id).GetYou().GetInviteCode()
	case "open":
		m, err := s.open(rest)
		s.id, s.inviteCode = m.GetId(), m.GetYou().GetInviteCode()
		return err
	case "arrange":
		m, err := s.arrange(rest)
		s.id = m.GetId()
		return err
	case "skip":
		s.skip(must.Get(time.ParseDuration(rest)))
	case "moves":
		s.play(s.id, args...)
	case "bot":
		s.bot.set(args[0], args[1:])
	case "wait":
		time.Sleep(must.Get(time.ParseDuration(rest)))
	case "outage", "clock":
		s.stop()
		if s.noClock = word == "clock"; !s.noClock {
			time.Sleep(must.Get(time.ParseDuration(rest)))
		}
		s.start()
	case "match":
		// This read lets nothing that is due happen, so it shows the clock service's work.
		return expect(must.Get(s.control.BatchGetMatches(s.t.Context(), &matchv1.BatchGetMatchesRequest{Ids: []string{s.id}, AccountId: "ann"})).GetMatches()[0], args)
	case "answer":
		return expect(s.answer, args)
	case "has", "lacks":
		text := string(must.Get(protojson.Marshal(s.answer)))
		if file, ok := s.answer.(*httpbody.HttpBody); ok {
			text = string(file.GetData())
		}
		if strings.Contains(text, rest) != (word == "has") {
			return fmt.Errorf("the answer %s", text)
		}
	default:
		return s.act(word, rest)
	}
	return nil
}

func (s *scenario) act(who, what string) error {
	switch what {
	case "connects":
		ctx, cancel := context.WithCancel(s.t.Context())
		s.streams[who] = cancel
		_, err := must.Get(s.as(who).WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: s.id})).Recv()
		return err
	case "disconnects":
		s.streams[who]()
		return nil
	}
	name, body, _ := strings.Cut(what, " ")
	conn, service := s.connOf(who), matchv1.File_tengen_match_v1_match_service_proto.Services().Get(0)
	if who == "lobby" {
		conn, service = s.peer, matchv1.File_tengen_match_v1_control_service_proto.Services().Get(0)
	}
	method := service.Methods().ByName(protoreflect.Name(name))
	request := must.Get(protoregistry.GlobalTypes.FindMessageByName(method.Input().FullName())).New()
	parse(s.t, body, request.Interface())
	if id := method.Input().Fields().ByName("id"); id != nil && !request.Has(id) {
		request.Set(id, protoreflect.ValueOfString(s.id))
	}
	s.answer = must.Get(protoregistry.GlobalTypes.FindMessageByName(method.Output().FullName())).New().Interface()
	return conn.Invoke(s.t.Context(), fmt.Sprintf("/%s/%s", service.FullName(), name), request.Interface(), s.answer)
}

// expect checks values by their JSON paths. A time is given without its date,
// a list has commas between its items, and "#" is a list's length.
func expect(m proto.Message, checks []string) error {
	var root any
	if err := json.Unmarshal(must.Get(protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(m)), &root); err != nil {
		return err
	}
	for _, check := range checks {
		path, want, _ := strings.Cut(check, "=")
		value := root
		for name := range strings.SplitSeq(path, ".") {
			var found bool
			if value, found = child(value, name); !found {
				return fmt.Errorf("no %s in %v", path, root)
			}
		}
		got := strings.NewReplacer("<nil>", "null", "[", "", "]", "", " ", ",").Replace(fmt.Sprint(value))
		if clock, isTime := strings.CutPrefix(got, "2000-01-01T"); isTime {
			got = strings.TrimSuffix(clock, "Z")
		}
		if got != want {
			return fmt.Errorf("%s=%s", path, got)
		}
	}
	return nil
}

func child(value any, name string) (any, bool) {
	list, isList := value.([]any)
	if isList && name == "#" {
		return len(list), true
	}
	if i, err := strconv.Atoi(name); err == nil && i < len(list) {
		return list[i], true
	}
	object, _ := value.(map[string]any)
	value, found := object[name]
	return value, found
}
