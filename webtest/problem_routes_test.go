package webtest

import (
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// tourProblems is a part of TestEveryRouteAnswersAsTheDocumentSays.
func tourProblems(c *contract, admin, ann, bo string) {
	const file = "(;SZ[9]AB[aa]TR[aa]C[Black to play];B[bb];W[cc];B[dd]C[RIGHT])(;SZ[9])"
	made := c.call(ann, "createProblemSet", fields{"file": file, "title": "Homework"})
	set, first := fields{"id": made.at("problemSet.id")}, made.at("problemSet.problems.0.id")
	c.call("", "getProblemSet", fields{"id": "starter"})
	reply := c.call(bo, "tryProblem", fields{"id": first, "points": []string{"B8"}}).at("reply")
	if answer := c.call(bo, "tryProblem", fields{"id": first, "points": []string{"B8", reply, "D6"}}); answer.at("verdict") != "VERDICT_SOLVED" {
		c.t.Errorf("the right line gives %s", answer)
	}
	c.call(ann, "listOwnProblemSets", nil)
	c.call(ann, "listSolvers", set)
	c.call(ann, "exportProblemSetSgf", set)
	c.call(bo, "createReport", fields{"problemSetId": set["id"], "reason": "rude"})

	review := c.call(ann, "createReview", fields{"file": "(;SZ[7]KM[7];B[aa])"}).at("review.id")
	testenv.Eventually(c.t, "the review", func() bool { return c.call(ann, "getGameReview", fields{"id": review}).at("review.done") == "true" })
	mistake := c.call(ann, "addOwnMistakes", fields{"reviewId": review, "color": "COLOR_BLACK"}).at("problems.0.id")
	c.call(ann, "listOwnMistakes", fields{"due": true})
	c.call(ann, "tryProblem", fields{"id": mistake, "giveUp": true})
	c.call(ann, "exportOwnData", nil)
	c.call(ann, "deleteOwnMistake", fields{"id": mistake})
	c.call(ann, "deleteProblemSet", set)
	c.call(admin, "removeProblemSet", fields{"id": c.call(ann, "createProblemSet", fields{"file": file}).at("problemSet.id")})
}
