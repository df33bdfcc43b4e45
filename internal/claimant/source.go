package claimant

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/textfile"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// Source is how the user names a game: a history file, the game's URL at a keeper, or its id alone.
type Source string

var (
	gameID  = regexp.MustCompile(`^0[xX][0-9a-fA-F]{64}$`)
	gameURL = regexp.MustCompile(`^(https?://[^#]+?)/?(?:/v1/games|#/games?)/(0[xX][0-9a-fA-F]{64})(?:/[a-z]*)?$`)
)

func (s Source) remote() bool {
	return strings.HasPrefix(string(s), "http://") || strings.HasPrefix(string(s), "https://")
}

// Load returns the game's id and its verified history, which is nil if the source is an id alone.
func (s Source) Load(ctx context.Context) (id common.Hash, h *transcript.History, err error) {
	var data []byte
	switch {
	case gameID.MatchString(string(s)):
		return common.HexToHash(string(s)), nil, nil
	case s.remote():
		data, err = s.get(ctx, "history")
	default:
		data, err = textfile.Read(string(s), textfile.MaxHistory)
	}
	if err != nil {
		return id, nil, err
	}
	history, err := transcript.ParseHistory(data)
	if err != nil {
		return id, nil, fmt.Errorf("%s: %w", s, err)
	}
	state, err := verifier.History(history)
	if err != nil {
		return id, nil, fmt.Errorf("%s: %w", s, err)
	}
	if asked := gameURL.FindStringSubmatch(string(s)); asked != nil && common.HexToHash(asked[2]) != state.ID {
		return id, nil, fmt.Errorf("%s: the keeper answered with another game, %v", s, state.ID)
	}
	return state.ID, &history, nil
}

// get fetches one of a game's routes from its keeper.
func (s Source) get(ctx context.Context, route string) ([]byte, error) {
	parts := gameURL.FindStringSubmatch(string(s))
	if parts == nil {
		return nil, fmt.Errorf("%s names no game: a game's URL ends in /v1/games/ and its id", s)
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, parts[1]+"/v1/games/"+parts[2]+"/"+route, nil)
	if err != nil {
		return nil, err
	}
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("the keeper does not answer; use a saved history, or the game's id if it is on chain: %w", err)
	}
	defer answer.Body.Close()
	data, err := io.ReadAll(http.MaxBytesReader(nil, answer.Body, textfile.MaxHistory))
	if err == nil && answer.StatusCode != http.StatusOK {
		err = fmt.Errorf("the keeper answers %s: %.300q", answer.Status, data)
	}
	return data, err
}

// Weigh takes evidence from a source: a keeper's list of equivocations, by URL or saved, one piece
// of evidence, or another history of the game.
func (c *Case) Weigh(ctx context.Context, s Source) (err error) {
	var data []byte
	if s.remote() {
		data, err = s.get(ctx, "evidence")
	} else {
		data, err = textfile.Read(string(s), textfile.MaxHistory)
	}
	if err != nil {
		return err
	}
	var shape struct {
		wire.EvidenceList
		Entries json.RawMessage `json:"entries"`
		Later   json.RawMessage `json:"later"`
	}
	if err := json.Unmarshal(data, &shape); err != nil {
		return fmt.Errorf("%s is neither evidence nor a history: %w", s, err)
	}
	switch {
	case shape.Entries != nil:
		id, other, err := s.Load(ctx)
		if err == nil && id != c.Chain.ID {
			err = fmt.Errorf("%s is a history of another game, %v", s, id)
		}
		if err == nil {
			c.Compare(*other)
		}
		return err
	case shape.Later != nil:
		shape.Evidence = make([]attest.Evidence, 1)
		if err := json.Unmarshal(data, &shape.Evidence[0]); err != nil {
			return fmt.Errorf("%s: %w", s, err)
		}
	}
	for _, e := range shape.Evidence {
		if err = e.Verify(); err == nil && e.Later.Attestation.Game != c.Chain.ID {
			err = errors.New("it is about another game")
		}
		if err != nil {
			return fmt.Errorf("%s proves nothing here: %w", s, err)
		}
		c.Evidence = &e
	}
	return nil
}
