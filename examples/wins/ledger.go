package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"sync"
)

// entry is one line of the ledger. An event's effect and its cursor are stored
// together, so a crash keeps both or neither. With a database, use one transaction.
type entry struct {
	Cursor   string `json:"cursor"`
	Match    string `json:"match,omitempty"`
	Winner   string `json:"winner,omitempty"`
	Annulled bool   `json:"annulled,omitempty"`
}

// ledger is a file of entries, and what they add up to.
type ledger struct {
	file   *os.File
	cursor string

	mu sync.Mutex
	// winners is by match, so an event that comes twice counts once.
	winners map[string]string
}

func openLedger(path string) (*ledger, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	// A crash may have left half a line. Its event will come again.
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	l := &ledger{file: file, winners: map[string]string{}}
	for line := range bytes.Lines(data) {
		var e entry
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		l.apply(e)
	}
	return l, file.Truncate(int64(len(data)))
}

func (l *ledger) add(e entry) error {
	if err := json.NewEncoder(l.file).Encode(e); err != nil {
		return err
	}
	l.apply(e)
	return nil
}

func (l *ledger) apply(e entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cursor = e.Cursor
	if _, known := l.winners[e.Match]; e.Annulled || e.Match != "" && !known {
		l.winners[e.Match] = e.Winner
	}
}

// ServeHTTP answers with the number of finished games, and each account's wins.
func (l *ledger) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	l.mu.Lock()
	games, wins := len(l.winners), map[string]int{}
	for _, winner := range l.winners {
		if winner != "" {
			wins[winner]++
		}
	}
	l.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	if err := json.NewEncoder(w).Encode(map[string]any{"games": games, "wins": wins}); err != nil {
		log.Print(err)
	}
}
