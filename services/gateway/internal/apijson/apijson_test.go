package apijson

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/api/policy"
	_ "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1" // for its messages
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	_ "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"  // for its messages
	_ "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1" // for its messages
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	_ "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"      // for its messages
	_ "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"      // for its messages
	_ "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1" // for its messages
)

// filler sets fields at random, now and then to a value that is awkward to write.
type filler struct{ *rand.Rand }

// pick returns a usual value, or seldom a rare one, which hides all else in its message.
func pick[T any](f filler, usual []T, rare ...T) T {
	if len(rare) > 0 && f.IntN(100) == 0 {
		usual = rare
	}
	return usual[f.IntN(len(usual))]
}

func (f filler) fill(m protoreflect.Message, depth int) {
	nanos := pick(f, []int32{0, 1, 1000, 120_000_000, 100_200_000, 999_999_999}, -5, 1e9)
	switch m := m.Interface().(type) {
	case *timestamppb.Timestamp:
		m.Seconds, m.Nanos = pick(f, []int64{0, -1e9, 1_800_000_000}, 1<<60), nanos
		return
	case *durationpb.Duration:
		m.Seconds, m.Nanos = pick(f, []int64{0, 300, 1000}, -1, 1<<60), nanos
		return
	}
	for i := range m.Descriptor().Fields().Len() {
		switch field := m.Descriptor().Fields().Get(i); {
		case f.IntN(depth+2) > 1, field.Message() != nil && field.Message().FullName() == "google.protobuf.Any":
		case field.IsMap():
			entries := m.Mutable(field).Map()
			entries.Set(f.value(field.MapKey(), protoreflect.Value{}, depth).MapKey(), f.value(field.MapValue(), entries.NewValue(), depth))
		case field.IsList():
			for list := m.Mutable(field).List(); f.IntN(2) == 0; {
				list.Append(f.value(field, list.NewElement(), depth))
			}
		default:
			m.Set(field, f.value(field, m.NewField(field), depth))
		}
	}
}

func (f filler) value(field protoreflect.FieldDescriptor, empty protoreflect.Value, depth int) protoreflect.Value {
	text := pick(f, []string{"", "D4", `"\{[`, "\x00\x1f\n\r\t\x7f", "<é>\u2028碁\uFFFD"}, "\xff")
	number := pick(f, []float64{0, 6.5, -0.1, 1e-9, 3e30}, math.NaN(), math.Inf(-1))
	whole := pick(f, []int32{0, 7, -1, math.MaxInt32})
	switch field.Kind() {
	case protoreflect.MessageKind:
		f.fill(empty.Message(), depth+1)
		return empty
	case protoreflect.EnumKind:
		values := field.Enum().Values()
		return protoreflect.ValueOf(pick(f, []protoreflect.EnumNumber{values.Get(f.IntN(values.Len())).Number()}, 9999))
	default:
		return protoreflect.ValueOf(map[protoreflect.Kind]any{
			protoreflect.StringKind: text, protoreflect.BytesKind: []byte(text), protoreflect.BoolKind: whole > 0,
			protoreflect.Int32Kind: whole, protoreflect.Sint32Kind: whole, protoreflect.Uint32Kind: uint32(whole),
			protoreflect.Int64Kind: int64(whole) << 30, protoreflect.Uint64Kind: uint64(whole), protoreflect.Fixed64Kind: uint64(whole),
			protoreflect.FloatKind: float32(number), protoreflect.DoubleKind: number,
		}[field.Kind()])
	}
}

func TestEveryAnswerIsWrittenAsProtojsonWould(t *testing.T) {
	f, written, total := filler{rand.New(rand.NewPCG(1, 2))}, 0, 0
	for _, method := range policy.Methods() {
		for range 15 {
			m := must.Get(protoregistry.GlobalTypes.FindMessageByName(method.Output().FullName())).New()
			f.fill(m, 0)
			got, err := Marshal(m.Interface())
			want, wantErr := reference.Marshal(m.Interface())
			var a, z any
			if err == nil && wantErr == nil {
				must.Succeed(t, json.Unmarshal(got, &a))
				must.Succeed(t, json.Unmarshal(want, &z))
			}
			if (err == nil) != (wantErr == nil) || !reflect.DeepEqual(a, z) || bytes.ContainsAny(got, "\r\n") {
				t.Fatalf("%s: got %s (%v), want %s (%v)", method.Output().FullName(), got, err, want, wantErr)
			}
			var w writer
			if w.message(layoutOf(m.Descriptor()), m); !w.unusual {
				written++
			}
			total++
		}
	}
	if written < total*3/4 {
		t.Errorf("only %d of %d messages were written without falling back on protojson", written, total)
	}
}

func BenchmarkMoveEvent(b *testing.B) {
	now, left := timestamppb.Now(), &clockv1.TimeLeft{Main: durationpb.New(90 * time.Second)}
	event := &matchv1.Event{
		Seq: 9, Time: now, Actions: &matchv1.Actions{Move: true}, Kind: &matchv1.Event_Move{Move: &matchv1.MovePlayed{Point: "D4"}},
		Clock: &matchv1.Clock{Black: left, White: left, ServerTime: now, Deadline: now, StartTime: now},
	}
	for name, marshal := range map[string]func(proto.Message) ([]byte, error){"apijson": Marshal, "protojson": reference.Marshal} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must.Get(marshal(event))
			}
		})
	}
}
