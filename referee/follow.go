package referee

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
)

const (
	// clockEvery is short enough to keep an idle stream open through any proxy.
	clockEvery = 3 * time.Second
	// maxFollowed bounds the games that one stream may name.
	maxFollowed = maxPage
	// A stream sends what it has once that is this many events, so it never holds much more than one game's backlog.
	batchEvents = 32
)

// Following says what a stream follows.
type Following struct {
	// Games has, for each game, the seq after which its entries are wanted.
	Games map[common.Hash]uint32
	// Player, unless zero, adds a wallet's unfinished and new games. After is then a cursor that
	// an earlier stream of that wallet sent, or empty.
	Player common.Address
	After  string
	// Count, if set, is told how many games the stream follows. An error ends the stream.
	Count func(games int) error
}

// Follow calls send with events until ctx ends, send fails or the referee closes. The first call comes
// at once, perhaps with no event. A cursor, unless empty, stands for all that has been sent so far.
func (r *Referee) Follow(ctx context.Context, what Following, send func(events []wire.Event, cursor string) error) error {
	if len(what.Games) > maxFollowed {
		return wire.TooLarge.Errorf("one stream follows at most %d games", maxFollowed)
	}
	f := &follower{Following: what, r: r, listener: r.hub.listen(), games: map[string]*followed{}, send: send, pacer: pacerOf(ctx)}
	defer f.close()
	defer f.pacer.Rest()
	if err := f.open(ctx); err != nil {
		return err
	}
	tick := time.NewTicker(clockEvery)
	defer tick.Stop()
	for ticked := false; ; {
		if err := f.look(ctx, ticked); err != nil {
			return err
		}
		f.pacer.Rest()
		select {
		case <-f.wake:
			ticked = false
		case <-tick.C:
			ticked = true
		case <-ctx.Done():
			return nil
		case <-r.life.Done():
			return nil
		}
	}
}

// follower is the state of one stream.
type follower struct {
	Following
	*listener
	r     *Referee
	send  func([]wire.Event, string) error
	pacer Pacer
	// games is keyed by topic.
	games map[string]*followed
	// wallet is nil unless the stream follows one.
	wallet *walletGames
	// opened is set once something has been sent.
	opened bool
}

// followed is what a stream has said of one game.
type followed struct {
	id   common.Hash
	sent uint32
	// resumed says that sent comes from a cursor.
	resumed bool
	// last is empty until the game has been sent.
	last          lastRead
	held          bool
	pausedUntilMs int64
}

// open refuses a stream that names an unknown game, before anything is sent.
func (f *follower) open(ctx context.Context) (err error) {
	if f.Player != (common.Address{}) {
		f.wallet, err = newWalletGames(f.Player, f.After, f.r.leases.Now(0).Ms)
		if err != nil {
			return err
		}
		f.add(playerTopic(f.Player))
	}
	if err := errors.Join(f.count(len(f.Games)), f.pacer.Work()); err != nil {
		return err
	}
	for id, after := range f.Games {
		heads, err := f.r.store.Heads(ctx, []common.Hash{id})
		if err != nil {
			return err
		}
		if heads[0] == nil {
			return game.NotFound(id)
		}
		f.follow(id, after)
	}
	return nil
}

func (f *follower) count(games int) error {
	if f.Count == nil {
		return nil
	}
	return f.Count(games)
}

func (f *follower) follow(id common.Hash, after uint32) {
	name := gameTopic(id)
	if f.games[name] != nil {
		return
	}
	g := &followed{id: id, sent: after}
	if seq := f.wallet.resumeAfter(id); seq > after {
		g.sent, g.resumed = seq, true
	}
	f.games[name] = g
	f.add(name)
}

