package rules

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/tuning"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// A file's cost is counted in moves, because each move of an answer takes a few
// hundred bytes on its way to the caller, long after the parser is done.
const (
	// bytesPerMove is the fewest that a real move takes in a file.
	bytesPerMove = 6
	// A game's boards, a variation and a warning's words cost as much as this many moves.
	gameCost, variationCost, warningCost = 20, 2, 10
	// largeFile is the cost from which a file draws on a budget of its own, so
	// that a run of collections cannot keep out single games.
	largeFile = 5000
	// Each budget holds this much, and refills at this rate a second.
	budgetSize, budgetRefill = 200_000, 50_000
)

// parseBudget bounds the memory and the CPU that a process gives to reading records.
type parseBudget struct {
	small, large *rate.Limiter
	parsers      *semaphore.Weighted
}

func newParseBudget() *parseBudget {
	return &parseBudget{
		small:   rate.NewLimiter(budgetRefill, budgetSize),
		large:   rate.NewLimiter(budgetRefill, budgetSize),
		parsers: semaphore.NewWeighted(int64(tuning.HalfTheCores())),
	}
}

// spend runs parse on a file of that many bytes, or refuses it as RATE_LIMITED.
// The size pays first, which makes a refusal quick. What a file turns out to
// cost beyond that is paid before an answer is built.
func (b *parseBudget) spend(ctx context.Context, bytes int, parse func() (sgf.Collection, error)) (none sgf.Collection, _ error) {
	paid := min(bytes, sgf.MaxBytes) / bytesPerMove
	if err := b.charge(paid, paid); err != nil {
		return none, err
	}
	if err := b.parsers.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer b.parsers.Release(1)
	file, err := parse()
	if err != nil {
		return none, err
	}
	// The largest file takes a whole budget, and no more.
	total := min(cost(file.Games)+(gameCost+warningCost)*len(file.Broken), budgetSize)
	return file, b.charge(total, total-paid)
}

// charge takes an amount from the budget for files of that total cost.
func (b *parseBudget) charge(total, amount int) error {
	budget, now := b.small, time.Now()
	if total >= largeFile {
		budget = b.large
	}
	if amount <= 0 || budget.AllowN(now, amount) {
		return nil
	}
	wait := time.Duration(1+(float64(total)-budget.TokensAt(now))/budgetRefill) * time.Second
	return fault.SlowDown(wait, "rate.records", "The server is reading too many records just now. Try again in {duration .seconds}.", "seconds", wait)
}

func cost(games []sgf.Game) (total int) {
	moves := func(line []sgf.Move) {
		for i := range line {
			total += 1 + len(line[i].Edits)
		}
	}
	for i := range games {
		total += gameCost + warningCost*len(games[i].Warnings)
		moves(games[i].Moves)
		for _, v := range games[i].Variations {
			total += variationCost + len(v.Edits)
			moves(v.Moves)
		}
	}
	return total
}
