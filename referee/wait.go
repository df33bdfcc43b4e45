package referee

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/referee/internal/game"
)

// Pacer lets a server decide when a stream, a long poll or a resent step may read. There can be
// thousands at once, which would otherwise all run ahead of the next step.
type Pacer interface {
	// Work returns when the reader may run. It returns at once if the reader is running already.
	Work() error
	// Rest says that the reader is about to wait.
	Rest()
}

type pacerKey struct{}

// WithPacer paces the calls that are made under the returned context.
func WithPacer(ctx context.Context, p Pacer) context.Context {
	return context.WithValue(ctx, pacerKey{}, p)
}

func pacerOf(ctx context.Context) Pacer {
	if p, ok := ctx.Value(pacerKey{}).(Pacer); ok {
		return p
	}
	return unpaced{}
}

type unpaced struct{}

func (unpaced) Work() error { return nil }
func (unpaced) Rest()       {}

// pollEvery bounds the delay that a lost hint causes.
const pollEvery = time.Second

// await calls look until it is done or fails, or the wait is over.
func (r *Referee) await(ctx context.Context, name string, wait time.Duration, look func() (done bool, err error)) error {
	if wait <= 0 {
		_, err := look()
		return err
	}
	l, pacer := r.hub.listen(name), pacerOf(ctx)
	defer l.close()
	timeout := time.After(wait)
	for {
		if err := pacer.Work(); err != nil {
			return err
		}
		if done, err := look(); done || err != nil {
			return err
		}
		pacer.Rest()
		select {
		case <-l.wake:
		case <-time.After(pollEvery):
		case <-timeout:
			return nil
		case <-ctx.Done():
			return nil
		case <-r.life.Done():
			return nil
		}
	}
}

// lastRead is what a waiting reader keeps of a game. A document can hold megabytes of reports and
// branches, which no such reader shows.
type lastRead struct {
	*game.Snapshot
	// large says that the stored document is worth not reading again.
	large bool
}

func (l *lastRead) set(g *game.Snapshot) {
	if g == l.Snapshot {
		return
	}
	kept := *g
	kept.Recent = nil
	l.Snapshot, l.large = &kept, !g.IsSmall() || len(g.Doc.Premoves) > 0
	if l.large {
		doc := *g.Doc
		doc.Peer, doc.Branches, doc.Evidence, doc.Premoves = nil, nil, nil, nil
		kept.Doc = &doc
	}
}

// readAgain is like read, but does not fetch a large document that has not changed.
func (r *Referee) readAgain(ctx context.Context, id common.Hash, last lastRead) (*game.Snapshot, error) {
	if last.large {
		heads, err := r.store.Heads(ctx, []common.Hash{id})
		if err == nil && slices.Equal(heads[0], last.Stored) {
			return last.Snapshot, nil
		}
	}
	return r.read(ctx, id, last.Snapshot)
}
