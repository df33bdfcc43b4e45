package submitter

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// file is what the node has said of a game. It holds until the game has another log.
type file struct {
	head, confirmed settle.Game
	// anchor and candidate are from the logs, and nil unless the keeper's history lacked them.
	anchor, candidate []transcript.Entry
	// told is set once the referee has been given the candidate.
	told  bool
	scan  *scan
	rated *bool
	// readyAt is when the game was first found ready to be submitted.
	readyAt time.Time
	// refusedAt is when the contract last turned one of the game's calls down.
	refusedAt time.Time
}

// atRest reports whether only another log can change the game.
func (f *file) atRest() bool {
	return f.head.Status == f.confirmed.Status && f.head.Epoch == f.confirmed.Epoch && f.anchor == nil &&
		(f.head.DeadlineS == 0 || f.confirmed.Expired())
}

// attend brings the referee's account of a game into line with the chain, and returns the calls
// that are due. If the game's owner is another replica, its answer is awaited until the next round.
func (t *term) attend(ctx context.Context, id, settledBy common.Hash) (tasks []task, awaited bool, _ error) {
	c, err := t.referee.Case(ctx, id)
	if errors.Is(err, wire.NotFound) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	f, err := t.read(ctx, id)
	if err != nil {
		return nil, false, err
	}
	// Without the logs the game can still be held and answered for.
	unread := t.rebuild(ctx, f, c.History)
	scanning := f.scan != nil
	seen := docket.Sighting{
		Head: settlementOf(f.head), Confirmed: settlementOf(f.confirmed), HeadBlock: f.head.Block, ConfirmedBlock: f.confirmed.Block,
		Anchor: f.anchor, Candidate: f.candidate,
	}
	if f.confirmed.Status == settle.Settled {
		seen.Confirmed.Tx = cmp.Or(settledBy, c.Seen.Confirmed.Tx)
	}
	tasks, later, undecided := t.tasksOf(ctx, c, f)
	if len(tasks) == 0 && !later && !scanning && undecided == nil && f.atRest() {
		seen.Done = c.Stage
	}
	if same(seen, c.Seen) && !waits(c, f) {
		return tasks, scanning, errors.Join(unread, undecided)
	}

	if err := t.referee.Observe(ctx, id, seen); err != nil {
		return tasks, false, err
	}
	f.told = f.candidate != nil
	if c, err = t.referee.Case(ctx, id); err != nil {
		return nil, false, err
	}
	tasks, _, undecided = t.tasksOf(ctx, c, f)
	return tasks, scanning || !same(seen, c.Seen), errors.Join(unread, undecided)
}

func same(a, b docket.Sighting) bool {
	return a.Done == b.Done && reflect.DeepEqual(a.Head, b.Head) && reflect.DeepEqual(a.Confirmed, b.Confirmed)
}

// waits reports whether the referee may act on the same sighting at a later block: it has yet to
// let the game go, to take the chain's entries, or to get a signature from its key.
func waits(c docket.Case, f *file) bool {
	switch g := f.head; {
	case f.anchor != nil, f.candidate != nil && !f.told:
		return true
	case g.Status == settle.Dispute:
		return c.InPlay && !g.Overdue() && (c.Acknowledge == nil || c.Held)
	case g.Status == settle.Forced:
		return c.InPlay && !g.Expired() && c.Reopen == nil
	}
	return c.Held
}

// read returns a game's file, as of this round's blocks.
func (t *term) read(ctx context.Context, id common.Hash) (f *file, err error) {
	head, confirmed := t.view.Head, t.view.Confirmed
	f, known := t.files.Get(id)
	if !known {
		f = &file{}
		if f.head, err = t.channel.GameAt(ctx, id, head); err != nil {
			return nil, err
		}
		if f.confirmed = f.head; f.head.Status != settle.Unopened {
			if f.confirmed, err = t.channel.GameAt(ctx, id, confirmed); err != nil {
				return nil, err
			}
		}
		t.files.Add(id, f)
	}
	f.head.Block, f.head.NowS = head.Number.Uint64(), int64(head.Time)
	f.confirmed.Block, f.confirmed.NowS = confirmed.Number.Uint64(), int64(confirmed.Time)
	return f, nil
}
