package catalogue

import (
	_ "embed" // for the rules text
	"strings"

	"github.com/tengen-go/tengen/internal/wire"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

const gameID = "go"

//go:embed rules.txt
var rulesText string

func entry() *lobbyv1.Game {
	offered := choices()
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
		Options: offered,
		Modes: []*lobbyv1.GameMode{{
			Mode: matchv1.Mode_MODE_ONLINE, Name: "Online",
			Description: "Play whoever joins from the lobby. You may give the empty seat to the CPU instead.",
			TimeControl: wire.TimeControl(timecontrol.Online()),
			Defaults:    defaults(offered, lobbyv1.Color_COLOR_RANDOM),
		}, {
			Mode: matchv1.Mode_MODE_SOLO, Name: "Solo",
			Description: "Play the CPU at once. The match is never listed.",
			TimeControl: wire.TimeControl(timecontrol.Control{}),
			Defaults:    defaults(offered, lobbyv1.Color_COLOR_BLACK),
		}},
		TimeControls: wire.Presets(),
		RuleSets:     ruleSets(),
		BoardSizes:   boardSizes(),
	}
}
