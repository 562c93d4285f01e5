package scoring_test

import (
	"fmt"
	"log"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func ExampleCount() {
	board, err := goban.ParseDiagram(`
		7 . . . X O . .
		6 . . . X O . .
		5 . O . X O . .
		4 . O . X O . .
		3 . . . X O . .
		2 . . . X O . .
		1 . . . X O . .
		  A B C D E F G`)
	if err != nil {
		log.Fatal(err)
	}
	b5, _ := goban.ParsePoint("B5")
	score, err := scoring.Count(&board, []goban.Point{b5}, scoring.Terms{Rules: scoring.Japanese, Komi: 6.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("dead:", score.Dead)
	fmt.Println("Black:", score.Black.Territory, "territory,", score.Black.Prisoners, "prisoners")
	fmt.Println(score)
	// Output:
	// dead: [B5 B4]
	// Black: 21 territory, 2 prisoners
	// B+2.5
}
