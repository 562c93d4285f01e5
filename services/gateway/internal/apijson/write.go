package apijson

import (
	"bytes"
	"encoding/base64"
	"math"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"
)

type writer struct {
	out []byte
	// unusual is set on a value that protojson spells in a special way or refuses, such
	// as NaN or text that is not UTF-8. It then gets the whole message.
	unusual bool
	// large is set while the writer has a place in largeWriters.
	large bool
}

func (w *writer) raw(text string) { w.out = append(w.out, text...) }

// separate writes a comma, unless this is the first item of an object or a list.
func (w *writer) separate() {
	if last := w.out[len(w.out)-1]; last != '{' && last != '[' {
		w.raw(",")
	}
}

func (w *writer) message(l *layout, m protoreflect.Message) {
	if l.delegated {
		w.delegate(m)
		return
	}
	w.raw("{")
	for _, s := range l.slots {
		f := s.field
		if s.oneof != nil {
			chosen := m.WhichOneof(s.oneof)
			if chosen == nil {
				continue
			}
			f = s.members[chosen.Number()]
		}
		w.separate()
		w.raw(f.key)
		switch value := m.Get(f.FieldDescriptor); {
		case f.list:
			w.list(f, value.List())
		case f.textMap:
			w.textMap(value.Map())
		case f.kind == protoreflect.MessageKind && s.oneof == nil && !value.Message().IsValid():
			w.raw("null")
		default:
			w.value(f, value)
		}
	}
	w.raw("}")
}

func (w *writer) list(f *field, list protoreflect.List) {
	w.raw("[")
	for i := range list.Len() {
		w.pace()
		w.separate()
		w.value(f, list.Get(i))
	}
	w.raw("]")
}

func (w *writer) textMap(entries protoreflect.Map) {
	keys := make([]string, 0, entries.Len())
	for key := range entries.Range {
		keys = append(keys, key.String())
	}
	slices.Sort(keys)
	w.raw("{")
	for _, key := range keys {
		w.separate()
		w.text(key)
		w.raw(":")
		w.text(entries.Get(protoreflect.ValueOfString(key).MapKey()).String())
	}
	w.raw("}")
}

func (w *writer) value(f *field, v protoreflect.Value) {
	switch f.kind {
	case protoreflect.MessageKind:
		w.message(f.layout(), v.Message())
	case protoreflect.StringKind:
		w.text(v.String())
	case protoreflect.BoolKind:
		w.out = strconv.AppendBool(w.out, v.Bool())
	case protoreflect.Int32Kind, protoreflect.Sint32Kind:
		w.out = strconv.AppendInt(w.out, v.Int(), 10)
	case protoreflect.Uint32Kind:
		w.out = strconv.AppendUint(w.out, v.Uint(), 10)
	case protoreflect.Int64Kind, protoreflect.Uint64Kind:
		w.text(v.String())
	case protoreflect.FloatKind:
		w.float(v.Float(), 32)
	case protoreflect.DoubleKind:
		w.float(v.Float(), 64)
	case protoreflect.BytesKind:
		w.text(base64.StdEncoding.EncodeToString(v.Bytes()))
	case protoreflect.EnumKind:
		if known := f.Enum().Values().ByNumber(v.Enum()); known != nil {
			w.text(string(known.Name()))
		} else {
			w.unusual = true
		}
	default:
		w.unusual = true
	}
}

func (w *writer) float(f float64, bits int) {
	w.unusual = w.unusual || math.IsNaN(f) || math.IsInf(f, 0)
	w.out = strconv.AppendFloat(w.out, f, 'f', -1, bits)
}

func (w *writer) text(s string) {
	const hex = "0123456789abcdef"
	w.unusual = w.unusual || !utf8.ValidString(s)
	out := append(w.out, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, '\\', 'n')
		case c < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		default:
			out = append(out, c)
		}
	}
	w.out = append(out, '"')
}

// delegate has protojson write a message, unless it is an ordinary time.
func (w *writer) delegate(m protoreflect.Message) {
	if t, ok := m.Interface().(*timestamppb.Timestamp); ok && t.IsValid() {
		w.out = time.Unix(t.GetSeconds(), 0).UTC().AppendFormat(append(w.out, '"'), time.RFC3339)
		w.out = bytes.TrimSuffix(w.out, []byte("Z"))
		w.fraction(t.GetNanos(), `Z"`)
	} else if d, ok := m.Interface().(*durationpb.Duration); ok && d.IsValid() && d.GetSeconds() >= 0 && d.GetNanos() >= 0 {
		w.out = strconv.AppendInt(append(w.out, '"'), d.GetSeconds(), 10)
		w.fraction(d.GetNanos(), `s"`)
	} else if out, err := reference.MarshalAppend(w.out, m.Interface()); err == nil {
		w.out = out
	} else {
		w.unusual = true
	}
}

// fraction writes a part of a second in 0, 3, 6 or 9 digits, and then the suffix.
func (w *writer) fraction(nanos int32, suffix string) {
	if nanos != 0 {
		point := len(w.out)
		// The added second keeps the leading zeros, and its digit becomes the point.
		w.out = strconv.AppendInt(w.out, int64(time.Second)+int64(nanos), 10)
		w.out[point] = '.'
		for range 2 {
			w.out = bytes.TrimSuffix(w.out, []byte("000"))
		}
	}
	w.raw(suffix)
}
