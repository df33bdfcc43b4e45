package claimant

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Source is how the user names a game: a history file, the game's URL at a keeper, or its id alone.
type Source string

var (
	gameID  = regexp.MustCompile(`^0[xX][0-9a-fA-F]{64}$`)
	gameURL = regexp.MustCompile(`^(https?://[^#]+?)/?(?:/v1/games|#/games?)/(0[xX][0-9a-fA-F]{64})(?:/[a-z]*)?$`)
)

// anyWallet leaves a contract wallet's signature to the channel.
func anyWallet(common.Address, common.Hash, transcript.Signature) error { return nil }

// verifier also takes histories that came from logs.
var verifier = attest.Verifier{Sparse: true, Wallet: anyWallet}

const keeperTime = 15 * time.Second

func (s Source) remote() bool {
	return strings.HasPrefix(string(s), "http://") || strings.HasPrefix(string(s), "https://")
}

// load returns the game's id and its verified history, which is nil if the source is an id alone.
func (s Source) load(ctx context.Context) (id common.Hash, _ *transcript.History, err error) {
	var h transcript.History
	switch {
	case gameID.MatchString(string(s)):
		return common.HexToHash(string(s)), nil, nil
	case s.remote():
		h, err = fetch(ctx, s, (*client.Keeper).History)
	default:
		h, err = s.readHistory()
	}
	if err != nil {
		return id, nil, err
	}
	return h.Domain.GameID(h.Terms), &h, nil
}

func (s Source) readHistory() (h transcript.History, _ error) {
	data, err := userfile.Read(string(s), userfile.MaxHistory)
	if err != nil {
		return h, err
	}
	h, err = transcript.ParseHistory(data)
	if err == nil {
		_, err = verifier.History(h)
	}
	if err != nil {
		return h, fmt.Errorf("%s: %w", s, err)
	}
	return h, nil
}

// fetch asks the keeper in a game's URL about that game. The client checks what it gets.
func fetch[T any](ctx context.Context, s Source, get func(*client.Keeper, context.Context, common.Hash) (T, error)) (got T, _ error) {
	parts := gameURL.FindStringSubmatch(string(s))
	if parts == nil {
		return got, fmt.Errorf("%s names no game: a game's URL ends in /v1/games/ and its id", s)
	}
	ctx, cancel := context.WithTimeout(ctx, keeperTime)
	defer cancel()
	keeper, err := client.Dial(ctx, parts[1], client.WithContractWallets(anyWallet))
	if err == nil {
		got, err = get(keeper, ctx, common.HexToHash(parts[2]))
	}
	if err != nil {
		return got, fmt.Errorf("the keeper does not give the game; use a saved history, or the game's id if it is on chain: %w", err)
	}
	return got, nil
}

// better returns the history to hold, given a fresh one of the same game. A keeper may have been
// restored from a backup, or may be lying, so the fresh one is taken only if it loses nothing: it goes
// on from the held one, or the chain has cut the held one off and not the fresh one.
func better(held, fresh transcript.History, committed settle.Anchor) transcript.History {
	if !committed.On(held) && committed.On(fresh) && !agreed(held) {
		return fresh
	}
	// A step that claims to be forced counts for nothing until the anchor has it.
	backed := anchor.Backed(held, committed.Seq)
	if continues(fresh, backed) && len(anchor.Backed(fresh, committed.Seq).Entries) > len(backed.Entries) ||
		continues(fresh, held) && len(fresh.Entries) > len(held.Entries) {
		return fresh
	}
	if continues(fresh, held) {
		if len(held.Approvals.Black) == 0 {
			held.Approvals.Black = fresh.Approvals.Black
		}
		if len(held.Approvals.White) == 0 {
			held.Approvals.White = fresh.Approvals.White
		}
	}
	return held
}

func continues(h, start transcript.History) bool {
	s, err := start.Replay()
	return err == nil && anchor.On(h, s.Seq, s.Transcript)
}

func agreed(h transcript.History) bool {
	_, err := settle.Agree(h)
	return err == nil
}

// weigh takes evidence from a source: a keeper's list of equivocations, by URL or saved, one piece
// of evidence, or another history of the game.
func (c *Case) weigh(ctx context.Context, s Source) error {
	list, err := c.evidenceIn(ctx, s)
	if err != nil {
		return err
	}
	for _, e := range list {
		err := e.Verify()
		if err == nil && e.Later.Attestation.Game != c.Chain.ID {
			err = errors.New("it is about another game")
		}
		if err != nil {
			return fmt.Errorf("%s proves nothing here: %w", s, err)
		}
		c.Evidence = &e
	}
	return nil
}

func (c *Case) evidenceIn(ctx context.Context, s Source) ([]attest.Evidence, error) {
	if s.remote() {
		return fetch(ctx, s, (*client.Keeper).Evidence)
	}
	data, err := userfile.Read(string(s), userfile.MaxHistory)
	if err != nil {
		return nil, err
	}
	var shape struct {
		wire.EvidenceList
		Entries json.RawMessage `json:"entries"`
		Later   json.RawMessage `json:"later"`
	}
	if err := json.Unmarshal(data, &shape); err != nil {
		return nil, fmt.Errorf("%s is neither evidence nor a history: %w", s, err)
	}
	switch {
	case shape.Entries != nil:
		other, err := s.readHistory()
		if err != nil {
			return nil, err
		}
		if id := other.Domain.GameID(other.Terms); id != c.Chain.ID {
			return nil, fmt.Errorf("%s is a history of another game, %v", s, id)
		}
		c.compare(other)
	case shape.Later != nil:
		shape.Evidence = make([]attest.Evidence, 1)
		if err := json.Unmarshal(data, &shape.Evidence[0]); err != nil {
			return nil, fmt.Errorf("%s: %w", s, err)
		}
	}
	return shape.Evidence, nil
}
