package chain

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// maxUnneeded bounds a wallet's signature inside the envelope of a registered key. Nothing checks
// those bytes, and the keeper pays to put them on chain.
const maxUnneeded = 1024

// wallets checks the signatures of contract wallets. Such a wallet can withdraw its signature, so
// the keeper takes one only when the chain will never ask the wallet again.
type wallets struct {
	s *Service
	// since has the games found open and the keys found registered, with a block at which they were.
	since *lru.Cache[common.Hash, uint64]
	// asking bounds the checks under way, so that strangers cannot use up the nodes' rate limits.
	asking chan struct{}
	// opened has the terms and signatures that games were opened with. Finding them takes a search of
	// the logs, which is slow, so only one check at a time may do that.
	opened    *lru.Cache[common.Hash, transcript.History]
	searching sync.Mutex
}

func newWallets(s *Service) *wallets {
	// These fail only for a size below 1.
	since, _ := lru.New[common.Hash, uint64](1 << 14)
	opened, _ := lru.New[common.Hash, transcript.History](256)
	return &wallets{s: s, since: since, opened: opened, asking: make(chan struct{}, 4)}
}

// Verifier implements [onchain.Service].
func (s *Service) Verifier(ctx context.Context) attest.Verifier {
	w := s.wallets
	return attest.Verifier{
		Wallet: func(wallet common.Address, game common.Hash, sig transcript.Signature) error {
			return w.ask(ctx, wallet, game, func(ctx context.Context, channel *settle.Client) (bool, error) {
				return w.openedWith(ctx, channel, game, wallet, game, sig)
			})
		},
		Standing: func(game common.Hash, grant attest.Grant, digest common.Hash) error {
			if s.Revision() == 1 {
				return errNoStandingKeys
			}
			short := len(grant.Signature) <= maxUnneeded
			if short && w.isSure(digest) {
				return nil
			}
			return w.ask(ctx, grant.Wallet, game, func(ctx context.Context, channel *settle.Client) (bool, error) {
				registered, err := w.confirmed(digest, func(b *types.Header) (bool, error) { return channel.Registered(ctx, digest, b) })
				if err != nil || registered && short {
					return registered, err
				}
				return w.openedWith(ctx, channel, game, grant.Wallet, digest, grant.Signature)
			})
		},
	}
}

// ask runs a check against the chain, and words its outcome for whoever sent the signature.
func (w *wallets) ask(ctx context.Context, wallet common.Address, game common.Hash, check func(context.Context, *settle.Client) (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	unavailable := wire.Unavailable.Errorf("wallet %v's signature for game %v is not its ECDSA signature, and the keeper cannot ask the chain about it: check the signature, or try again", wallet, game)
	channel := w.s.channel.Load()
	if channel == nil {
		return unavailable
	}
	select {
	case w.asking <- struct{}{}:
		defer func() { <-w.asking }()
	case <-ctx.Done():
		return unavailable
	}
	valid, err := check(ctx, channel)
	switch {
	case err != nil:
		return unavailable
	case !valid:
		return transcript.BadSignature.Errorf("wallet %v did not sign game %v: sign these terms in this domain or, for a contract wallet, first open the game or register its standing key on chain, and wait for the confirmations", wallet, game)
	}
	return nil
}

// openedWith reports whether a game is open in a confirmed block, and sig is the wallet's signature of
// digest. That the game is open is not enough: the keeper stores sig, and the players will check it.
func (w *wallets) openedWith(ctx context.Context, channel *settle.Client, game common.Hash, wallet common.Address, digest common.Hash, sig transcript.Signature) (bool, error) {
	opened, err := w.confirmed(game, func(b *types.Header) (bool, error) {
		g, err := channel.GameAt(ctx, game, b)
		return g.Status != settle.Unopened, err
	})
	if !opened || w.accepts(ctx, wallet, digest, sig) {
		return opened, err
	}
	// The wallet may have withdrawn it since. Then it must be the very one that the channel checked.
	h, err := w.opening(ctx, channel, game)
	if err != nil {
		return false, err
	}
	terms, seat, logged := h.Terms, goban.Black, h.Signatures.Black
	if terms.White.Wallet == wallet {
		seat, logged = goban.White, h.Signatures.White
	}
	if grant, isEnvelope := attest.ReadGrant(terms, seat, logged); isEnvelope {
		return channel.Domain.StandingKey(grant.StandingKey) == digest && bytes.Equal(grant.Signature, sig), nil
	}
	return digest == game && bytes.Equal(logged, sig), nil
}

var errSearching = errors.New("the logs are being searched for another game")

// opening returns a game's history as the channel opened it, with no entries.
func (w *wallets) opening(ctx context.Context, channel *settle.Client, game common.Hash) (transcript.History, error) {
	if h, known := w.opened.Get(game); known {
		return h, nil
	}
	if !w.searching.TryLock() {
		return transcript.History{}, errSearching
	}
	defer w.searching.Unlock()
	g, err := channel.Game(ctx, game)
	if err != nil {
		return transcript.History{}, err
	}
	record, err := channel.Rebuild(ctx, g)
	if err != nil {
		return transcript.History{}, err
	}
	h := transcript.History{Terms: record.Anchor.Terms, Signatures: record.Anchor.Signatures}
	w.opened.Add(game, h)
	return h, nil
}

// accepts asks a wallet by ERC-1271, whose function's selector is also its answer for yes.
func (w *wallets) accepts(ctx context.Context, wallet common.Address, digest common.Hash, sig transcript.Signature) bool {
	selector := []byte{0x16, 0x26, 0xba, 0x7e}
	word := func(n int) []byte { return common.BigToHash(big.NewInt(int64(n))).Bytes() }
	data := slices.Concat(selector, digest[:], word(64), word(len(sig)), common.RightPadBytes(sig, (len(sig)+31)/32*32))
	out, err := w.s.nodes.CallContract(ctx, ethereum.CallMsg{From: w.s.cfg.Channel, To: &wallet, Data: data}, nil)
	return err == nil && bytes.HasPrefix(out, common.RightPadBytes(selector, 32))
}

func (w *wallets) isConfirmed(key common.Hash) bool {
	_, confirmed := w.s.health.blocks()
	since, known := w.since.Get(key)
	return known && since <= confirmed.Number
}

// isSure reports whether the chain need not be asked again. Under a confirmation tag, since may hold
// a block that was seen unconfirmed, and that a reorg has removed.
func (w *wallets) isSure(key common.Hash) bool {
	return w.s.cfg.Confirmations.Tag == 0 && w.isConfirmed(key)
}

// confirmed reports whether something that stays true once it is so was true in the confirmed block.
func (w *wallets) confirmed(key common.Hash, holds func(*types.Header) (bool, error)) (bool, error) {
	head, confirmed := w.s.health.blocks()
	if confirmed.Hash == (common.Hash{}) {
		return false, errUnreachable
	}
	if w.isSure(key) {
		return true, nil
	}
	held, err := holds(confirmed.Header())
	if held {
		w.since.Add(key, confirmed.Number)
	}
	if err == nil || w.s.cfg.Confirmations.Tag == 0 || node.IsTransient(err) {
		return held, err
	}
	// The safe or finalized block can be older than the state that a node keeps. Then the keeper waits
	// until the block at which it first saw this hold is confirmed.
	held, err = holds(head.Header())
	if held {
		w.since.ContainsOrAdd(key, head.Number)
	} else if err == nil {
		w.since.Remove(key)
	}
	return held && w.isConfirmed(key), err
}
