package gtp

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

// analyze answers Leela Zero's lz-analyze. The response stays open, and gains a
// line at each interval until the next command comes.
func (s *session) analyze(analyzer Analyzer) command {
	return func(_ context.Context, args []string) (string, error) {
		analysis, err := s.parseAnalysis(args)
		if err == nil {
			s.stream = func(ctx context.Context, out io.Writer) error {
				// The write that ends the response reports a closed output.
				analysis.Report = func(candidates []Candidate) { _, _ = io.WriteString(out, formatCandidates(candidates)) }
				return analyzer.Analyze(ctx, &s.game, analysis)
			}
		}
		return "", err
	}
}

// glance is how long lz-genmove_analyze analyses before the engine chooses its move.
const glance = 100 * time.Millisecond

// analyzeAndPlay answers lz-genmove_analyze: one line of analysis, and then the move that
// genmove would play, which at a weak level need not be the best of that line.
func (s *session) analyzeAndPlay(analyzer Analyzer) command {
	genMove := s.playing(s.choosing(s.engine.GenMove))
	return func(ctx context.Context, args []string) (string, error) {
		analysis, err := s.parseAnalysis(args)
		if err != nil {
			return "", err
		}
		var report string
		analysis.Interval, analysis.Report = glance, func(candidates []Candidate) { report = formatCandidates(candidates) }
		brief, cancel := context.WithTimeout(ctx, glance)
		defer cancel()
		if err := analyzer.Analyze(brief, &s.game, analysis); err != nil {
			return "", err
		}
		move, err := genMove(ctx, []string{analysis.Color.String()})
		return "\n" + report + "play " + move, err
	}
}

// parseAnalysis reads "[color] [[interval] centiseconds] [minmoves n]" and any
// number of "avoid|allow color vertices depth". Those bind the first move only.
func (s *session) parseAnalysis(args []string) (Analysis, error) {
	a := Analysis{Color: s.toMove, Interval: time.Second}
	var avoided, allowed [3][]goban.Point
	for len(args) > 0 {
		color, colorErr := goban.ParseColor(args[0])
		centiseconds, numberErr := strconv.ParseUint(args[0], 10, 31)
		used := 1
		switch word := args[0]; {
		case colorErr == nil:
			a.Color = color
		case numberErr == nil:
			a.Interval = time.Duration(max(centiseconds, 1)) * 10 * time.Millisecond
		case word == "interval" && len(args) > 1:
		case word == "minmoves" && len(args) > 1:
			used = 2
		case (word == "avoid" || word == "allow") && len(args) > 3:
			color, colorErr = goban.ParseColor(args[1])
			points, err := parsePoints(slices.DeleteFunc(strings.Split(args[2], ","), func(w string) bool { return w == "resign" }))
			if used = 4; colorErr != nil || err != nil {
				return a, errSyntax
			}
			if word == "avoid" {
				avoided[color] = append(avoided[color], points...)
			} else {
				allowed[color] = append(allowed[color], points...)
			}
		default:
			return a, errSyntax
		}
		args = args[used:]
	}
	a.Avoid = avoided[a.Color]
	if only := allowed[a.Color]; only != nil {
		others := append(s.game.Board.Stones(goban.Empty), goban.Pass)
		a.Avoid = append(a.Avoid, slices.DeleteFunc(others, func(p goban.Point) bool { return slices.Contains(only, p) })...)
	}
	return a, nil
}

// formatCandidates writes one line, with chances in hundredths of a percent.
func formatCandidates(candidates []Candidate) string {
	if len(candidates) == 0 {
		return "" // An empty line would end the response.
	}
	parts := make([]string, len(candidates))
	for i, c := range candidates {
		// The lower confidence bound is two standard errors of a proportion below it.
		lower := max(0, c.Win-2*math.Sqrt(c.Win*(1-c.Win)/float64(max(c.Visits, 1))))
		parts[i] = fmt.Sprintf("info move %v visits %d winrate %.0f prior %.0f lcb %.0f order %d pv %s",
			c.Line[0], c.Visits, 1e4*c.Win, 1e4*c.Prior, 1e4*lower, i, formatPoints(c.Line))
	}
	return strings.Join(parts, " ") + "\n"
}

// startStream opens a response and has the session's stream fill it. The
// function that it returns stops that, and closes the response.
func (s *session) startStream(ctx context.Context, out io.Writer, id string) (stop func() error) {
	ctx, cancel := context.WithCancel(ctx)
	stream, done := s.stream, make(chan error, 1)
	s.stream = nil
	go func() {
		_, err := fmt.Fprintf(out, "=%s\n", id)
		if err == nil {
			err = stream(ctx, out)
		}
		done <- err
	}()
	return func() error {
		cancel()
		if err := <-done; err != nil {
			return fmt.Errorf("analyze: %w", err)
		}
		_, err := io.WriteString(out, "\n")
		return err
	}
}
