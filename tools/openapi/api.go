package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
)

// An api is the part of the protos that REST reaches.
type api struct {
	files  *protoregistry.Files
	routes []route
	// The messages that the server sends and receives, and the enums in them.
	sent, received map[protoreflect.FullName]protoreflect.MessageDescriptor
	enums          map[protoreflect.FullName]protoreflect.EnumDescriptor
}

const errorResponse = "tengen.api.v1.ErrorResponse"

func load(descriptors []byte) (*api, error) {
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(descriptors, &set); err != nil {
		return nil, fmt.Errorf("reading descriptors: %w", err)
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		return nil, fmt.Errorf("reading descriptors: %w", err)
	}
	a := &api{
		files:    files,
		sent:     map[protoreflect.FullName]protoreflect.MessageDescriptor{},
		received: map[protoreflect.FullName]protoreflect.MessageDescriptor{},
		enums:    map[protoreflect.FullName]protoreflect.EnumDescriptor{},
	}
	if a.routes, err = findRoutes(files); err != nil {
		return nil, err
	}
	failure, err := a.message(errorResponse)
	if err != nil {
		return nil, err
	}
	a.reach(a.sent, failure)
	for _, r := range a.routes {
		a.reach(a.sent, r.Output())
		a.reach(a.received, r.Input())
	}
	return a, errors.Join(a.checkNames(), a.checkAlwaysSet())
}

func (a *api) message(name protoreflect.FullName) (protoreflect.MessageDescriptor, error) {
	found, _ := a.files.FindDescriptorByName(name)
	message, ok := found.(protoreflect.MessageDescriptor)
	if !ok {
		return nil, fmt.Errorf("the protos have no message %s", name)
	}
	return message, nil
}

func (a *api) reach(seen map[protoreflect.FullName]protoreflect.MessageDescriptor, m protoreflect.MessageDescriptor) {
	if seen[m.FullName()] != nil || isBuiltIn(m) {
		return
	}
	seen[m.FullName()] = m
	for _, f := range fields(m) {
		if f.IsMap() {
			f = f.MapValue()
		}
		if f.Enum() != nil {
			a.enums[f.Enum().FullName()] = f.Enum()
		}
		if f.Message() != nil {
			a.reach(seen, f.Message())
		}
	}
}

// renamed has the types whose own name another package, or TypeScript, uses.
var renamed = map[protoreflect.FullName]string{
	"tengen.lobby.v1.Color":  "ColorChoice",
	"tengen.rules.v1.Record": "GameRecord",
}

func shortName(name protoreflect.FullName) string {
	return cmp.Or(renamed[name], string(name.Name()))
}

// checkNames makes sure that types can go without their package names.
func (a *api) checkNames() error {
	owners := map[string]protoreflect.FullName{}
	var all []protoreflect.FullName
	for _, m := range slices.Concat(sorted(a.sent), sorted(a.received)) {
		all = append(all, m.FullName())
	}
	for name := range a.enums {
		all = append(all, name)
	}
	for _, name := range all {
		if other, taken := owners[shortName(name)]; taken && other != name {
			return fmt.Errorf("%s and %s would share a name in the REST API; add one to renamed", other, name)
		}
		owners[shortName(name)] = name
	}
	return nil
}

// A direction says who writes a message. The server writes out every field,
// and a caller may leave most out, so one message can have two shapes.
type direction bool

const (
	fromServer direction = true
	fromCaller direction = false
)

func (a *api) typeName(m protoreflect.MessageDescriptor, d direction) string {
	if d == fromCaller && a.sent[m.FullName()] != nil {
		return shortName(m.FullName()) + "Input"
	}
	return shortName(m.FullName())
}

func isBuiltIn(m protoreflect.MessageDescriptor) bool {
	return strings.HasPrefix(string(m.FullName()), "google.")
}

func isFile(m protoreflect.MessageDescriptor) bool {
	return m != nil && m.FullName() == "google.api.HttpBody"
}

// fields leaves out the one field that never passes a gateway.
func fields(m protoreflect.MessageDescriptor) []protoreflect.FieldDescriptor {
	return slices.DeleteFunc(list(m.Fields()), func(f protoreflect.FieldDescriptor) bool {
		return f.FullName() == "tengen.match.v1.Event.hand_over"
	})
}

func list[T any](items interface {
	Len() int
	Get(int) T
},
) []T {
	all := make([]T, items.Len())
	for i := range all {
		all[i] = items.Get(i)
	}
	return all
}

func sorted[D protoreflect.Descriptor](set map[protoreflect.FullName]D) []D {
	all := make([]D, 0, len(set))
	for _, d := range set {
		all = append(all, d)
	}
	slices.SortFunc(all, func(x, y D) int { return cmp.Compare(shortName(x.FullName()), shortName(y.FullName())) })
	return all
}

// comment returns the comment above d, with each paragraph on one line.
func comment(d protoreflect.Descriptor) string {
	paragraphs := strings.Split(d.ParentFile().SourceLocations().ByDescriptor(d).LeadingComments, "\n\n")
	for i, p := range paragraphs {
		paragraphs[i] = strings.Join(strings.Fields(p), " ")
	}
	return strings.Join(paragraphs, "\n\n")
}
