package referee

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

const (
	// clockEvery is short enough to keep an idle stream open through any proxy.
	clockEvery = 3 * time.Second
	// A wallet's new games are hinted at once; looking for one whose hint was lost takes many reads.
	discoverEvery = 30 * time.Second
	// maxFollowed bounds the games on one stream.
	maxFollowed = maxPage
)

// Follow sends the events of some games, each from after the given seq, and of a wallet's unfinished
// and new games unless that is zero. It first calls send at once, perhaps with no event, and goes on
// until ctx ends, send fails or the referee closes.
func (r *Referee) Follow(ctx context.Context, games map[common.Hash]uint32, player common.Address, send func([]wire.Event) error) error {
	if len(games) > maxFollowed {
		return wire.TooLarge.Errorf("one stream follows at most %d games", maxFollowed)
	}
	f := &follower{r: r, listener: r.hub.listen(), player: player, games: map[string]*followed{}}
	defer f.close()
	for id, after := range games {
		f.follow(id, after)
	}
	if player != (common.Address{}) {
		f.add(playerTopic(player))
	}
	events, err := f.look(ctx, false)
	if err != nil {
		return err
	}
	tick := time.NewTicker(clockEvery)
	defer tick.Stop()
	for err = send(events); err == nil; {
		ticked := false
		select {
		case <-f.wake:
		case <-tick.C:
			ticked = true
		case <-ctx.Done():
			return nil
		case <-r.life.Done():
			return nil
		}
		// A store that is down does not end the stream: the next tick looks again.
		if events, _ = f.look(ctx, ticked); len(events) > 0 || ticked {
			err = send(events)
		}
	}
	return err
}

// follower is the state of one stream.
type follower struct {
	*listener
	r      *Referee
	player common.Address
	// games is keyed by topic.
	games map[string]*followed
	// listed is the wallet's newest games at the last look, and nil before the first.
	listed       []common.Hash
	discoveredAt time.Time
	looked       bool
}

// followed is what a stream has said of one game.
type followed struct {
	id   common.Hash
	sent uint32
	// last is nil until the game has been sent.
	last          *snapshot
	pausedUntilMs int64
}

func (f *follower) follow(id common.Hash, after uint32) {
	if name := gameTopic(id); f.games[name] == nil {
		f.games[name] = &followed{id: id, sent: after}
		f.add(name)
	}
}

// look returns the news, and the last error that kept it from some. On a tick it looks at every game.
func (f *follower) look(ctx context.Context, ticked bool) (events []wire.Event, err error) {
	topics, all := f.take(false), ticked || !f.looked
	f.looked = true
	if slices.Contains(topics, playerTopic(f.player)) || f.player != (common.Address{}) && time.Since(f.discoveredAt) > discoverEvery {
		err, all = f.discover(ctx), true
	}
	if all {
		topics = slices.Collect(maps.Keys(f.games))
	}
	for _, name := range topics {
		g := f.games[name]
		if g == nil {
			continue
		}
		news, failed := f.r.news(ctx, g, ticked)
		if failed != nil {
			err = failed
		}
		events = append(events, news...)
		over := g.last != nil && g.last.status() == wire.Finished
		if errors.Is(failed, wire.NotFound) || over && len(f.games) > maxFollowed {
			delete(f.games, name)
			f.remove(name)
		}
	}
	return events, err
}

// discover follows the wallet's games that are unfinished when the stream opens, or new since.
func (f *follower) discover(ctx context.Context) error {
	f.discoveredAt = time.Time{} // so that a failure is tried again
	newest, err := f.r.scan(ctx, listRows(f.player, ""), "", maxFollowed)
	if err != nil {
		return err
	}
	found := slices.DeleteFunc(slices.Clone(newest), func(id common.Hash) bool { return f.listed == nil || slices.Contains(f.listed, id) })
	if f.listed == nil {
		for _, status := range []wire.Status{wire.Live, wire.OnChain, wire.Frozen} {
			ids, err := f.r.scan(ctx, listRows(f.player, status), "", maxFollowed)
			if err != nil {
				return err
			}
			found = append(found, ids...)
		}
	}
	for _, id := range found {
		f.follow(id, 0)
	}
	f.listed, f.discoveredAt = newest, time.Now()
	return nil
}

// news returns what a stream has yet to say of a game.
func (r *Referee) news(ctx context.Context, g *followed, withClock bool) ([]wire.Event, error) {
	n, err := r.read(ctx, g.id, g.last)
	var entries []wire.Entry
	after := g.sent
	// Reading the entries may bring a newer snapshot, and that may have a newer cut.
	for cuts := -1; err == nil && cuts != len(n.doc.Cuts); {
		cuts, after = len(n.doc.Cuts), g.resumeAt(n)
		n, entries, err = r.entriesAfter(ctx, n, after)
	}
	if err != nil {
		return nil, err
	}

	var events []wire.Event
	for i := range entries {
		events = append(events, wire.Event{Entry: &entries[i]})
	}
	countdown := r.countdown(n)
	switch {
	case g.last == nil || after < g.sent:
		events = slices.Insert(events, 0, wire.Event{Game: new(r.view(n))})
	case countdown.PausedUntilMs > g.pausedUntilMs || n.differs(g.last):
		events = append(events, wire.Event{Game: new(r.view(n))})
	}
	if withClock {
		events = append(events, wire.Event{Clock: &wire.Clock{Game: g.id, Seq: n.state.Seq, Countdown: countdown}})
	}
	g.last, g.sent, g.pausedUntilMs = n, max(after, n.state.Seq), max(g.pausedUntilMs, countdown.PausedUntilMs)
	return events, nil
}

// resumeAt returns the seq after which the reader needs entries.
func (g *followed) resumeAt(n *snapshot) uint32 {
	cuts := n.doc.Cuts
	switch {
	case g.last != nil:
		cuts = cuts[min(len(cuts), len(g.last.doc.Cuts)):]
	case g.sent <= n.state.Seq:
		cuts = nil
	}
	return slices.Min(append([]uint32{g.sent, n.state.Seq}, cuts...))
}

// differs reports a change that readers can see and that is no entry. Premoves are not one.
func (n *snapshot) differs(old *snapshot) bool {
	a, b := n.doc, old.doc
	return a != b && (a.Frozen != b.Frozen || a.HeldMs != b.HeldMs ||
		!reflect.DeepEqual(a.Chain.Settlement, b.Chain.Settlement) || !reflect.DeepEqual(a.Approvals, b.Approvals))
}
