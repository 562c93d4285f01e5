package goban_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

// flood finds a chain and its liberties from nothing but the stones.
func flood(b *goban.Board, start goban.Point) (stones, liberties []goban.Point) {
	stones = []goban.Point{start}
	for i := 0; i < len(stones); i++ {
		for n := range b.Neighbors(stones[i]) {
			if b.At(n) == goban.Empty && !slices.Contains(liberties, n) {
				liberties = append(liberties, n)
			}
			if b.At(n) == b.At(start) && !slices.Contains(stones, n) {
				stones = append(stones, n)
			}
		}
	}
	slices.Sort(stones)
	slices.Sort(liberties)
	return stones, liberties
}

func checkChains(t *testing.T, b *goban.Board) {
	t.Helper()
	for p := range b.Points() {
		if b.ChainID(p) != p {
			continue
		}
		stones, liberties := flood(b, p)
		gotLiberties := slices.Sorted(slices.Values(b.AppendLiberties(nil, p)))
		if !slices.Equal(slices.Sorted(b.Chain(p)), stones) || b.ChainSize(p) != len(stones) ||
			!slices.Equal(gotLiberties, liberties) || b.Liberties(p) != len(liberties) {
			t.Fatalf("chain at %v: want stones %v and liberties %v, got %v and %v\n%v",
				p, stones, liberties, slices.Sorted(b.Chain(p)), gotLiberties, b)
		}
	}
}

func TestRandomPlayKeepsChainsHashAndKoRight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kos := 0
	for size := goban.MinSize; size <= goban.MaxSize; size++ {
		b, err := goban.New(size)
		if err != nil {
			t.Fatal(err)
		}
		color, previous := goban.Black, b
		for range 1500 {
			p := b.PointAt(random.IntN(size * size))
			if ko := b.Ko(); ko.Color == color {
				p = ko.Point
			}
			before, foreseen := b, b.AppendCaptures(nil, color, p)
			captured, err := b.Play(color, p)
			if errors.Is(err, goban.ErrKo) {
				kos++
				wantRepetition(t, b, color, p, &previous)
			}
			if err != nil {
				if b != before {
					t.Fatalf("refused %v %v changed the board", color, p)
				}
				_, _ = b.Play(color, goban.Pass)
			} else if captured != len(foreseen) || b.Hash() == previous.Hash() {
				t.Fatalf("%v %v took %d, foreseen %v, or repeated the position\n%v", color, p, captured, foreseen, &b)
			}
			checkChains(t, &b)
			wantRestorable(t, &b)
			color, previous = color.Opponent(), before
		}
	}
	if kos == 0 {
		t.Error("no game met a ko")
	}
}

func wantRepetition(t *testing.T, b goban.Board, c goban.Color, p goban.Point, previous *goban.Board) {
	t.Helper()
	_, _ = b.Play(c, goban.Pass)
	if _, err := b.Play(c, p); err != nil || !slices.Equal(b.Rows(), previous.Rows()) {
		t.Fatalf("%v %v was refused as ko but repeats nothing (%v)\n%v", c, p, err, &b)
	}
}

func wantRestorable(t *testing.T, b *goban.Board) {
	t.Helper()
	restored, err := goban.FromRows(b.Rows())
	if err == nil {
		err = restored.SetKo(b.Ko())
	}
	if err != nil || restored.Hash() != b.Hash() || restored.Ko() != b.Ko() {
		t.Fatalf("the position does not survive its rows: %v\n%v", err, b)
	}
}
