package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// Server answers GTP commands. It keeps the board and the rules, and asks its
// Engine only for moves and judgements.
type Server struct {
	Name    string
	Version string
	Engine  Engine
	// Rules hold until the controller names others. They decide how final_score
	// counts, and whether a group may take itself.
	Rules scoring.Rules
}

// Serve answers commands from in until "quit", the end of in, or the end of
// ctx. In the last case a goroutine may stay blocked on in until in is closed.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines, ended := readLines(ctx, in)
	session := newSession(s)
	// endStream closes a response that is still open.
	idle := func() error { return nil }
	endStream := idle
	for {
		select {
		case <-ctx.Done():
			_ = endStream()
			return context.Cause(ctx)
		case err := <-ended:
			return errors.Join(err, endStream())
		case line := <-lines:
			// Even an empty line ends an analysis.
			if err := endStream(); err != nil {
				return err
			}
			endStream = idle
			id, words := parseCommand(line)
			if id == "" && len(words) == 0 {
				continue
			}
			answer, err := session.run(ctx, words)
			if session.stream != nil {
				endStream = session.startStream(ctx, out, id)
				continue
			}
			if err := writeResponse(out, id, answer, err); err != nil {
				return err
			}
			if err == nil && words[0] == "quit" {
				return nil
			}
		}
	}
}

func readLines(ctx context.Context, in io.Reader) (<-chan string, <-chan error) {
	lines, ended := make(chan string), make(chan error, 1)
	go func() {
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
		ended <- scanner.Err()
	}()
	return lines, ended
}

func parseCommand(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(line)
	if len(words) > 0 {
		if _, err := strconv.ParseUint(words[0], 10, 32); err == nil {
			return words[0], words[1:]
		}
	}
	return "", words
}

func writeResponse(out io.Writer, id, answer string, failure error) error {
	status := "="
	if failure != nil {
		// An empty line would end the response early.
		status, answer = "?", strings.Join(strings.Fields(failure.Error()), " ")
	}
	_, err := fmt.Fprintf(out, "%s%s %s\n\n", status, id, answer)
	return err
}

var (
	errSyntax  = errors.New("syntax error")
	errUnknown = errors.New("unknown command")
)

// anyCount marks a command that takes any number of arguments.
const anyCount = -1

type command func(ctx context.Context, args []string) (string, error)

type handler struct {
	argCount int
	run      command
}

// session is one controller's conversation.
type session struct {
	engine   Engine
	game     Game
	handlers map[string]handler

	// toMove is whose turn it seems to be. GTP lets either side move at any time.
	toMove goban.Color
	// past has the state before each move.
	past    []snapshot
	untimed bool
	// stream is set by a command whose response goes on until the next command.
	stream func(ctx context.Context, out io.Writer) error
}

func newSession(server Server) *session {
	board, _ := goban.New(goban.MaxSize)
	s := &session{engine: server.Engine, toMove: goban.Black, game: Game{Board: board, Komi: server.Rules.Komi(), Rules: server.Rules}}
	s.handlers = map[string]handler{
		"protocol_version":    {0, say("2")},
		"name":                {0, say(server.Name)},
		"version":             {0, say(server.Version)},
		"quit":                {0, say("")},
		"known_command":       {1, s.knownCommand},
		"list_commands":       {0, s.listCommands},
		"boardsize":           {1, s.boardSize},
		"clear_board":         {0, s.clearBoard},
		"komi":                {1, s.komi},
		"fixed_handicap":      {1, s.fixedHandicap},
		"place_free_handicap": {1, s.placeFreeHandicap},
		"set_free_handicap":   {anyCount, s.setFreeHandicap},
		"time_settings":       {3, s.timeSettings},
		"time_left":           {3, s.timeLeft},
		"play":                {2, s.play},
		"genmove":             {1, s.playing(s.choosing(server.Engine.GenMove))},
		"reg_genmove":         {1, s.choosing(server.Engine.GenMove)},
		"undo":                {0, s.undo},
		"showboard":           {0, s.showBoard},
		"final_score":         {0, s.finalScore},
		"final_status_list":   {1, s.finalStatusList},
		"loadsgf":             {anyCount, s.loadSGF},
		"kgs-rules":           {1, s.kgsRules},
	}
	if cleaner, ok := server.Engine.(Cleaner); ok {
		s.handlers["kgs-genmove_cleanup"] = handler{1, s.playing(s.choosing(cleaner.GenMoveCleanup))}
	}
	if analyzer, ok := server.Engine.(Analyzer); ok {
		s.handlers["lz-analyze"] = handler{anyCount, s.analyze(analyzer)}
		s.handlers["lz-genmove_analyze"] = handler{anyCount, s.analyzeAndPlay(analyzer)}
	}
	return s
}

func (s *session) run(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	h, known := s.handlers[words[0]]
	if !known {
		return "", errUnknown
	}
	if h.argCount != anyCount && h.argCount != len(words)-1 {
		return "", errSyntax
	}
	return h.run(ctx, words[1:])
}

func say(answer string) command {
	return func(context.Context, []string) (string, error) { return answer, nil }
}

func (s *session) knownCommand(_ context.Context, args []string) (string, error) {
	_, known := s.handlers[args[0]]
	return strconv.FormatBool(known), nil
}

func (s *session) listCommands(context.Context, []string) (string, error) {
	return strings.Join(slices.Sorted(maps.Keys(s.handlers)), "\n"), nil
}
