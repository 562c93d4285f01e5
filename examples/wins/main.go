// Wins is an example of a service built on Tengen's feed. It counts each
// player's wins, and serves the counts as JSON.
//
//	export TENGEN_KEY=$(tengen admin keys create wins --scope feed)
//	go run ./examples/wins
//	curl http://127.0.0.1:8081/
//
// It may be killed at any moment: it counts every game once all the same.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/tengen-go/tengen/pkg/client"
)

func main() {
	server := flag.String("server", "http://127.0.0.1:8080", "the `URL` of Tengen")
	listen := flag.String("listen", "127.0.0.1:8081", "the `address` at which to serve the counts")
	path := flag.String("ledger", "wins.jsonl", "the `file` that keeps the counts and the place in the feed")
	flag.Parse()
	log.Fatal(run(context.Background(), *server, *listen, *path))
}

func run(ctx context.Context, server, listen, path string) error {
	key := os.Getenv("TENGEN_KEY")
	if key == "" {
		return errors.New("set TENGEN_KEY to a key with the feed scope")
	}
	tengen, err := client.New(client.Config{Address: server, Key: key})
	if err != nil {
		return err
	}
	defer tengen.Close()
	counts, err := openLedger(path)
	if err != nil {
		return err
	}
	failed := make(chan error, 2)
	go func() {
		failed <- (&http.Server{Addr: listen, Handler: counts, ReadHeaderTimeout: time.Minute}).ListenAndServe()
	}()
	go func() { failed <- follow(ctx, tengen, counts) }()
	return <-failed
}

// follow ends only with an error that waiting will not cure, such as a revoked
// key or CURSOR_EXPIRED. The client itself rides out restarts of the server.
func follow(ctx context.Context, tengen *client.Client, counts *ledger) error {
	for event, err := range tengen.FollowFeed(ctx, counts.cursor) {
		if err != nil {
			return err
		}
		line := entry{Cursor: event.GetCursor()}
		switch event.GetType() {
		case "match.finished":
			line.Match, line.Winner = event.GetMatchId(), event.GetAccountId()
		case "match.annulled":
			line.Match, line.Annulled = event.GetMatchId(), true
		}
		if err := counts.add(line); err != nil {
			return err
		}
	}
	return nil
}
