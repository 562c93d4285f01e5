package catalogue

import (
	_ "embed" // for the rules text
	"fmt"
	"strings"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/wire"
)

const gameID = "go"

//go:embed rules.txt
var rulesText string

func entry() *lobbyv1.Game {
	options := options()
	return &lobbyv1.Game{
		Id:   gameID,
		Name: "Go",
		Description: "A board game of territory for two players. Take turns to place stones, " +
			"wall off more of the board than your opponent, and capture what you surround.",
		MinPlayers: 2, MaxPlayers: 2,
		Difficulty: lobbyv1.Difficulty_DIFFICULTY_HARD,
		MinMinutes: 15, MaxMinutes: 45,
		Tags:    []string{"Area Control", "Strategy", "Japanese"},
		Rules:   strings.TrimSpace(rulesText),
		Options: options,
		Modes: []*lobbyv1.GameMode{{
			Mode: matchv1.Mode_MODE_ONLINE, Name: "Online",
			Description: "Play whoever joins from the lobby, with 5 minutes a turn. You may give the empty seat to the CPU instead.",
			TimeControl: wire.TimeControl(timecontrol.Online()),
			Defaults:    defaults(options, lobbyv1.Color_COLOR_RANDOM),
		}, {
			Mode: matchv1.Mode_MODE_SOLO, Name: "Solo",
			Description: "Play the CPU at once, with no clock. The match is never listed.",
			TimeControl: wire.TimeControl(timecontrol.Control{}),
			Defaults:    defaults(options, lobbyv1.Color_COLOR_BLACK),
		}},
		TimeControls: wire.Presets(),
	}
}

func options() []*lobbyv1.GameOption {
	return []*lobbyv1.GameOption{
		option("boardSize", "Board size", "A smaller board makes a shorter game.", 19,
			value(19, "19×19"), value(13, "13×13"), value(9, "9×9")),
		option("rules", "Rules", "Chinese rules count stones and territory; Japanese rules, territory and prisoners.", gamev1.Rules_RULES_CHINESE,
			value(gamev1.Rules_RULES_CHINESE, "Chinese (komi 7.5)"), value(gamev1.Rules_RULES_JAPANESE, "Japanese (komi 6.5)")),
		option("cpuLevel", "CPU level", "How strongly the CPU plays.", gamev1.CpuLevel_CPU_LEVEL_MEDIUM,
			value(gamev1.CpuLevel_CPU_LEVEL_EASY, "Easy"), value(gamev1.CpuLevel_CPU_LEVEL_MEDIUM, "Medium"), value(gamev1.CpuLevel_CPU_LEVEL_HARD, "Hard")),
		option("logLevel", "Log", "The detailed log adds, for you alone, your move times, refused moves, ataris, hints and notes.", matchv1.LogLevel_LOG_LEVEL_BASIC,
			value(matchv1.LogLevel_LOG_LEVEL_BASIC, "Basic"), value(matchv1.LogLevel_LOG_LEVEL_DETAILED, "Detailed")),
		option("color", "Your colour", "Black moves first, and White gets komi.", lobbyv1.Color_COLOR_RANDOM,
			value(lobbyv1.Color_COLOR_BLACK, "Black"), value(lobbyv1.Color_COLOR_WHITE, "White"), value(lobbyv1.Color_COLOR_RANDOM, "Random")),
	}
}

func option(id, name, description string, byDefault any, values ...*lobbyv1.OptionValue) *lobbyv1.GameOption {
	return &lobbyv1.GameOption{Id: id, Name: name, Description: description, DefaultValue: fmt.Sprint(byDefault), Values: values}
}

func value(v any, name string) *lobbyv1.OptionValue {
	return &lobbyv1.OptionValue{Value: fmt.Sprint(v), Name: name}
}

// defaults returns a mode's defaults. The modes differ only in the host's colour.
func defaults(options []*lobbyv1.GameOption, color lobbyv1.Color) map[string]string {
	values := map[string]string{}
	for _, o := range options {
		values[o.GetId()] = o.GetDefaultValue()
	}
	values["color"] = color.String()
	return values
}
