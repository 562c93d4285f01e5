package options

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Choice is an option that lobby_service.proto marks for the catalogue.
type Choice struct {
	Field             protoreflect.FieldDescriptor
	Name, Description Text
	Default           string
	Values            []ChoiceValue
	order             int32
}

// ChoiceValue is one of the values that a choice lists.
type ChoiceValue struct {
	Value string
	Name  Text
}

// Text is English from the proto, and the id of its message. The id is empty for a text
// with no letters, such as "9×9", which needs no translation.
type Text struct{ ID, English string }

// Choices returns the catalogue's options in its order.
func Choices() (all []Choice) {
	fields := (*lobbyv1.CreateMatchRequest)(nil).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		marked := proto.GetExtension(field.Options(), lobbyv1.E_Choice).(*lobbyv1.Choice)
		if marked == nil {
			continue
		}
		text := func(part, english string) Text {
			if !strings.ContainsFunc(english, unicode.IsLetter) {
				return Text{English: english}
			}
			return Text{"option." + field.JSONName() + "." + part, english}
		}
		choice := Choice{
			Field: field, Name: text("name", marked.GetName()), Description: text("description", marked.GetDescription()),
			Default: marked.GetDefaultValue(), order: marked.GetOrder(),
		}
		for _, listed := range marked.GetValues() {
			value, name, _ := strings.Cut(listed, "=")
			choice.Values = append(choice.Values, ChoiceValue{value, text("value."+cmp.Or(value, "none"), name)})
		}
		all = append(all, choice)
	}
	slices.SortStableFunc(all, func(a, b Choice) int { return cmp.Compare(a.order, b.order) })
	return all
}
