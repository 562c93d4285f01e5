package gtp

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"sync"
)

// maxResponse bounds what a runaway engine can make a client hold.
const maxResponse = 4 << 20

var errLongResponse = errors.New("the response is longer than 4 MiB")

// readResponse reads up to the empty line that ends a response. Lines before
// its "=" or "?" are skipped, because some engines print a banner.
func readResponse(lines *bufio.Scanner) (text string, ok bool, err error) {
	var body []string
	for read := 0; lines.Scan(); {
		line := lines.Text()
		if read += len(line) + 1; read > maxResponse {
			return "", false, errLongResponse
		}
		switch {
		case body != nil && line == "":
			return strings.TrimSpace(strings.Join(body, "\n")), ok, nil
		case body != nil:
			body = append(body, line)
		case strings.HasPrefix(line, "="), strings.HasPrefix(line, "?"):
			body, ok = []string{line[1:]}, line[0] == '='
		}
	}
	if err := lines.Err(); err != nil {
		return "", false, err
	}
	return "", false, io.ErrUnexpectedEOF
}

// tail is a writer that keeps the last few hundred bytes.
type tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const keep = 400
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(0, len(t.kept)-keep):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimSpace(string(t.kept))
}
