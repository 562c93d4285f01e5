package catalogue

import (
	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/words"
)

func choices(language words.Language) (all []*lobbyv1.GameOption) {
	ticket := (*lobbyv1.CreateTicketRequest)(nil).ProtoReflect().Descriptor().Fields()
	for _, choice := range options.Choices() {
		all = append(all, &lobbyv1.GameOption{
			Id: choice.Field.JSONName(), Name: sayText(language, choice.Name), Description: sayText(language, choice.Description),
			DefaultValue: choice.Default, Values: values(language, choice), QuickMatch: ticket.ByName(choice.Field.Name()) != nil,
		})
	}
	return all
}

func sayText(language words.Language, text options.Text) string {
	return language.SayOr(&words.Message{ID: text.ID}, text.English)
}

func values(language words.Language, choice options.Choice) (all []*lobbyv1.OptionValue) {
	if choice.Field.Enum() == gamev1.Rules(0).Descriptor() {
		for _, set := range ruleset.All() {
			name := words.New("catalogue.ruleSetWithKomi", "{term .rules} (komi {.komi})", "rules", wire.Rules(set), "komi", set.Komi)
			all = append(all, &lobbyv1.OptionValue{Value: wire.Rules(set).String(), Name: language.Say(name)})
		}
	}
	for _, listed := range choice.Values {
		all = append(all, &lobbyv1.OptionValue{Value: listed.Value, Name: sayText(language, listed.Name)})
	}
	if choice.Field.Name() == "cpu_rank" {
		all = append(all, cpuRanks(language)...)
	}
	return all
}

func cpuRanks(language words.Language) (all []*lobbyv1.OptionValue) {
	for rank := cpurank.Weakest; rank <= cpurank.Strongest; rank++ {
		var level string
		if cpurank.OfLevel(rank.Level()) == rank {
			level = rank.Level().String()
		}
		name := words.New("catalogue.cpuRank", "{rank .rank}{if .level} ({term .level}){end}", "rank", rank, "level", level)
		all = append(all, &lobbyv1.OptionValue{Value: rank.String(), Name: language.Say(name)})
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

func ruleSets(language words.Language) (all []*lobbyv1.RuleSet) {
	for _, set := range ruleset.All() {
		name := words.New("catalogue.ruleSet", "{term .rules}", "rules", wire.Rules(set))
		all = append(all, &lobbyv1.RuleSet{
			Rules: wire.Rules(set), Name: language.Say(name), Komi: float32(set.Komi), HandicapKomi: float32(set.HandicapKomi),
			KoRule: wire.KoRule(set.Ko), Territory: set.Territory, Suicide: set.Suicide,
		})
	}
	return all
}

// boardSizes says what the rules and match services take. A test holds it to them.
func boardSizes() (all []*lobbyv1.BoardSize) {
	const smallest = 5
	for size := smallest; size <= goban.MaxSize; size++ {
		all = append(all, &lobbyv1.BoardSize{
			Size: int32(size), MaxHandicap: int32(options.MostStones(size)), MaxFreeHandicap: int32(min(options.MostHandicap, size*size/4)),
			Ratable: size == 9 || size == 13 || size == 19,
		})
	}
	return all
}
