package watcher

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/settle"
)

// viewWords is the length of the channel's games view, in both revisions.
const viewWords = 15

// fingerprint is the start of a game's [settle.GameState.Digest]. It covers the whole view, because a
// reorg can give a game another result with the same status, epoch and anchor.
type fingerprint [8]byte

func fingerprintOf(g settle.GameState) fingerprint { return fingerprint(g.Digest[:]) }

// unopened returns a game that the channel has never seen. Its view is zeros, but for the anchor.
func unopened(id common.Hash) settle.GameState {
	const anchorWord = 13
	var view [viewWords * common.HashLength]byte
	copy(view[anchorWord*common.HashLength:], id[:])
	return settle.GameState{ID: id, Anchor: settle.Anchor{Transcript: id}, Digest: crypto.Keccak256Hash(view[:])}
}

// fingerprints reads many games in one request.
func (w *Watcher) fingerprints(ctx context.Context, ids []common.Hash, at node.Block) ([]fingerprint, error) {
	code := fingerprintCode(w.channel.Domain.VerifyingContract, ids)
	out, err := w.node.Run(ctx, code, at)
	const size = len(fingerprint{})
	switch {
	case err != nil:
		return nil, fmt.Errorf("checking %d games at block %d: %w", len(ids), at.Number, err)
	case len(out) != size*len(ids):
		return nil, fmt.Errorf("eth_call gave %d bytes for the state of %d games", len(out), len(ids))
	}
	prints := make([]fingerprint, len(ids))
	for i := range prints {
		prints[i] = fingerprint(out[size*i:])
	}
	return prints, nil
}

// fingerprintCode returns the block's time in one word, and then each game's fingerprint. The ids,
// of which there must be at least one, follow the code.
func fingerprintCode(channel common.Address, ids []common.Hash) []byte {
	// Memory holds the call to games at 0, its answer at view, and what is returned at result.
	const word, view, result = 32, 64, 1024
	p := program.New()
	p.Push(crypto.Keccak256([]byte("games(bytes32)"))[:4]).Push(224).Op(vm.SHL).Push(0).Op(vm.MSTORE)
	p.Op(vm.TIMESTAMP).Push(result).Op(vm.MSTORE)

	// The stack holds where the next fingerprint goes and, above that, where the next id is.
	p.Push(result+word).Push(word*len(ids)).Op(vm.CODESIZE, vm.SUB)
	_, loop := p.Jumpdest()
	p.Push(word).Op(vm.DUP2).Push(4).Op(vm.CODECOPY)
	p.StaticCall(nil, channel, 0, 4+word, 0, 0).Op(vm.POP)
	p.Push(viewWords * word).Push(0).Push(view).Op(vm.RETURNDATACOPY) // fails if the call did
	p.Push(viewWords*word).Push(view).Op(vm.KECCAK256, vm.DUP3, vm.MSTORE)
	p.Push(word).Op(vm.ADD, vm.SWAP1).Push(len(fingerprint{})).Op(vm.ADD, vm.SWAP1)
	p.Op(vm.DUP1, vm.CODESIZE, vm.GT).Push(loop).Op(vm.JUMPI)
	p.Return(result, word+len(fingerprint{})*len(ids))

	for _, id := range ids {
		p.Append(id[:])
	}
	return p.Bytes()
}
