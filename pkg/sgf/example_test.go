package sgf_test

import (
	"fmt"
	"log"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

func ExampleParse() {
	games, err := sgf.Parse([]byte("(;SZ[5]KM[6,5]PB[ann];B[cc](;W[cb];B[bb])(;W[dd]))"))
	if err != nil {
		log.Fatal(err)
	}
	game := games[0]
	fmt.Println(game.Black.Name, game.Komi, len(game.Moves), game.End.Rows())

	_, err = sgf.Parse([]byte("(;SZ[9]\n;B[cc]\n;W[cc])"))
	fmt.Println(err)
	// Output:
	// ann 6.5 3 [..... .XO.. ..X.. ..... .....]
	// line 3: move 2, white C7: the point is occupied
}

func ExampleMarshal() {
	board, err := goban.New(9)
	if err != nil {
		log.Fatal(err)
	}
	file, err := sgf.Marshal(&sgf.Game{
		Start: board,
		Komi:  7.5,
		Black: sgf.Player{Name: "ann", Rank: "5k"},
		Moves: []sgf.Move{
			{Color: goban.Black, Point: goban.Pt(4, 4), Comment: "ann [5k]: hi"},
			{Color: goban.White, Point: goban.Pass},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(file))
	// Output:
	// (;GM[1]FF[4]CA[UTF-8]SZ[9]KM[7.5]PB[ann]BR[5k]
	// ;B[ee]C[ann [5k\]: hi]
	// ;W[])
}
