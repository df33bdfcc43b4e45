// Package client plays, follows and arranges games on a keeper.
//
// [Dial] a keeper, make an [Offer], have both wallets sign it and [Keeper.Admit] it. Each player
// then calls [Keeper.Join], and alternates [Game.Turn] with [Game.Play].
//
// Two players who have not met start from [Keeper.Challenge] instead.
//
// A [Game] checks every signature, rule and clock before it applies an entry or signs on it. It
// reconnects by itself, and gives its history back to a keeper that has lost some of it. On a keeper
// with a chain, dial with [WithAnchors]; in a program that may restart, with [WithJournal] too.
//
// Everything here is safe for concurrent use.
package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/transcript"
)

// Keeper is a client of one keeper. It holds nothing that needs closing.
type Keeper struct {
	url        string
	options    []Option
	http       *http.Client
	verifier   attest.Verifier
	guard      guard
	registered func(context.Context, common.Hash) (bool, error)
	anchors    func(context.Context, common.Hash) (uint32, common.Hash, error)

	mu   sync.Mutex
	info Info
	// The keeper's clock read nowMs at readAt, on this device's monotonic clock.
	nowMs  int64
	readAt time.Time
}

// Option changes how [Dial] sets a keeper up.
type Option func(*Keeper)

// WithHTTPClient sends requests through c. Leave its Timeout unset, since that would cut streams.
func WithHTTPClient(c *http.Client) Option { return func(k *Keeper) { k.http = c } }

// WithContractWallets lets check decide on a wallet's signature of the terms that is not ECDSA, which
// may be inside a standing key's envelope. Only a chain can check one (ERC-1271), so without this
// option such a game is refused.
func WithContractWallets(check func(wallet common.Address, game common.Hash, sig transcript.Signature) error) Option {
	return func(k *Keeper) { k.verifier.Wallet = check }
}

// WithRegisteredKeys accepts a contract wallet's standing key if read, such as a call to the Registered
// method of a settle.Client, finds its digest on chain. Such a game need not be opened there first.
func WithRegisteredKeys(read func(ctx context.Context, digest common.Hash) (bool, error)) Option {
	return func(k *Keeper) { k.registered = read }
}

// verifierOf returns the verifier for a history's terms.
func (k *Keeper) verifierOf(ctx context.Context, h transcript.History) attest.Verifier {
	v := k.verifier
	if k.registered == nil {
		return v
	}
	v.Standing = func(game common.Hash, grant attest.Grant, digest common.Hash) error {
		ok, err := k.registered(ctx, digest)
		if ok || err != nil {
			return err
		}
		if v.Wallet == nil {
			return transcript.BadSignature.Errorf("wallet %v has not registered standing key %v on chain", grant.Wallet, grant.Key)
		}
		if grant.Wallet == h.Terms.Black.Wallet {
			return v.Wallet(grant.Wallet, game, h.Signatures.Black)
		}
		return v.Wallet(grant.Wallet, game, h.Signatures.White)
	}
	return v
}

// Dial asks the keeper at a URL, such as "http://127.0.0.1:8080", who it is and what time it has.
func Dial(ctx context.Context, keeperURL string, options ...Option) (*Keeper, error) {
	if u, err := url.Parse(keeperURL); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, fmt.Errorf("%q is not a keeper's URL: begin it with http:// or https://", keeperURL)
	}
	k := newKeeper(keeperURL, options)
	if _, err := k.Refresh(ctx); err != nil {
		return nil, err
	}
	return k, nil
}

func newKeeper(keeperURL string, options []Option) *Keeper {
	k := &Keeper{url: strings.TrimRight(keeperURL, "/"), options: options, http: http.DefaultClient}
	for _, apply := range options {
		apply(k)
	}
	return k
}

// Info returns what the keeper said of itself at [Dial] or the last [Keeper.Refresh].
func (k *Keeper) Info() Info {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.info
}

// Refresh asks the keeper for its [Info] again, once. A long-running matchmaker calls it now and
// then, to learn of a new referee key and of the keeper's load.
func (k *Keeper) Refresh(ctx context.Context) (info Info, err error) {
	sent := time.Now()
	if err := k.once(ctx, request{path: "/v1/info"}, &info); err != nil {
		return info, err
	}
	if info.Domain != transcript.NewDomain(info.Domain.ChainID, info.Domain.VerifyingContract) {
		return info, fmt.Errorf("%s is not a keeper of this protocol: check the URL", k.url)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.info, k.nowMs, k.readAt = info, info.NowMs, sent.Add(time.Since(sent)/2)
	return info, nil
}

// Now returns the time on the keeper's clock, however this device's is set.
func (k *Keeper) Now() time.Time {
	k.mu.Lock()
	defer k.mu.Unlock()
	return time.UnixMilli(k.nowMs).Add(time.Since(k.readAt))
}

// sawTime takes a reading from a stream. It is of unknown age, so it can only show that Now is slow.
func (k *Keeper) sawTime(nowMs int64) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if nowMs > k.nowMs+time.Since(k.readAt).Milliseconds() {
		k.nowMs, k.readAt = nowMs, time.Now()
	}
}

// Ready returns nil if the keeper is ready to serve games.
func (k *Keeper) Ready(ctx context.Context) error { return k.once(ctx, request{path: "/readyz"}, nil) }

// Health asks once whether the keeper has any problem.
func (k *Keeper) Health(ctx context.Context) (h Health, err error) {
	err = k.once(ctx, request{path: "/healthz"}, &h)
	return h, err
}
