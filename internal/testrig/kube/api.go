package kube

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// fields is the JSON of a request.
type fields map[string]any

// errGone reports an object that has been deleted.
var errGone = errors.New("not found")

// apiClient calls the API server. client-go would add minutes to a first build.
type apiClient struct {
	url, token, caFile string
	transport          *http.Transport
}

// ready must report true before any other call, since the server makes its own certificate.
func (a *apiClient) ready(ctx context.Context) bool {
	certificates, _ := os.ReadFile(a.caFile)
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(certificates) {
		return false
	}
	a.transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
	return a.call(ctx, http.MethodGet, "/readyz", nil, nil) == nil
}

func (a *apiClient) open(ctx context.Context, method, path string, body fields) (io.ReadCloser, error) {
	var content io.Reader
	if body != nil {
		content = bytes.NewReader(must.Get(json.Marshal(body)))
	}
	request := must.Get(http.NewRequestWithContext(ctx, method, a.url+path, content))
	request.Header.Set("Authorization", "Bearer "+a.token)
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	response, err := a.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	} else if response.StatusCode < http.StatusMultipleChoices {
		return response.Body, nil
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		return nil, fmt.Errorf("%s: %w", path, errGone)
	}
	text, _ := io.ReadAll(response.Body)
	return nil, fmt.Errorf("%s %s: %s", method, path, text)
}

func (a *apiClient) call(ctx context.Context, method, path string, body fields, into any) error {
	answer, err := a.open(ctx, method, path, body)
	if err != nil {
		return err
	}
	defer answer.Close()
	if into == nil {
		return nil
	}
	return json.NewDecoder(answer).Decode(into)
}

// watch tells of every object under a path, and then of each change.
func watch[T any](ctx context.Context, a *apiClient, path string, notice func(object T, deleted bool)) error {
	stream, err := a.open(ctx, http.MethodGet, path+"?watch=true", nil)
	if err != nil {
		return err
	}
	defer stream.Close()
	for events := json.NewDecoder(stream); ; {
		var event struct {
			Type   string
			Object T
		}
		if err := events.Decode(&event); err != nil {
			return fmt.Errorf("watch %s: %w", path, err)
		}
		notice(event.Object, event.Type == "DELETED")
	}
}
