package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

// Save makes a private file of what write gives. The file appears only once it is whole and synced.
func Save(path string, write func(io.Writer) (Summary, error)) (Summary, error) {
	if _, err := os.Lstat(path); err == nil {
		return Summary{}, fmt.Errorf("%s exists: choose another name, or remove it", path)
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return Summary{}, err
	}
	defer dir.Close()
	part, err := os.CreateTemp(dir.Name(), filepath.Base(path)+".part")
	if err != nil {
		return Summary{}, err
	}
	defer os.Remove(part.Name())
	summary, err := write(part)
	if err := errors.Join(err, part.Sync(), part.Close()); err != nil {
		return Summary{}, err
	}
	if err := os.Rename(part.Name(), path); err != nil {
		return Summary{}, err
	}
	return summary, dir.Sync()
}

// Fetch copies a live export from an operator's listener, and checks it on the way.
func Fetch(ctx context.Context, operator string, to io.Writer) (Summary, error) {
	if !strings.Contains(operator, "://") {
		operator = "http://" + operator
	}
	url := strings.TrimSuffix(strings.TrimSuffix(operator, "/"), "/export") + "/export"
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return Summary{}, err
	}
	answer, err := http.DefaultClient.Do(req)
	if err != nil {
		return Summary{}, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return Summary{}, fmt.Errorf("%s answered %s: give the address of the keeper's --operator-listen", req.URL.Redacted(), answer.Status)
	}
	summary, err := Check(io.TeeReader(answer.Body, to))
	if err != nil {
		return Summary{}, fmt.Errorf("the export from %s: %w", req.URL.Redacted(), err)
	}
	return summary, nil
}
