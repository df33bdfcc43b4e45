package settle

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/transcript"
)

// Status is where a game stands on chain.
type Status uint8

// The numbers are the contract's.
const (
	Unopened Status = iota
	Active
	Dispute
	Forced
	Settled
)

var statusNames = []string{"unopened", "active", "dispute", "forced", "settled"}

func (s Status) String() string {
	if s > Settled {
		return fmt.Sprintf("status %d", uint8(s))
	}
	return statusNames[s]
}

// MarshalText writes the status's name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a status's name.
func (s *Status) UnmarshalText(text []byte) error {
	i := slices.Index(statusNames, string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is not a game's status on chain", text)
	}
	*s = Status(i)
	return nil
}

// GameState is what the channel holds for one game, as of one block.
type GameState struct {
	ID common.Hash `json:"id"`
	// Block is the number of the block that was read, and NowS its Unix time.
	Block uint64 `json:"block"`
	NowS  int64  `json:"nowS"`

	Status Status `json:"status"`
	// Epoch is what a Dispute, Acknowledge or Reopen must name.
	Epoch uint32 `json:"epoch"`
	// DeadlineS ends the window of a dispute or of forced play, in Unix time.
	DeadlineS    int64  `json:"deadlineS,omitzero"`
	Acknowledged bool   `json:"acknowledged"`
	Anchor       Anchor `json:"anchor"`
	// Due is the seat that must step, in forced play.
	Due goban.Color `json:"due,omitzero"`
	// Candidate is set during a dispute, and Settlement once the game is settled.
	Candidate  *Candidate  `json:"candidate,omitempty"`
	Settlement *Settlement `json:"settlement,omitempty"`
	// Digest is the Keccak-256 hash of the channel's answer to games(ID). It differs if any part of that does.
	Digest common.Hash `json:"-"`
}

// Anchor is the history that the chain has committed to.
type Anchor struct {
	Seq        uint32      `json:"seq"`
	Transcript common.Hash `json:"transcript"`
}

// Candidate is the best history that a dispute has seen.
type Candidate struct {
	transcript.Rank
	Transcript common.Hash `json:"transcript"`
	// Declared marks the referee's word that a flag fell, which the channel has not replayed. Only
	// then are Winner and StartedAtMs set.
	Declared    bool        `json:"declared,omitempty"`
	Winner      goban.Color `json:"winner,omitzero"`
	StartedAtMs int64       `json:"startedAtMs,omitempty"`
}

// Settlement is the chain's last word on a game.
type Settlement struct {
	// Result has no margin in its text: the chain records none.
	Result transcript.Result `json:"result"`
	// Entries is 0 for a casual game that was agreed.
	Entries     uint32 `json:"entries"`
	StartedAtMs int64  `json:"startedAtMs"`
	Rated       bool   `json:"rated"`
}

// Expired reports whether the game has a deadline and has reached it.
func (g GameState) Expired() bool { return g.DeadlineS != 0 && g.NowS >= g.DeadlineS }

// Overdue reports whether a dispute reached its deadline with no acknowledgement. A referee then
// stamps nothing, and a player approves no Flag.
func (g GameState) Overdue() bool { return g.Status == Dispute && g.Expired() && !g.Acknowledged }

// Game reads a game at the latest block.
func (c *Client) Game(ctx context.Context, id common.Hash) (GameState, error) {
	head, err := c.Node.HeaderByNumber(ctx, nil)
	if err != nil {
		return GameState{}, fmt.Errorf("reading the latest block from --rpc: %w", Explain(err))
	}
	// The check moves the reading to a node that has the head's state. One that refuses it is believed.
	if pool, ok := c.Node.(*node.Pool); ok {
		if err := pool.CheckState(ctx, node.Block{Number: head.Number.Uint64(), Time: head.Time}); node.IsStale(err) {
			return GameState{}, fmt.Errorf("reading game %v: %w", id, err)
		}
	}
	return c.GameAt(ctx, id, head)
}

// Anchor reads a game's anchor at the latest block, in the form that the Go SDK's WithAnchors takes.
func (c *Client) Anchor(ctx context.Context, id common.Hash) (seq uint32, transcript common.Hash, _ error) {
	g, err := c.Game(ctx, id)
	return g.Anchor.Seq, g.Anchor.Transcript, err
}

// GameAt reads a game at a block.
func (c *Client) GameAt(ctx context.Context, id common.Hash, block *types.Header) (GameState, error) {
	var digest common.Hash
	held, err := view(ctx, c.Node, c.Domain.VerifyingContract, block.Number, channel.PackGames(id), func(answer []byte) (binding.Game, error) {
		digest = crypto.Keccak256Hash(answer)
		return channel.UnpackGames(answer)
	})
	if err != nil {
		return GameState{}, fmt.Errorf("reading game %v at block %v: %w", id, block.Number, err)
	}
	g := GameState{
		ID: id, Block: block.Number.Uint64(), NowS: int64(block.Time),
		Status: Status(held.Status), Epoch: held.Epoch, DeadlineS: held.Deadline.Int64(), Acknowledged: held.Acknowledged,
		Anchor: Anchor{uint32(held.AnchorSeq), held.Anchor}, Digest: digest,
	}
	switch g.Status {
	case Dispute:
		rank := transcript.Rank{Support: uint32(held.Support), Finished: held.Reason != 0, Seq: held.Seq}
		g.Candidate = &Candidate{Rank: rank, Transcript: held.Candidate}
		// A declaration begins epoch 1, is a flag, and has no support. Other candidates need no second request.
		if c.Revision >= 2 && g.Epoch == 1 && rank.Support == 0 && transcript.Reason(held.Reason) == transcript.Time {
			g.Candidate.Declared, err = view(ctx, c.Node, c.Domain.VerifyingContract, block.Number, channel.PackDeclared(id), channel.UnpackDeclared)
			if err != nil {
				return GameState{}, fmt.Errorf("reading game %v at block %v: %w", id, block.Number, err)
			}
		}
		if g.Candidate.Declared {
			g.Candidate.Winner, g.Candidate.StartedAtMs = goban.Color(held.Winner), held.StartedAtMs.Int64()
		}
	case Forced:
		g.Due = goban.Black + goban.Color(held.Due)
	case Settled:
		g.Settlement = newSettlement(held.Winner, held.Reason, held.Seq, held.StartedAtMs.Int64(), held.Rated)
	}
	return g, nil
}

// GameID asks the channel for the id of a game on these terms, as another contract would. It equals
// [transcript.Domain.GameID], which needs no node.
func (c *Client) GameID(ctx context.Context, t transcript.Terms) (common.Hash, error) {
	if c.Revision < 2 {
		return c.Domain.GameID(t), nil
	}
	return view(ctx, c.Node, c.Domain.VerifyingContract, nil, channel.PackGameId(calldata.Terms(t)), channel.UnpackGameId)
}

func newSettlement(winner, reason uint8, entries uint32, startedAtMs int64, rated bool) *Settlement {
	return &Settlement{*transcript.NewResult(goban.Color(winner), transcript.Reason(reason)), entries, startedAtMs, rated}
}

// On reports whether h passes through the anchor. A history that does not is behind the chain, or
// was cut off by it.
func (a Anchor) On(h transcript.History) bool { return anchor.On(h, a.Seq, a.Transcript) }
