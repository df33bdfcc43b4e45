package operator

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Remote is a running keeper's operator routes.
type Remote struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

// At returns the routes at an address, as an operator types it.
func At(address, token string) Remote {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	return Remote{URL: strings.TrimSuffix(strings.TrimSuffix(address, "/"), "/export"), Token: token}
}

// Control calls pause, resume or release.
func (r Remote) Control(ctx context.Context, name string) error {
	body, err := r.call(ctx, http.MethodPost, "/"+name, http.StatusNoContent)
	if err != nil {
		return err
	}
	return body.Close()
}

// Export returns a live export, unchecked.
func (r Remote) Export(ctx context.Context) (io.ReadCloser, error) {
	return r.call(ctx, http.MethodGet, "/export", http.StatusOK)
}

// Unsettled returns, as JSON, the unsettled games of a referee key, or of every key if that is zero.
func (r Remote) Unsettled(ctx context.Context, referee common.Address) (io.ReadCloser, error) {
	return r.call(ctx, http.MethodGet, "/unsettled?referee="+referee.Hex(), http.StatusOK)
}

func (r Remote) call(ctx context.Context, method, path string, want int) (io.ReadCloser, error) {
	ask, err := http.NewRequestWithContext(ctx, method, r.URL+path, nil)
	if err != nil {
		return nil, err
	}
	if r.Token != "" {
		ask.Header.Set("Authorization", "Bearer "+r.Token)
	}
	answer, err := http.DefaultClient.Do(ask)
	if err != nil {
		return nil, err
	}
	if answer.StatusCode == want {
		return answer.Body, nil
	}
	defer answer.Body.Close()
	why := "give the address of the keeper's --operator-listen"
	if answer.StatusCode != http.StatusNotFound && strings.HasPrefix(answer.Header.Get("Content-Type"), "text/plain") {
		text, _ := io.ReadAll(io.LimitReader(answer.Body, 400))
		why = strings.TrimSpace(string(text))
	}
	return nil, fmt.Errorf("%s answered %s: %s", ask.URL.Redacted(), answer.Status, why)
}
