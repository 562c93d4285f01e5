package account

import (
	"context"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

// mention is a message that has an account's id and a field for its name, which the
// option `name_of` marks. A field `guest` beside them is filled in too.
type mention struct {
	message protoreflect.Message
	*layout
}

func (m mention) accountID() string { return m.message.Get(m.id).String() }

func (m mention) shows(l Label) bool {
	return m.message.Get(m.name).String() == l.Name && (m.guest == nil || l.Deleted || m.message.Get(m.guest).Bool() == l.Guest)
}

func (m mention) show(l Label) {
	m.message.Set(m.name, protoreflect.ValueOfString(l.Name))
	if m.guest != nil && !l.Deleted {
		m.message.Set(m.guest, protoreflect.ValueOfBool(l.Guest))
	}
}

// Fill gives each account that a message mentions its present name.
func (n *Names) Fill(ctx context.Context, message proto.Message) error {
	mentions, labels, err := n.lookUp(ctx, message)
	for _, m := range mentions {
		if label := labels[m.accountID()]; !m.shows(label) {
			m.show(label)
		}
	}
	return err
}

// Filled is [Names.Fill] for a message that others may be reading. It returns a copy,
// unless the message has the present names already.
func (n *Names) Filled(ctx context.Context, message proto.Message) (proto.Message, error) {
	mentions, labels, err := n.lookUp(ctx, message)
	for _, m := range mentions {
		if !m.shows(labels[m.accountID()]) {
			message = proto.Clone(message)
			return message, n.Fill(ctx, message)
		}
	}
	return message, err
}

func (n *Names) lookUp(ctx context.Context, message proto.Message) ([]mention, map[string]Label, error) {
	mentions := mentionsIn(nil, message.ProtoReflect())
	if len(mentions) == 0 {
		return nil, nil, nil
	}
	labels, err := n.Of(ctx, idsOf(mentions)...)
	if err != nil {
		return nil, nil, err
	}
	return mentions, labels, nil
}

// Mentioned returns the ids of the accounts whose names a message has fields for.
func Mentioned(message proto.Message) []string { return idsOf(mentionsIn(nil, message.ProtoReflect())) }

func idsOf(mentions []mention) []string {
	ids := make([]string, len(mentions))
	for i, m := range mentions {
		ids[i] = m.accountID()
	}
	return ids
}

// StripNames takes accounts' names out of a message that is about to be stored.
func StripNames(message proto.Message) {
	for _, m := range mentionsIn(nil, message.ProtoReflect()) {
		m.message.Clear(m.name)
	}
}

func mentionsIn(found []mention, message protoreflect.Message) []mention {
	l := layoutOf(message.Descriptor())
	if l.name != nil && message.Has(l.id) && !IsStandIn(message.Get(l.id).String()) {
		found = append(found, mention{message, l})
	}
	for _, field := range l.below {
		switch {
		case !message.Has(field):
		case field.IsList():
			list := message.Get(field).List()
			for i := range list.Len() {
				found = mentionsIn(found, list.Get(i).Message())
			}
		default:
			found = mentionsIn(found, message.Get(field).Message())
		}
	}
	return found
}

// layout says where a type of message may mention an account.
type layout struct {
	id, name, guest protoreflect.FieldDescriptor
	// below are the fields that lead to further mentions.
	below []protoreflect.FieldDescriptor
}

var layouts sync.Map

func layoutOf(message protoreflect.MessageDescriptor) *layout {
	if known, ok := layouts.Load(message); ok {
		return known.(*layout)
	}
	l, fields := &layout{}, message.Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if id := idField(field); id != "" {
			l.id, l.name, l.guest = fields.ByName(id), field, fields.ByName("guest")
		} else if leadsToName(field, map[protoreflect.Descriptor]bool{}) {
			l.below = append(l.below, field)
		}
	}
	layouts.Store(message, l)
	return l
}

func idField(name protoreflect.FieldDescriptor) protoreflect.Name {
	return protoreflect.Name(proto.GetExtension(name.Options(), apiv1.E_NameOf).(string))
}

// leadsToName does not look into maps, since none holds a mention.
func leadsToName(field protoreflect.FieldDescriptor, seen map[protoreflect.Descriptor]bool) bool {
	message := field.Message()
	if message == nil || field.IsMap() || seen[message] {
		return idField(field) != ""
	}
	seen[message] = true
	for i := range message.Fields().Len() {
		if leadsToName(message.Fields().Get(i), seen) {
			return true
		}
	}
	return false
}
