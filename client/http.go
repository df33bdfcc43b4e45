package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/ethereum/go-ethereum/common"
)

const (
	// silence is how long a keeper may send nothing. A stream has a clock event every few seconds.
	silence = 15 * time.Second
	// patience bounds the retries of a call on which no game depends.
	patience = 30 * time.Second
	// maxAnswer is several times the longest history or page of games.
	maxAnswer = 32 << 20
)

type request struct {
	method, path string
	query        url.Values
	body         any
	// silence, unless 0, is how long the keeper may send nothing in answer to this request.
	silence time.Duration
}

func gamePath(id common.Hash, rest string) string { return "/v1/games/" + id.Hex() + rest }

// temporary marks a failure after which the same request may succeed.
type temporary struct {
	error
	// wait is the keeper's Retry-After.
	wait time.Duration
}

func (p temporary) Unwrap() error { return p.error }

// open sends a request once and returns the body of a good answer.
func (k *Keeper) open(ctx context.Context, r request) (io.ReadCloser, error) {
	var payload []byte
	if r.body != nil {
		encoded, err := json.Marshal(r.body)
		if err != nil {
			return nil, err
		}
		payload = encoded
	}
	target := k.url + r.path
	if len(r.query) > 0 {
		target += "?" + r.query.Encode()
	}
	req, err := http.NewRequest(r.method, target, bytes.NewReader(payload))
	if err != nil {
		return nil, err
	}
	if r.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}

	body := &watchedBody{limit: cmp.Or(r.silence, silence)}
	ctx, body.hangUp = context.WithCancelCause(ctx)
	body.timer = time.AfterFunc(body.limit, func() { body.hangUp(fmt.Errorf("the keeper was silent for %v", body.limit)) })
	res, err := k.http.Do(req.WithContext(ctx)) //nolint:bodyclose // body closes it
	if err != nil {
		body.timer.Stop()
		body.hangUp(nil)
		return nil, temporary{error: fmt.Errorf("no answer from the keeper: %w", err)}
	}
	body.ReadCloser = res.Body
	if res.StatusCode/100 != 2 {
		defer body.Close()
		return nil, refusal(res, target)
	}
	return body, nil
}

// watchedBody fails when it stays silent, as a dead connection does.
type watchedBody struct {
	io.ReadCloser
	limit  time.Duration
	timer  *time.Timer
	hangUp context.CancelCauseFunc
}

func (w *watchedBody) Read(b []byte) (int, error) {
	w.timer.Reset(w.limit)
	defer w.timer.Stop()
	return w.ReadCloser.Read(b)
}

func (w *watchedBody) Close() error {
	w.timer.Stop()
	defer w.hangUp(nil)
	return w.ReadCloser.Close()
}

// proxyPage is a refusal that is not a keeper's.
type proxyPage struct{ error }

func refusal(res *http.Response, target string) error {
	problem := new(Problem)
	var err error = problem
	if json.NewDecoder(io.LimitReader(res.Body, maxAnswer)).Decode(problem) != nil || problem.Code == "" {
		err = proxyPage{fmt.Errorf("%s answered %s", target, res.Status)}
	}
	if res.StatusCode < 500 && res.StatusCode != http.StatusTooManyRequests && res.StatusCode != http.StatusRequestTimeout {
		return err
	}
	after := res.Header.Get("Retry-After")
	seconds, _ := strconv.ParseUint(after, 10, 16)
	if date, bad := http.ParseTime(after); bad == nil {
		return temporary{err, time.Until(date)}
	}
	return temporary{err, time.Duration(seconds) * time.Second}
}

// once sends a request and reads its answer into a *[]byte or, as JSON, into anything else but nil.
func (k *Keeper) once(ctx context.Context, r request, answer any) error {
	body, err := k.open(ctx, r)
	if err != nil {
		return err
	}
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(body, maxAnswer+1))
	switch raw, isRaw := answer.(*[]byte); {
	case err != nil:
		return temporary{error: fmt.Errorf("the keeper's answer broke off: %w", err)}
	case len(data) > maxAnswer:
		return fmt.Errorf("the answer of %s is over %d MiB", k.url+r.path, maxAnswer>>20)
	case isRaw:
		*raw = data
	case answer != nil:
		if err := json.Unmarshal(data, answer); err != nil {
			return fmt.Errorf("%s did not answer as a keeper does: %w", k.url+r.path, err)
		}
	}
	return nil
}

// call is once, with retries for as long as patience lasts. Every route is safe to repeat.
func (k *Keeper) call(ctx context.Context, r request, answer any) error {
	start := time.Now()
	return retry(ctx, func() error {
		err := k.once(ctx, r, answer)
		// A full keeper stays so for long, and the caller may know another.
		p, ok := errors.AsType[temporary](err)
		if ok && (time.Since(start)+p.wait > patience || errors.Is(err, Full)) {
			return p.error
		}
		return err
	})
}

// retry repeats attempt while its failure is temporary. Its waits stay well inside a keeper's reconnect
// grace, so that a player is back before the clock runs again.
func retry(ctx context.Context, attempt func() error) error {
	waits := backoff.ExponentialBackOff{InitialInterval: 50 * time.Millisecond, MaxInterval: time.Second, Multiplier: 2, RandomizationFactor: 0.3}
	for {
		start := time.Now()
		err := attempt()
		p, ok := errors.AsType[temporary](err)
		if !ok {
			return err
		}
		if time.Since(start) > waits.MaxInterval {
			waits.Reset()
		}
		select {
		case <-time.After(max(p.wait, waits.NextBackOff())):
		case <-ctx.Done():
			if errors.Is(err, context.Cause(ctx)) {
				return p.error
			}
			return fmt.Errorf("%w; the last try gave: %w", context.Cause(ctx), p.error)
		}
	}
}
