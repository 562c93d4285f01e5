package catalogue

import (
	"github.com/tengen-go/tengen/internal/wire"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/words"
)

const gameID = "go"

func entry(language words.Language) *lobbyv1.Game {
	say, offered := language.Say, choices(language)
	return &lobbyv1.Game{
		Id:   gameID,
		Name: say(words.New("catalogue.name", "Go")),
		Description: say(words.New("catalogue.description", "A board game of territory for two players. Take turns to place stones, "+
			"wall off more of the board than your opponent, and capture what you surround.")),
		MinPlayers: 2, MaxPlayers: 2,
		Difficulty: lobbyv1.Difficulty_DIFFICULTY_HARD,
		MinMinutes: 15, MaxMinutes: 45,
		Tags: []string{
			say(words.New("catalogue.tagAreaControl", "Area Control")),
			say(words.New("catalogue.tagStrategy", "Strategy")),
			say(words.New("catalogue.tagJapanese", "Japanese")),
		},
		Rules:   rulesText(language),
		Options: offered,
		Modes: []*lobbyv1.GameMode{{
			Mode: matchv1.Mode_MODE_ONLINE, Name: say(words.New("catalogue.online", "Online")),
			Description: say(words.New("catalogue.onlineDescription",
				"Play whoever joins from the lobby. You may give the empty seat to the CPU instead.")),
			TimeControl: wire.TimeControl(timecontrol.Online()),
			Defaults:    defaults(offered, lobbyv1.Color_COLOR_RANDOM),
		}, {
			Mode: matchv1.Mode_MODE_SOLO, Name: say(words.New("catalogue.solo", "Solo")),
			Description: say(words.New("catalogue.soloDescription", "Play the CPU at once. The match is never listed.")),
			TimeControl: wire.TimeControl(timecontrol.Control{}),
			Defaults:    defaults(offered, lobbyv1.Color_COLOR_BLACK),
		}},
		TimeControls: wire.Presets(language),
		RuleSets:     ruleSets(language),
		BoardSizes:   boardSizes(),
	}
}
