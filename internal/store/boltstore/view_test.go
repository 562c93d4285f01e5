package boltstore

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestAViewReadsLikeOneSortedMap(t *testing.T) {
	s, _ := openSmall(t)
	rng := rand.New(rand.NewPCG(1, 1))
	key := func() []byte { return []byte{1, byte(rng.IntN(256))} }
	models := [len(bucketNames)]map[string]string{{}, {}, {}, {}}
	compare := func(v *view) error {
		sp := span{bucket: bucketID(rng.IntN(len(models))), from: key(), to: pastPrefix(key()), descending: rng.IntN(2) == 0}
		var got, want []string
		for key, value := range v.scan(sp) {
			got = append(got, string(key)+string(value))
		}
		for _, key := range slices.Sorted(maps.Keys(models[sp.bucket])) {
			if key >= string(sp.from) && key < string(sp.to) {
				want = append(want, key+models[sp.bucket][key])
			}
		}
		if sp.descending {
			slices.Reverse(want)
		}
		if !slices.Equal(got, want) || string(v.get(sp.bucket, sp.from)) != models[sp.bucket][string(sp.from)] {
			t.Fatalf("%+v: got %q, want %q", sp, got, want)
		}
		return nil
	}
	for step := range 150 {
		must.Succeed(t, s.engine.write(func(v *view) {
			for range 20 {
				if id, key := bucketID(rng.IntN(len(models))), key(); rng.IntN(3) == 0 {
					v.delete(id, key)
					delete(models[id], string(key))
				} else {
					v.put(id, key, []byte(strconv.Itoa(step)))
					models[id][string(key)] = strconv.Itoa(step)
				}
			}
			_ = compare(v)
		}, false))
		for range 5 {
			must.Succeed(t, s.engine.read(compare))
		}
	}
}
