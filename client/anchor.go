package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/transcript"
)

// nodeLag is how long the player's node may take to show a forced step that the keeper's has shown.
const nodeLag = time.Minute

// WithAnchors lets a game check a forced step against the chain, through read, such as the Anchor
// method of a settle.Client. Without it, a ranked game stops at a forced step with [ErrNeedsChain].
func WithAnchors(read func(ctx context.Context, game common.Hash) (seq uint32, transcript common.Hash, err error)) Option {
	return func(k *Keeper) { k.anchors = read }
}

// needsChain reports whether an entry claims to have been forced on chain. A referee could merely
// leave the stamp out, and would then be free to sign another history.
func needsChain(terms transcript.Terms, e transcript.Entry) bool {
	return terms.Ranked() && e.Stamp == nil
}

// anchoredHistory downloads a game's history, and checks that the chain has its forced steps. It
// downloads again while the chain and the keeper are at different points of forced play.
func (k *Keeper) anchoredHistory(ctx context.Context, id common.Hash) (h transcript.History, err error) {
	var unshownSince time.Time
	err = retry(ctx, func() (err error) {
		var data []byte
		if err := k.once(ctx, request{path: gamePath(id, "/history")}, &data); err != nil {
			return err
		}
		h, err = parseHistory(data, id)
		forced := slices.IndexFunc(h.Entries, func(e transcript.Entry) bool { return needsChain(h.Terms, e) })
		switch {
		case err != nil || forced < 0:
			return err
		case k.anchors == nil && h.Domain.VerifyingContract == common.Address{}:
			return untrue(fmt.Errorf("entry %d has no stamp, and the game has no chain on which it could be forced", forced+1))
		case k.anchors == nil:
			return fmt.Errorf("entry %d: %w", forced+1, ErrNeedsChain)
		}
		seq, hash, err := k.anchors(ctx, id)
		if err != nil {
			return temporary{error: fmt.Errorf("reading the game's anchor: %w", err)}
		}
		if backed := len(anchor.Backed(h, seq).Entries); backed < len(h.Entries) {
			unshown := fmt.Errorf("entry %d has no stamp, and the chain does not show that it was forced", backed+1)
			if unshownSince.IsZero() {
				unshownSince = time.Now()
			}
			if time.Since(unshownSince) < nodeLag {
				return temporary{error: unshown}
			}
			return untrue(unshown)
		}
		if !anchor.On(h, seq, hash) {
			return temporary{error: errors.New("the keeper's history does not pass through the game's anchor")}
		}
		return nil
	})
	return h, err
}

// checkCasualCut returns nil if a dispute has put theirs in the place of ours. With no way to read
// the chain, it takes the keeper's word that there has been one.
func (k *Keeper) checkCasualCut(ctx context.Context, id common.Hash, ours, theirs transcript.History) error {
	if k.anchors == nil {
		said, err := k.Summary(ctx, id)
		if err == nil && (said.Settlement.Epoch == 0 || ours.Domain.VerifyingContract == common.Address{}) {
			return untrue(errCasualCut)
		}
		return err
	}
	began := time.Now()
	return retry(ctx, func() error {
		seq, hash, err := k.anchors(ctx, id)
		switch {
		case err != nil:
			return temporary{error: fmt.Errorf("reading the game's anchor: %w", err)}
		case anchor.On(theirs, seq, hash) && !anchor.On(ours, seq, hash):
			return nil
		case time.Since(began) < nodeLag:
			return temporary{error: errCasualCut}
		}
		return untrue(errCasualCut)
	})
}
