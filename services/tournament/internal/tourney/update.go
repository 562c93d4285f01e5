package tourney

import (
	"cmp"
	"iter"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/options"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/pkg/words"
)

type creation = tournamentv1.CreateTournamentRequest

// The fields that can change after the start, by their JSON names.
var (
	textFields = []string{"name", "description", "location"}
	timeFields = []string{"schedule", "roundInterval", "roundBreak", "manualRounds", "startWindow", "remindBefore"}
)

// Update changes what the tournament was made with. by is the caller's account, if they have one.
func (t *Tournament) Update(req *tournamentv1.UpdateTournamentRequest, by string) error {
	before, past, times := t.asCreated(), t.pastSchedule(), t.roundTimes()
	wanted, err := merged(before, req)
	if err != nil {
		return err
	}
	if t.State == Running {
		wanted.Rounds = cmp.Or(wanted.Rounds, t.RoundCount)
		if slices.ContainsFunc(differences(before, wanted), func(field string) bool { return field == "schedule" || field == "roundInterval" }) {
			wanted.Schedule = append(past, wanted.Schedule[min(len(past), len(wanted.Schedule)):]...)
		}
	}
	t.adopt(wanted)
	changed := differences(before, t.asCreated())
	if len(changed) == 0 {
		return nil
	}
	if err := t.checkUpdate(changed, append(times, before.Schedule...)); err != nil {
		return err
	}
	if slices.ContainsFunc(changed, isText) && by != "" && by != t.DirectorId && !slices.Contains(t.Editors, by) {
		t.Editors = append(t.Editors, by)
	}
	if slices.ContainsFunc(changed, isTerm) {
		t.extendWindow()
		t.retractStaleReminders()
		t.warnDirectors()
		t.tellPlayers(changedItem, &item{
			Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CHANGED, Round: int32(t.begun() + 1), StartTime: timestamp(t.nextRoundTime()),
		})
	}
	t.emit(feedtype.TournamentUpdated, 0, "")
	return nil
}

func isText(field string) bool { return slices.Contains(textFields, field) }
func isTerm(field string) bool { return !isText(field) }

// checkUpdate checks a tournament whose fields have changed, given its rounds' old times.
func (t *Tournament) checkUpdate(changed []string, times []*timestamppb.Timestamp) error {
	if t.TextLocked && slices.ContainsFunc(changed, isText) {
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.textLocked", "A moderator erased this tournament's texts, so they cannot be written again.")
	}
	switch {
	case t.State == Open:
		return cmp.Or(t.checkTerms(), t.checkBacklog())
	case t.State == Finished && !slices.ContainsFunc(changed, isTerm):
		// A director first reads them in the exports.
		return cmp.Or(t.checkTexts(), t.checkBacklog())
	case t.Over():
		return t.checkNotOver()
	}
	for _, field := range changed {
		if !isText(field) && !slices.Contains(timeFields, field) {
			return fault.OfFields(apiv1.Reason_WRONG_STATE,
				fault.Field{Path: field, Wording: words.New("tournament.fixedAtStart", "cannot change once the tournament has started")})
		}
	}
	return cmp.Or(t.checkTexts(), t.checkOptions(), t.checkTimes(), t.checkSchedule(times), t.checkBacklog())
}

// asCreated returns the request that would make the tournament as it is now. It leaves out
// what is the system's default, so that another system brings its own.
func (t *Tournament) asCreated() *creation {
	req := options.Into(&creation{Name: t.Name, Description: t.Description, Location: t.Location, System: t.System, Rounds: t.RoundCount}, t.Options)
	terms, usual := t.Terms.ProtoReflect(), termsOf(&creation{System: t.System, DoubleRoundRobin: t.Terms.DoubleRoundRobin}).ProtoReflect()
	for field := range fieldsOf(t.Terms) {
		if differ(terms, usual, field) {
			req.ProtoReflect().Set(req.ProtoReflect().Descriptor().Fields().ByName(field.Name()), terms.Get(field))
		}
	}
	req.DoubleRoundRobin = t.Terms.DoubleRoundRobin
	return req
}

// merged returns a copy of a creation with the changes of an update, whose fields have the same names.
func merged(before *creation, req *tournamentv1.UpdateTournamentRequest) (*creation, error) {
	after := proto.CloneOf(before)
	if req.System != nil && req.GetSystem() != before.System {
		dropSystem(after, tournament.System(req.GetSystem()))
	}
	message := after.ProtoReflect()
	for _, name := range req.Clear {
		field := message.Descriptor().Fields().ByJSONName(name)
		if field == nil {
			return nil, fault.BadField("clear", "tournament.noSuchField", "has {quote .field}, which is not a field of a tournament", "field", name)
		}
		message.Clear(field)
	}
	for field, value := range req.ProtoReflect().Range {
		if twin := message.Descriptor().Fields().ByName(field.Name()); twin != nil {
			message.Set(twin, value)
		}
	}
	after.RequestId = ""
	return after, nil
}

// dropSystem resets the terms that have no meaning in a new system.
func dropSystem(req *creation, system tournament.System) {
	req.Bar, req.Floor, req.DoubleRoundRobin = "", "", false
	if req.HandicapRule != nil {
		req.HandicapRule.ByScore = false
	}
	if !system.ByScore() {
		req.Rounds = 0
	}
}

// differences returns the JSON names of the fields in which two creations differ.
func differences(a, b *creation) (names []string) {
	for field := range fieldsOf(a) {
		if differ(a.ProtoReflect(), b.ProtoReflect(), field) {
			names = append(names, field.JSONName())
		}
	}
	return names
}

// differ tells a duration of zero from none.
func differ(a, b protoreflect.Message, field protoreflect.FieldDescriptor) bool {
	return a.Has(field) != b.Has(field) || !a.Get(field).Equal(b.Get(field))
}

func fieldsOf(m proto.Message) iter.Seq[protoreflect.FieldDescriptor] {
	return func(yield func(protoreflect.FieldDescriptor) bool) {
		fields := m.ProtoReflect().Descriptor().Fields()
		for i := range fields.Len() {
			if !yield(fields.Get(i)) {
				return
			}
		}
	}
}
