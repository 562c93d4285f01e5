package catalogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/terms"
)

// choices returns the options that lobby_service.proto marks for the catalogue.
func choices() []*lobbyv1.GameOption {
	var all []*lobbyv1.GameOption
	order := map[*lobbyv1.GameOption]int32{}
	fields := (*lobbyv1.CreateMatchRequest)(nil).ProtoReflect().Descriptor().Fields()
	ticket := (*lobbyv1.CreateTicketRequest)(nil).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		choice := proto.GetExtension(field.Options(), lobbyv1.E_Choice).(*lobbyv1.Choice)
		if choice == nil {
			continue
		}
		option := &lobbyv1.GameOption{
			Id: field.JSONName(), Name: choice.GetName(), Description: choice.GetDescription(), DefaultValue: choice.GetDefaultValue(),
			Values: values(field, choice), QuickMatch: ticket.ByName(field.Name()) != nil,
		}
		all, order[option] = append(all, option), choice.GetOrder()
	}
	slices.SortStableFunc(all, func(a, b *lobbyv1.GameOption) int { return cmp.Compare(order[a], order[b]) })
	return all
}

func values(field protoreflect.FieldDescriptor, choice *lobbyv1.Choice) []*lobbyv1.OptionValue {
	var all []*lobbyv1.OptionValue
	if field.Enum() == gamev1.Rules(0).Descriptor() {
		for _, set := range ruleset.All() {
			all = append(all, &lobbyv1.OptionValue{Value: wire.Rules(set).String(), Name: fmt.Sprintf("%s (komi %g)", set.Name, set.Komi)})
		}
	}
	for _, text := range choice.GetValues() {
		value, name, _ := strings.Cut(text, "=")
		all = append(all, &lobbyv1.OptionValue{Value: value, Name: name})
	}
	if field.Name() == "cpu_rank" {
		all = append(all, cpuRanks()...)
	}
	return all
}

func cpuRanks() (all []*lobbyv1.OptionValue) {
	levels := map[cpurank.Rank]string{cpurank.Easy: " (Easy)", cpurank.Medium: " (Medium)", cpurank.Hard: " (Hard)"}
	for rank := cpurank.Weakest; rank <= cpurank.Strongest; rank++ {
		all = append(all, &lobbyv1.OptionValue{Value: rank.String(), Name: rank.String() + levels[rank]})
	}
	return all
}

// defaults returns a mode's defaults. The modes differ only in the host's colour.
func defaults(choices []*lobbyv1.GameOption, color lobbyv1.Color) map[string]string {
	byID := map[string]string{}
	for _, o := range choices {
		byID[o.GetId()] = o.GetDefaultValue()
	}
	byID["color"] = color.String()
	return byID
}

func ruleSets() (all []*lobbyv1.RuleSet) {
	for _, set := range ruleset.All() {
		all = append(all, &lobbyv1.RuleSet{
			Rules: wire.Rules(set), Name: set.Name, Komi: float32(set.Komi), HandicapKomi: float32(set.HandicapKomi),
			KoRule: wire.KoRule(set.Ko), Territory: set.Territory, Suicide: set.Suicide,
		})
	}
	return all
}

// boardSizes says what the rules and match services take. A test holds it to them.
func boardSizes() (all []*lobbyv1.BoardSize) {
	const smallest, mostStones = 5, 9
	for size := smallest; size <= goban.MaxSize; size++ {
		all = append(all, &lobbyv1.BoardSize{
			Size: int32(size), MaxHandicap: int32(terms.MostStones(size)), MaxFreeHandicap: int32(min(mostStones, size*size/4)),
			Ratable: size == 9 || size == 13 || size == 19,
		})
	}
	return all
}
