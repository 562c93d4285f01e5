package catalogue

import (
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

// rules has the paragraphs of how to play.
var rules = []*words.Message{
	words.New("rules.play",
		"Two players, Black and White, take turns to put one stone on an empty point where the lines of the board cross. Black "+
			"starts. Stones never move, and the player who ends up with more of the board wins."),
	words.New("rules.capture",
		"Stones of one colour that touch along a line form a group, and the empty points next to a group are its liberties. "+
			"Fill the last liberty of an enemy group and you capture it: its stones leave the board as your prisoners. You may not "+
			"play a stone that leaves your own group without a liberty, unless that stone captures. Only New Zealand rules let you "+
			"give up a group of two or more stones in that way."),
	words.New("rules.ko",
		"Ko: you may not play a stone that brings back the position as it stood before your opponent's last move. Play "+
			"somewhere else first, and you may take back afterwards. AGA and New Zealand rules forbid any earlier position with the "+
			"same player to move. Under the others, a game in which a position keeps coming back has no result."),
	words.New("rules.pass", "You may pass instead of playing, and resign at any time. If your time runs out, you lose."),
	words.New("rules.counting",
		"Two passes in a row start the counting. Stones that could not escape capture are dead. The server proposes which they "+
			"are, either player may change the marking, and the game ends when both confirm it. If you disagree, resume play and "+
			"settle it on the board. After three resumptions, or when the time for counting runs out, the server's judgement is "+
			"counted."),
	words.New("rules.score",
		"Under Chinese, AGA and New Zealand rules you score your living stones and the empty points that they surround. Under "+
			"Japanese and Korean rules you score the empty points that you surround, your prisoners and your opponent's dead "+
			"stones. A point that touches both colours counts for nobody. For moving second, White adds komi: 7.5 points under "+
			"Chinese and AGA rules, 7 under New Zealand rules, and 6.5 under Japanese and Korean rules."),
	words.New("rules.handicap",
		"Players of different strength can use a handicap. Black then starts with two to nine stones on the star points, or "+
			"wherever Black likes with a free handicap. White moves first, and komi is 0.5, or 0 under New Zealand rules. Under "+
			"Chinese rules White also gets a point for each handicap stone, and under AGA rules for each but the first."),
}

func rulesText(language words.Language) string {
	paragraphs := make([]string, len(rules))
	for i, paragraph := range rules {
		paragraphs[i] = language.Say(paragraph)
	}
	return strings.Join(paragraphs, "\n\n")
}