// look sends the news of the games that have been hinted or, on a tick, of them all. Once the stream
// is open, a store that is down does not end it: the next tick looks again.
func (f *follower) look(ctx context.Context, ticked bool) error {
	if err := f.pacer.Work(); err != nil {
		return err
	}
	topics, all := f.take(false), ticked || !f.opened
	var failed error
	if f.wallet != nil && (slices.Contains(topics, playerTopic(f.Player)) || f.wallet.isDue()) {
		var found []common.Hash
		found, failed = f.wallet.discover(ctx, f.r)
		for _, id := range found {
			f.follow(id, 0)
		}
		if err := f.count(len(f.games)); err != nil {
			return err
		}
		all = true
	}
	if all {
		topics = slices.Sorted(maps.Keys(f.games))
	}

	var events []wire.Event
	for _, name := range topics {
		if len(events) >= batchEvents {
			f.opened = true
			if err := f.send(events, ""); err != nil {
				return err
			}
			events = nil
		}
		if err := f.pacer.Work(); err != nil {
			return err
		}
		news, err := f.newsOn(ctx, name, ticked)
		if err != nil {
			failed = err
		}
		events = append(events, news...)
	}
	if failed != nil && !f.opened {
		return failed
	}

	cursor := ""
	if f.wallet != nil && failed == nil {
		cursor = f.wallet.nextCursor(f, all)
	}
	if len(events) == 0 && cursor == "" && f.opened && !ticked {
		return nil
	}
	f.opened = true
	return f.send(events, cursor)
}

// newsOn returns the news under a topic. It stops following a game that is gone, or over when there are many.
func (f *follower) newsOn(ctx context.Context, name string, withClock bool) ([]wire.Event, error) {
	g := f.games[name]
	if g == nil {
		return nil, nil
	}
	news, err := f.r.news(ctx, g, withClock)
	gone := errors.Is(err, wire.NotFound)
	if gone || g.isFinished() && len(f.games) > maxFollowed {
		delete(f.games, name)
		f.remove(name)
	}
	if gone {
		return nil, nil
	}
	return news, err
}

func (g *followed) isFinished() bool {
	return g.last.Snapshot != nil && g.last.Status() == wire.Finished
}

// news returns what a stream has yet to say of a game.
func (r *Referee) news(ctx context.Context, g *followed, withClock bool) ([]wire.Event, error) {
	before := g.last.Snapshot
	now, err := r.readAgain(ctx, g.id, g.last)
	var entries []wire.Entry
	after := g.sent
	// Reading the entries may bring a newer snapshot, and that may have a newer cut.
	for cuts := -1; err == nil && cuts != len(now.Doc.Cuts); {
		cuts, after = len(now.Doc.Cuts), g.resumeAt(now)
		now, entries, err = r.entriesAfter(ctx, now, after)
	}
	if err != nil {
		return nil, err
	}

	var events []wire.Event
	for i := range entries {
		events = append(events, wire.Event{Entry: &entries[i]})
	}
	situation := r.situation(now)
	countdown, held := now.Countdown(situation), now.InDoubt(&situation.Now)
	switch {
	case before == nil || after < g.sent:
		events = slices.Insert(events, 0, wire.Event{Game: new(now.View(situation))})
	case countdown.PausedUntilMs > g.pausedUntilMs || held != g.held || now.Differs(before):
		events = append(events, wire.Event{Game: new(now.View(situation))})
	}
	if withClock {
		events = append(events, wire.Event{Clock: &wire.Clock{Game: g.id, Seq: now.State.Seq, Countdown: countdown}})
	}
	g.last.set(now)
	g.sent, g.held, g.pausedUntilMs = max(after, now.State.Seq), held, max(g.pausedUntilMs, countdown.PausedUntilMs)
	return events, nil
}

// resumeAt returns the seq after which the reader needs entries. That is before any cut that it may have missed.
func (g *followed) resumeAt(now *game.Snapshot) uint32 {
	cuts := now.Doc.Cuts
	switch {
	case g.last.Snapshot != nil:
		cuts = cuts[min(len(cuts), len(g.last.Doc.Cuts)):]
	case g.sent <= now.State.Seq && !g.resumed:
		cuts = nil
	}
	return slices.Min(append([]uint32{g.sent, now.State.Seq}, cuts...))
}
