package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// readLog returns the games already played, one a line in JSON.
func readLog(path string, p pairing) ([]*game, error) {
	data, err := os.ReadFile(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var games []*game
	for line := range bytes.Lines(data) {
		g := new(game)
		if err := json.Unmarshal(line, g); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, len(games)+1, err)
		}
		if g.pairing != p {
			return nil, fmt.Errorf("%s holds games of another pairing: %+v", path, g.pairing)
		}
		games = append(games, g)
	}
	return games, err
}

func appendLog(path string, g *game) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(g), file.Close())
}
