// Package bot is the service that plays the CPU's moves and judges positions.
// It keeps no state between calls.
package bot

import (
	"cmp"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/tuning"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/katago"
	"github.com/tengen-go/tengen/services/bot/internal/outside"
	"github.com/tengen-go/tengen/services/bot/internal/review"
)

// Config sets up a [Service]. The zero value plays every level with the
// built-in engine.
type Config struct {
	// Logger defaults to [slog.Default].
	Logger *slog.Logger
	// Workers is the most cores that the built-in engine uses. The default is all
	// but one, which is left to people's requests.
	Workers int
	// EasyEngine, MediumEngine and HardEngine each name a GTP program, followed
	// by its arguments, to play that level's rank. Whenever it fails, the
	// built-in engine moves instead.
	EasyEngine, MediumEngine, HardEngine []string
	// EngineTimeout is how long such a program has for a move. The default is 5 s.
	EngineTimeout time.Duration
	// ReviewEngine is KataGo's analysis command, followed by its arguments, to make
	// reviews and analyses. While it is not running, the built-in engine makes them.
	ReviewEngine []string
	// ReviewVisits is how many visits it gives to a position that matters. The default is 40.
	ReviewVisits int
	// ReviewPatience is how long it may be silent before it is restarted. The default is 30 s.
	ReviewPatience time.Duration
	// Match, if set, reaches the match service with the service credential. A key's
	// questions are then refused if they are about a game that two people are playing.
	Match grpc.ClientConnInterface
}

const (
	defaultEngineTimeout  = 5 * time.Second
	defaultReviewPatience = 30 * time.Second
	mostReviewVisits      = 100_000
)

// Check refuses numbers that are out of range.
func (c Config) Check() error {
	if c.Workers < 0 || c.EngineTimeout < 0 {
		return fmt.Errorf("the bot's workers (%d) and engine timeout (%v) cannot be negative", c.Workers, c.EngineTimeout)
	}
	if c.ReviewVisits < 0 || c.ReviewVisits > mostReviewVisits {
		return fmt.Errorf("the review engine's visits must be from 1 to %d, not %d", mostReviewVisits, c.ReviewVisits)
	}
	return nil
}

// Service is the bot.
type Service struct {
	log      *slog.Logger
	pool     *engine.Pool
	reviewer *review.Reviewer
	outside  map[engine.Level]outsideEngine
	// Either of these may be nil.
	kataGo  *katago.Engine
	matches matchv1.ControlServiceClient
}

type outsideEngine struct {
	*outside.Engine
	log *slog.Logger
}

var namedLevels = map[string]engine.Level{"easy": engine.Easy, "medium": engine.Medium, "hard": engine.Hard}

// New starts any outside engines. The caller must [Service.Close] the result.
func New(config Config) (*Service, error) {
	if err := config.Check(); err != nil {
		return nil, err
	}
	s := &Service{
		log:     cmp.Or(config.Logger, slog.Default()),
		pool:    engine.NewPool(cmp.Or(config.Workers, max(1, tuning.Cores()-1))),
		outside: map[engine.Level]outsideEngine{},
	}
	s.reviewer = review.New(s.pool.Spare)
	if config.Match != nil {
		s.matches = matchv1.NewControlServiceClient(config.Match)
	}
	if len(config.ReviewEngine) > 0 {
		var err error
		s.kataGo, err = katago.Start(katago.Config{
			Command: config.ReviewEngine, Patience: cmp.Or(config.ReviewPatience, defaultReviewPatience), Logger: s.log,
		})
		if err != nil {
			return nil, fmt.Errorf("the review engine %q: %w", strings.Join(config.ReviewEngine, " "), err)
		}
		s.reviewer.Prefer(s.kataGo, cmp.Or(config.ReviewVisits, review.KataGoVisits), s.log)
	}
	commands := map[string][]string{"easy": config.EasyEngine, "medium": config.MediumEngine, "hard": config.HardEngine}
	for name, command := range commands {
		if len(command) == 0 {
			continue
		}
		log := s.log.With("cpu_level", name)
		e, err := outside.Start(command, cmp.Or(config.EngineTimeout, defaultEngineTimeout), log)
		if err != nil {
			s.Close()
			return nil, fmt.Errorf("the engine for the %s level: %w", name, err)
		}
		s.outside[namedLevels[name]] = outsideEngine{e, log}
	}
	return s, nil
}

// Register adds the service to a gRPC server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	botv1.RegisterBotServiceServer(server, handlers{Service: s})
}

// Close stops the outside engines.
func (s *Service) Close() {
	for _, e := range s.outside {
		e.Close()
	}
	if s.kataGo != nil {
		s.kataGo.Close()
	}
}
