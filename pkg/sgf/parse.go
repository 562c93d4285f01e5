package sgf

import (
	"errors"
	"regexp"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

var (
	// Some programs leave out the root's semicolon.
	gameStart  = regexp.MustCompile(`\(\s*(?:;|[A-Z]{2}\s*\[)`)
	gameOrNode = regexp.MustCompile(gameStart.String() + `|;\s*[A-Z]{1,2}\[`)
)

// Parse reads every game in a file, each by its main line. Text around the games
// is skipped, and so is a broken game among others, of which the first game then
// warns. Every error is an [*Error].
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
	c, err := o.ParseCollection(file)
	return c.Games, err
}

// Collection is all the games of a file.
type Collection struct {
	// Games has at least one.
	Games  []Game
	Broken []BrokenGame
}

// BrokenGame is a game of a collection that cannot be read.
type BrokenGame struct {
	// Number is its place in the file, from 1.
	Number int
	Err    error
}

func (c *Collection) size() int { return len(c.Games) + len(c.Broken) }

// ParseCollection is [ParseOptions.Parse], and also says which games are left out and why.
func (o ParseOptions) ParseCollection(file []byte) (Collection, error) {
	if len(file) > MaxBytes {
		return Collection{}, &Error{Line: 1, Err: pastLimit(MaxBytes, words.New("sgf.bytes", "bytes"))}
	}
	decoded, err := decode(file, o.Charset)
	if err != nil {
		return Collection{}, err
	}
	var c Collection
	switch err := o.readGames(&reader{file: decoded, scanner: &scanner{text: lineBreaks.Replace(decoded.text)}}, &c); {
	case err != nil:
		return Collection{}, decoded.explain(err)
	case len(c.Games) == 0:
		return Collection{}, decoded.explain(c.Broken[0].Err)
	case len(c.Broken) > 0:
		warning := words.New("sgf.gamesLeftOut",
			"{if one .count}game {.game} cannot be read and is left out{else}{.count} games cannot be read and are left out, the first being game {.game}{end}: {.cause}",
			"count", len(c.Broken), "game", c.Broken[0].Number, "cause", c.Broken[0].Err)
		g := &c.Games[0]
		kept := min(len(g.Warnings), maxWarnings-1)
		g.Warnings, g.WarningWordings = append(g.Warnings[:kept], warning.String()), append(g.WarningWordings[:kept], warning)
	}
	return c, nil
}

// readGames fills the collection. Its error is one that refuses the whole file.
func (o ParseOptions) readGames(r *reader, c *Collection) error {
	s := r.scanner
	o.Variations, r.withTree = o.Variations || o.Tree, o.Tree
	if main, err := s.foreignGame(); main != nil {
		if !o.Variations {
			main.branches = nil
		}
		return c.add(r, main, err)
	}
	for {
		found, err := s.seekGame()
		switch {
		case err != nil:
			c.breakLast(err)
			continue
		case !found && c.size() == 0:
			return s.fail(0, words.Error("sgf.noGame", `there is no game; an SGF game starts with "(;", and this is not GIB, NGF or UGF either`))
		case !found:
			return nil
		case c.size() == MaxGames:
			return s.fail(s.at, pastLimit(MaxGames, words.New("sgf.games", "games")))
		}
		main, err := s.game(o.Variations)
		if err := c.add(r, main, err); err != nil {
			return err
		}
	}
}

// add reads the next game, given its tree or why it has none. Only a limit is an error.
func (c *Collection) add(r *reader, main *line, err error) error {
	if err == nil {
		err = r.read(main)
	}
	switch number := c.size() + 1; {
	case errors.Is(err, ErrTooLarge):
		return inGame(number, err)
	case err != nil:
		c.Broken = append(c.Broken, BrokenGame{number, err})
	default:
		r.game.Number = number
		c.Games = append(c.Games, r.game)
	}
	return nil
}

// breakLast blames the last game for nodes that follow its end, since it may lack them.
func (c *Collection) breakLast(err error) {
	number := max(1, c.size())
	if last := len(c.Broken) - 1; last >= 0 && c.Broken[last].Number == number {
		return
	}
	c.Games, c.Broken = c.Games[:max(0, len(c.Games)-1)], append(c.Broken, BrokenGame{number, err})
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
// an error, since skipping it would cut a game short in silence. It then moves
// past the rest of that game.
func (s *scanner) seekGame() (found bool, err error) {
	next := gameOrNode.FindStringIndex(s.text[s.at:])
	if next == nil {
		return false, nil
	}
	if s.at += next[0]; s.text[s.at] == '(' {
		return true, nil
	}
	err = s.fail(s.at, words.Error("sgf.strayNode", `this node is outside any game; a "(" is missing or a ")" is extra`))
	s.skipGame()
	return false, err
}
