package client

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
)

const (
	// The first probe of a region also pays for the connection, so the best of a few counts.
	probes       = 3
	probeSilence = 3 * time.Second
	// resultsWait is under the minute after which proxies commonly hang up.
	resultsWait = 25 * time.Second
)

// RoundTrips maps regions to a player's round trip to them.
type RoundTrips map[string]time.Duration

// RoundTrips times this keeper and its peers from this device, which should be a player's. A region
// that does not answer is left out.
func (k *Keeper) RoundTrips(ctx context.Context) RoundTrips {
	var (
		trips = RoundTrips{}
		mu    sync.Mutex
		wg    sync.WaitGroup
	)
	info := k.Info()
	for _, peer := range append([]Peer{{Region: info.Region, URL: k.url}}, info.Peers...) {
		wg.Go(func() {
			target := newKeeper(peer.URL, k.options)
			for range probes {
				sent := time.Now()
				if target.once(ctx, request{path: "/v1/info", silence: probeSilence}, nil) != nil {
					return
				}
				took := time.Since(sent)
				mu.Lock()
				if best, ok := trips[peer.Region]; !ok || took < best {
					trips[peer.Region] = took
				}
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	return trips
}

// ChooseRegion returns the region in which the slower player's round trip is shortest, and among
// equals the faster player's. It reports false if the two reach no region in common.
func ChooseRegion(a, b RoundTrips) (region string, ok bool) {
	var best []time.Duration
	for _, name := range slices.Sorted(maps.Keys(a)) {
		other, shared := b[name]
		cost := []time.Duration{max(a[name], other), min(a[name], other)}
		if shared && (!ok || slices.Compare(cost, best) < 0) {
			region, best, ok = name, cost, true
		}
	}
	return region, ok
}

// Region returns the keeper of a region: this one, or one of its peers, dialled with the same options.
func (k *Keeper) Region(ctx context.Context, region string) (*Keeper, error) {
	info := k.Info()
	if region == info.Region {
		return k, nil
	}
	for _, peer := range info.Peers {
		if peer.Region == region {
			return Dial(ctx, peer.URL, k.options...)
		}
	}
	return nil, fmt.Errorf("the keeper at %s knows no region %q", k.url, region)
}

// Abort voids a game in which White has not moved. The matchmaker signs it or, in an unrated game,
// either seat's key.
func (k *Keeper) Abort(ctx context.Context, game common.Hash, by attest.Signer) error {
	sig, err := by.Sign(ctx, k.Info().Domain.Digests(game).Abort())
	if err != nil {
		return err
	}
	return k.call(ctx, request{method: http.MethodPost, path: gamePath(game, "/abort"), body: wire.Abort{Signature: sig}}, nil)
}

// ResultQuery selects from the results feed.
type ResultQuery struct {
	// After is the Cursor of the last outcome dealt with, or empty for the feed's beginning.
	After string
	// Matchmaker, unless zero, leaves out the games of all others.
	Matchmaker common.Address
	// Follow waits for new outcomes, through outages too, instead of stopping at the feed's end.
	Follow bool
}

// Results gives the outcomes of the games refereed here, in order, with none missed. Store each
// one's Cursor together with its effect, to go on from there after a restart. One game has several
// rows, and a later keeper may add kinds: act on those that you know, such as [OutcomeSettled], and skip the rest.
func (k *Keeper) Results(ctx context.Context, q ResultQuery) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		for after := q.After; ; {
			page, err := k.results(ctx, q, after)
			if err != nil {
				yield(Outcome{}, err)
				return
			}
			for _, outcome := range page.Results {
				if !yield(outcome, nil) {
					return
				}
			}
			// A page of other matchmakers' games is empty, yet moves the cursor.
			if !q.Follow && len(page.Results) == 0 && page.Next == after {
				return
			}
			after = page.Next
		}
	}
}

func (k *Keeper) results(ctx context.Context, q ResultQuery, after string) (page wire.Results, err error) {
	r := request{path: "/v1/results", query: url.Values{}}
	set(r.query, "after", after)
	set(r.query, "matchmaker", q.Matchmaker)
	if !q.Follow {
		err = k.call(ctx, r, &page)
		return page, err
	}
	set(r.query, "waitMs", resultsWait.Milliseconds())
	r.silence = resultsWait + silence
	err = retry(ctx, func() error { return k.once(ctx, r, &page) })
	return page, err
}
