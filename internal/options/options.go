// Package options copies a match's options between [matchv1.Settings], the one
// form that they have inside the server, and the API's messages that have them as
// flat fields. Fields are paired by name, so a new option needs no code here.
package options

import (
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// From returns the options that a message has. It shares memory with the message.
// A plain field always counts as set, so a match's komi of 0 stays 0.
func From(flat proto.Message) *matchv1.Settings {
	settings := &matchv1.Settings{}
	from, to := flat.ProtoReflect(), settings.ProtoReflect()
	for _, p := range pairsOf(from.Descriptor()) {
		if from.Has(p.flat) || !p.flat.HasPresence() {
			to.Set(p.option, from.Get(p.flat))
		}
	}
	return settings
}

// Into sets each field of a message that has the name of an option, and returns
// the message. It then shares memory with the settings.
func Into[M proto.Message](flat M, settings *matchv1.Settings) M {
	from, to := settings.ProtoReflect(), flat.ProtoReflect()
	for _, p := range pairsOf(to.Descriptor()) {
		if from.Has(p.option) {
			to.Set(p.flat, from.Get(p.option))
		}
	}
	return flat
}

type pair struct{ option, flat protoreflect.FieldDescriptor }

var pairsByMessage sync.Map

func pairsOf(flat protoreflect.MessageDescriptor) []pair {
	if known, ok := pairsByMessage.Load(flat); ok {
		return known.([]pair)
	}
	var pairs []pair
	fields := (*matchv1.Settings)(nil).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		if twin := flat.Fields().ByName(fields.Get(i).Name()); twin != nil {
			pairs = append(pairs, pair{fields.Get(i), twin})
		}
	}
	pairsByMessage.Store(flat, pairs)
	return pairs
}
