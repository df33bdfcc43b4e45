package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// replicaURLs is a region as the audit's players reach it: each request goes to any replica.
type replicaURLs []string

func askAt(ctx context.Context, method, url string, body, out any) error {
	var sent []byte
	if body != nil {
		sent = testkit.Must(json.Marshal(body))
	}
	answer, err := http.DefaultClient.Do(testkit.Must(http.NewRequestWithContext(ctx, method, url, bytes.NewReader(sent))))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode < http.StatusMultipleChoices {
		return json.NewDecoder(answer.Body).Decode(out)
	}
	var p wire.Problem
	if err := json.NewDecoder(answer.Body).Decode(&p); err != nil {
		return err
	}
	return &p
}

func (r replicaURLs) ask(ctx context.Context, method, path string, body, out any) error {
	return askAt(ctx, method, r[rand.IntN(len(r))]+"/v1/games"+path, body, out)
}

func (r replicaURLs) Admit(ctx context.Context, _ common.Hash, a wire.Admission) error {
	return r.ask(ctx, http.MethodPost, "", a, new(wire.Game))
}

func (r replicaURLs) Step(ctx context.Context, id common.Hash, sub wire.Submission) (e wire.Entry, _ error) {
	err := r.ask(ctx, http.MethodPost, "/"+id.Hex()+"/steps", sub, &e)
	return e, err
}

func (r replicaURLs) Premove(ctx context.Context, id common.Hash, p wire.Premoves) error {
	return r.ask(ctx, http.MethodPut, "/"+id.Hex()+"/premoves", p, new(wire.PremoveReceipt))
}

func (r replicaURLs) Entries(ctx context.Context, id common.Hash, after uint32, wait time.Duration) ([]wire.Entry, error) {
	var page wire.Entries
	err := r.ask(ctx, http.MethodGet, fmt.Sprintf("/%s/steps?after=%d&waitMs=%d", id.Hex(), after, wait.Milliseconds()), nil, &page)
	return page.Entries, err
}

// History outlasts a busy machine's stalls, which the keeper answers with a 503.
func (r replicaURLs) History(ctx context.Context, id common.Hash) (h transcript.History, _ wire.Status, err error) {
	var game wire.Game
	for range 30 {
		err = r.ask(ctx, http.MethodGet, "/"+id.Hex(), nil, &game)
		if err == nil {
			err = r.ask(ctx, http.MethodGet, "/"+id.Hex()+"/history", nil, &h)
		}
		if err == nil || wire.ProblemOf(err).Code == wire.NotFound {
			break
		}
		time.Sleep(time.Second)
	}
	return h, game.Status, err
}
