// Package rankrange reads and checks minRank and maxRank, which limit who may join a
// match, be paired with a ticket or enter a tournament.
package rankrange

import (
	"cmp"
	"strings"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/pkg/words"
)

// The ends of the scale.
const (
	weakest   = "30k"
	strongest = "9d"
)

// Range is the ranks from Min, the weakest, to Max. Each is a rank such as "10k", or
// empty for no limit. The zero Range admits everyone.
type Range struct{ Min, Max string }

// Limits is a message with the fields min_rank and max_rank.
type Limits interface {
	GetMinRank() string
	GetMaxRank() string
}

// Read returns the range that a request asks for, or names the field that is wrong.
// Letter case and surrounding spaces are ignored.
func Read(request Limits) (Range, error) {
	low, lowErr := readRank("minRank", request.GetMinRank())
	high, highErr := readRank("maxRank", request.GetMaxRank())
	if err := cmp.Or(lowErr, highErr); err != nil {
		return Range{}, err
	}
	r := Range{low, high}
	if from, to := r.ratings(); from > to {
		return Range{}, fault.BadField("minRank", "rank.limitsReversed", "must be no stronger than the upper limit, {rank .max}", "max", r.Max)
	}
	return r, nil
}

func readRank(field, text string) (string, error) {
	rank := strings.ToLower(strings.TrimSpace(text))
	if _, known := rating.OfRank(rank); rank != "" && !known {
		return "", fault.BadField(field, "rank.outOfScale", "must be from {rank .weakest} to 1k, or from 1d to {rank .strongest}",
			"strongest", strongest, "weakest", weakest)
	}
	return rank, nil
}

// Of returns the range in a stored message, which [Read] has checked before.
func Of(stored Limits) Range { return Range{stored.GetMinRank(), stored.GetMaxRank()} }

// Limited reports whether the range keeps anyone out.
func (r Range) Limited() bool { return r != Range{} }

// Admits reports whether a player of a rank is within the range. A provisional rank, as
// "5k?", counts as that rank. A guest's is empty, and is outside any limit.
func (r Range) Admits(rank string) bool {
	if !r.Limited() {
		return true
	}
	player, ranked := rating.OfRank(strings.TrimSuffix(rank, "?"))
	from, to := r.ratings()
	return ranked && from <= player.Value && player.Value <= to
}

// Check is [Range.Admits] with a refusal for the player to read.
func (r Range) Check(rank string) error {
	switch {
	case r.Admits(rank):
		return nil
	case rank == "":
		return fault.Refused(apiv1.Reason_RANK_OUT_OF_RANGE, "rank.neededForLimits",
			"Only players ranked {.range} may join, and a guest has no rank; make an account first.", "range", r.wording())
	default:
		return fault.Refused(apiv1.Reason_RANK_OUT_OF_RANGE, "rank.outsideLimits",
			"Only players ranked {.range} may join, and your rank is {rank .rank}.", "range", r.wording(), "rank", strings.TrimSuffix(rank, "?"))
	}
}

// Ranks returns every rank of the range, the weakest first.
func (r Range) Ranks() (ranks []string) {
	for value, to := r.ratings(); value <= to; value += rating.Stone {
		ranks = append(ranks, rating.Rating{Value: value}.Rank())
	}
	return ranks
}

// Nearest returns the rating within the range that is nearest to the one given, to
// within half a rank.
func (r Range) Nearest(value float64) float64 {
	from, to := r.ratings()
	return min(max(value, from), to)
}

// ratings returns the ratings at the middle of the range's first and last ranks.
func (r Range) ratings() (from, to float64) {
	low, _ := rating.OfRank(cmp.Or(r.Min, weakest))
	high, _ := rating.OfRank(cmp.Or(r.Max, strongest))
	return low.Value, high.Value
}

func (r Range) wording() *words.Message {
	switch {
	case r.Max == "":
		return words.New("rank.atLeast", "{rank .min} or stronger", "min", r.Min)
	case r.Min == "":
		return words.New("rank.atMost", "{rank .max} or weaker", "max", r.Max)
	default:
		return words.New("rank.between", "{rank .min}{if ne .min .max} to {rank .max}{end}", "min", r.Min, "max", r.Max)
	}
}
