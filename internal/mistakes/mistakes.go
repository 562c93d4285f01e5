// Package mistakes picks the moves that the summary of a review names. The bot's
// Review and the match service's GetReview both answer with such a summary.
package mistakes

import botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"

// A summary names at most so many moves, of those that lost at least so many points.
const most, leastLoss = 5, 2

// Largest returns the summary's share of a review's mistakes, which come worst first.
func Largest(all []*botv1.Mistake) []*botv1.Mistake {
	count := 0
	for count < min(len(all), most) && all[count].GetLoss() >= leastLoss {
		count++
	}
	return all[:count]
}
