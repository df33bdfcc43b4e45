package api

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/referee"
)

const (
	// The probe is a POST under /v1/, as a step is, so that a proxy treats the two alike.
	probePath     = "/v1/probe"
	probePatience = 2 * time.Second
)

// prober makes a new connection each time, since an old one may outlive the proxy's listener or
// certificate. It takes no proxy from the environment: players do not.
var prober = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

type probeAnswer struct {
	Proof string `json:"proof"`
}

// Probe checks that a request to publicURL reaches a replica of ref's store. Call it from
// [referee.Config.Probe]. A maintenance page, a cache or another keeper cannot give the right answer.
func Probe(ctx context.Context, publicURL string, ref *referee.Referee) error {
	err := probe(ctx, strings.TrimSuffix(publicURL, "/")+probePath, ref.ReplicaSecret())
	if err != nil {
		metrics.ProbeErrors.Inc()
	}
	return err
}

func probe(ctx context.Context, url, secret string) error {
	ctx, cancel := context.WithTimeout(ctx, probePatience)
	defer cancel()
	nonce := []byte(rand.Text())
	ask, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(fmt.Appendf(nil, `{"nonce":%q}`, nonce)))
	if err != nil {
		return err
	}
	ask.Header.Set("Content-Type", "application/json")
	answer, err := prober.Do(ask)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("the public URL answers %s", answer.Status)
	}
	var got probeAnswer
	if json.NewDecoder(io.LimitReader(answer.Body, 1024)).Decode(&got) != nil || got.Proof != proofOf(secret, nonce) {
		return errors.New("the public URL does not lead to a keeper of this store")
	}
	return nil
}

func proofOf(secret string, nonce []byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("probe "))
	mac.Write(nonce)
	return hex.EncodeToString(mac.Sum(nil))
}

// probeRoute is under no limit. Otherwise a client that shares the probe's address, as all do
// behind an unlisted proxy, could pause every clock. It is not in the OpenAPI document, since only keepers call it.
func (s *server) probeRoute() {
	s.router.Post(probePath, func(w http.ResponseWriter, r *http.Request) {
		var asked struct{ Nonce string }
		if err := json.NewDecoder(io.LimitReader(r.Body, 256)).Decode(&asked); err != nil {
			s.refuse(w, unreadable("body: "+err.Error()))
			return
		}
		s.unlisted.observe(s, r)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(probeAnswer{proofOf(s.referee.ReplicaSecret(), []byte(asked.Nonce))})
	})
}
