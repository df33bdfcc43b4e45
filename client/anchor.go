package client

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/transcript"
)

// WithAnchors has a game take a forced step only once read, such as the Anchor method of a
// settle.Client, finds it on chain. Without this option a game takes the keeper's word for it.
func WithAnchors(read func(ctx context.Context, game common.Hash) (seq uint32, transcript common.Hash, err error)) Option {
	return func(k *Keeper) { k.anchors = read }
}

// doubts reports whether an entry needs the chain's word.
func (k *Keeper) doubts(terms transcript.Terms, e transcript.Entry) bool {
	return k.anchors != nil && terms.Ranked() && e.Stamp == nil
}

// anchoredHistory downloads a game's history, again and again while the chain is ahead of its forced steps.
func (k *Keeper) anchoredHistory(ctx context.Context, id common.Hash) (h transcript.History, err error) {
	err = retry(ctx, func() (err error) {
		var data []byte
		if err := k.once(ctx, request{path: gamePath(id, "/history")}, &data); err != nil {
			return err
		}
		if h, err = parseHistory(data, id); err != nil || !slices.ContainsFunc(h.Entries, func(e transcript.Entry) bool { return k.doubts(h.Terms, e) }) {
			return err
		}
		seq, hash, err := k.anchors(ctx, id)
		switch backed := len(anchor.Backed(h, seq).Entries); {
		case err != nil:
			return passing{error: fmt.Errorf("reading the game's anchor: %w", err)}
		case backed < len(h.Entries):
			return untrue(fmt.Errorf("entry %d has no stamp, and the chain does not show that it was forced", backed+1))
		case !anchor.On(h, seq, hash):
			return passing{error: errors.New("the keeper's history does not pass through the game's anchor")}
		}
		return nil
	})
	return h, err
}
