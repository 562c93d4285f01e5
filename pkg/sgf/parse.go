package sgf

import (
	"errors"
	"regexp"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

var (
	// Some programs leave out the root's semicolon.
	gameStart = regexp.MustCompile(`\(\s*(?:;|[A-Z]{2}\s*\[)`)
	strayNode = regexp.MustCompile(`;\s*[A-Z]{1,2}\[`)
)

// Parse reads every game in a file, each by its main line. Text around the games
// is skipped. Every error is an [*Error].
func Parse(file []byte) ([]Game, error) { return ParseOptions{}.Parse(file) }

// ParseOptions say how to read a file.
type ParseOptions struct {
	// Variations fills [Game.Variations].
	Variations bool
	// Tree fills [Game.Tree], and the variations too.
	Tree bool
	// Charset names the file's charset as browsers do, such as "euc-kr". It overrules
	// the file's CA, but not a byte order mark. Without it the charset may have to be
	// guessed, which [Game.Warnings] then says.
	Charset string
}

// Parse is [Parse] with these options. Every error is an [*Error] or wraps [ErrUnknownCharset].
func (o ParseOptions) Parse(file []byte) ([]Game, error) {
	if len(file) > MaxBytes {
		return nil, &Error{Line: 1, Err: pastLimit(MaxBytes, words.New("sgf.bytes", "bytes"))}
	}
	decoded, err := decode(file, o.Charset)
	if err != nil {
		return nil, err
	}
	games, err := o.games(&reader{file: decoded, scanner: &scanner{text: lineBreaks.Replace(decoded.text)}})
	return games, decoded.explain(err)
}

func (o ParseOptions) games(r *reader) (games []Game, err error) {
	s := r.scanner
	o.Variations, r.withTree = o.Variations || o.Tree, o.Tree
	if main, err := s.foreignGame(); main != nil {
		if !o.Variations {
			main.branches = nil
		}
		if err == nil {
			err = r.read(main)
		}
		if err != nil {
			return nil, err
		}
		return []Game{r.game}, nil
	}
	for {
		found, err := s.seekGame()
		switch {
		case err != nil:
			return nil, err
		case !found && len(games) == 0:
			return nil, s.fail(0, words.Error("sgf.noGame", `there is no game; an SGF game starts with "(;", and this is not GIB, NGF or UGF either`))
		case !found:
			return games, nil
		case len(games) == MaxGames:
			return nil, s.fail(s.at, pastLimit(MaxGames, words.New("sgf.games", "games")))
		}
		main, err := s.tree(o.Variations)
		if err == nil {
			err = r.read(main)
		}
		if err != nil {
			return nil, inGame(len(games)+1, err)
		}
		games = append(games, r.game)
	}
}

// inGame adds to an error the number of its game, if that is not the first.
func inGame(number int, err error) error {
	if broken, ok := errors.AsType[*Error](err); ok && number > 1 {
		broken.Err = words.Error("sgf.inGame", "{.cause} (game {.game})", "cause", broken.Err, "game", number)
	}
	return err
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// seekGame moves to the next game's opening parenthesis. A node on the way is
// an error, since skipping it would cut a game short in silence.
func (s *scanner) seekGame() (found bool, err error) {
	skipped := s.text[s.at:]
	start := gameStart.FindStringIndex(skipped)
	if start != nil {
		skipped = skipped[:start[0]]
	}
	if stray := strayNode.FindStringIndex(skipped); stray != nil {
		return false, s.fail(s.at+stray[0], words.Error("sgf.strayNode", `this node is outside any game; a "(" is missing or a ")" is extra`))
	}
	s.at += len(skipped)
	return start != nil, nil
}
