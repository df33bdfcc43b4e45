package sender

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/tachiai-go/keeper/settle"
)

const journalVersion = 1

// journal holds an account's unconfirmed transactions, in the order of their nonces.
type journal struct {
	Version int     `json:"version"`
	Slots   []*slot `json:"slots"`

	store    Registers
	register string
	stored   []byte
}

// slot is one nonce, and all that was signed for it.
type slot struct {
	// Name is empty if the transaction only uses the nonce up.
	Name  string        `json:"name,omitempty"`
	Games []common.Hash `json:"games,omitempty"`
	// These four are the job's, as the caller last gave it.
	DeadlineS int64    `json:"deadlineS,omitempty"`
	First     bool     `json:"first,omitempty"`
	MaxFee    *big.Int `json:"maxFee,omitempty"`
	Keep      *big.Int `json:"keep,omitempty"`
	// Tx is the latest offer, made when Block was the head. Any of Hashes may be mined.
	Tx     *types.Transaction `json:"tx"`
	Block  uint64             `json:"block"`
	Hashes []common.Hash      `json:"hashes"`
	// Since is the head at which the slot began to wait.
	Since uint64 `json:"since,omitempty"`
	// RefusedAt is the head from which the node has failed every send of Tx, or 0.
	RefusedAt uint64 `json:"refusedAt,omitempty"`
	// MinedAt is the block that spent the nonce. It is a guess unless Receipted is set.
	MinedAt   uint64 `json:"minedAt,omitempty"`
	Receipted bool   `json:"receipted,omitempty"`

	// The rest lasts for one step. job is nil if the caller did not give it again.
	job *Job
	// unsaved means that Tx was signed in this step, and offered that the node has been given it.
	unsaved, offered bool
	refusal          error
	// capped means that a ceiling kept Tx's fees from being raised.
	capped bool
}

func (s *slot) update(job Job) {
	s.DeadlineS, s.First, s.MaxFee, s.Keep, s.job = job.DeadlineS, job.First, job.MaxFee, job.Keep, &job
}

func (s *slot) urgent() bool { return s.First || s.DeadlineS != 0 }

func (s *slot) call() settle.Call {
	call := settle.Call{Name: s.Name, Data: s.Tx.Data()}
	if to := s.Tx.To(); to != nil {
		call.To = *to
	}
	return call
}

func (s *slot) outcome(err error) Outcome {
	return Outcome{Name: s.Name, Games: s.Games, First: s.First, Urgent: s.urgent(), Err: err}
}

// Register names the register of the store that holds an account's journal.
func Register(account common.Address) string { return fmt.Sprintf("sender/%x", account) }

func openJournal(ctx context.Context, store Registers, account common.Address) (j *journal, err error) {
	j = &journal{Version: journalVersion, store: store, register: Register(account)}
	j.stored, err = store.Get(ctx, j.register)
	if err == nil && j.stored != nil {
		err = json.Unmarshal(j.stored, j)
	}
	if j.Version != journalVersion {
		err = fmt.Errorf("it has version %d, and this keeper reads version %d: upgrade it", j.Version, journalVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the journal of transactions: %w", err)
	}
	return j, nil
}

func (j *journal) save(ctx context.Context) error {
	var next []byte
	var err error
	if len(j.Slots) > 0 {
		next, err = json.Marshal(j)
	}
	if err == nil && !bytes.Equal(next, j.stored) {
		err = j.store.Swap(ctx, j.register, j.stored, next)
	}
	if err != nil {
		return fmt.Errorf("writing the journal of transactions: %w", err)
	}
	return nil
}

func (j *journal) find(nonce uint64) (int, bool) {
	return slices.BinarySearchFunc(j.Slots, nonce, func(s *slot, n uint64) int { return cmp.Compare(s.Tx.Nonce(), n) })
}

// free returns the lowest nonce with no slot, starting at from.
func (j *journal) free(from uint64) uint64 {
	for i, _ := j.find(from); i < len(j.Slots) && j.Slots[i].Tx.Nonce() == from; i++ {
		from++
	}
	return from
}

func (j *journal) add(s *slot) {
	i, _ := j.find(s.Tx.Nonce())
	j.Slots = slices.Insert(j.Slots, i, s)
}
