package referee_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var ctx = context.Background()

// hall is a referee in virtual time.
type hall struct {
	*testing.T
	*referee.Referee
	cfg  referee.Config
	disk *disk
}

// disk is a store whose game writes can be slowed or broken.
type disk struct {
	store.Store
	write    atomic.Pointer[func(do func() error) error]
	onLoad   atomic.Pointer[func()]
	crowded  atomic.Bool
	full     atomic.Bool
	readOnly atomic.Bool
	rowsRead atomic.Int64
}

func (d *disk) Write(ctx context.Context, w store.Write) (uint64, error) {
	if d.readOnly.Load() {
		return 0, errors.New("the store takes no writes")
	}
	around := d.write.Swap(nil)
	if around == nil {
		return d.Store.Write(ctx, w)
	}
	return 0, (*around)(func() error {
		_, err := d.Store.Write(ctx, w)
		return err
	})
}

func (d *disk) Load(ctx context.Context, game common.Hash, skip int) (store.Record, error) {
	if first := d.onLoad.Swap(nil); first != nil {
		(*first)()
	}
	return d.Store.Load(ctx, game, skip)
}

func (d *disk) Status(ctx context.Context, shard int) (store.Status, error) {
	status, err := d.Store.Status(ctx, shard)
	status.Crowded, status.NearlyFull = d.crowded.Load(), d.full.Load()
	return status, err
}

func (d *disk) Results(ctx context.Context, after uint64, limit int) ([]store.Result, uint64, error) {
	rows, dropped, err := d.Store.Results(ctx, after, limit)
	d.rowsRead.Add(int64(len(rows)))
	return rows, dropped, err
}

func (d *disk) nextWrite(around func(do func() error) error) { d.write.Store(&around) }

func inHall(t *testing.T, test func(h *hall), edits ...func(*referee.Config)) {
	synctest.Test(t, func(t *testing.T) {
		h := &hall{T: t, disk: &disk{Store: memstore.New()}}
		h.cfg = referee.Config{Store: h.disk, Key: fixture.Referee, AnyClock: true, StartGrace: 30 * time.Second, ReconnectGrace: 5 * time.Second}
		for _, edit := range edits {
			edit(&h.cfg)
		}
		h.open()
		defer func() { _ = h.Close() }()
		test(h)
	})
}

func (h *hall) open() {
	h.Referee = testkit.Must(referee.New(ctx, h.cfg))
	h.ok(h.Start())
}

func (h *hall) restart(after time.Duration) {
	h.ok(h.Close())
	time.Sleep(after)
	h.open()
}

func (h *hall) ok(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *hall) refused(err error, code transcript.Code) {
	h.Helper()
	if !errors.Is(err, code) {
		h.Fatalf("got %v, want %s", err, code)
	}
}

func equal[T comparable](h *hall, what string, got, want T) {
	h.Helper()
	if got != want {
		h.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// wait lets ms pass, and whatever was due by then happen.
func wait(ms int64) {
	time.Sleep(time.Duration(ms) * time.Millisecond)
	synctest.Wait()
}

// table is one game in a hall.
type table struct {
	*hall
	start *fixture.SignedGame
}

func (h *hall) offer(edits ...func(*transcript.Terms)) *table {
	terms := fixture.Terms()
	for _, edit := range edits {
		edit(&terms)
	}
	return &table{h, fixture.NewGame(fixture.Domain, terms)}
}

func (g *table) admit() error {
	_, _, err := g.Admit(ctx, wire.Admission{Terms: g.start.History.Terms, Signatures: g.start.History.Signatures})
	return err
}

func (h *hall) table(edits ...func(*transcript.Terms)) *table {
	h.Helper()
	g := h.offer(edits...)
	h.ok(g.admit())
	return g
}

// now returns the game as the referee has it, checked by the public verifier.
func (g *table) now() *fixture.SignedGame {
	g.Helper()
	h, _, err := g.History(ctx, g.start.State.ID)
	g.ok(err)
	s, err := attest.Verify(h)
	g.ok(err)
	return &fixture.SignedGame{History: h, State: s}
}

func (g *table) view() wire.Game { return testkit.Must(g.Game(ctx, g.start.State.ID)) }

func (g *table) result() string {
	if r := g.now().State.Result; r != nil {
		return r.Text
	}
	return ""
}

func (g *table) last() transcript.Entry {
	entries := g.now().History.Entries
	return entries[len(entries)-1]
}

func signOn(s transcript.State, text string) wire.SignedStep {
	step := fixture.Step(s.Due, text)
	line := testkit.Must(step.Line(s.Line, s.Board.Size()))
	return wire.SignedStep{Parent: s.Line, Step: step, Signature: fixture.Sign(fixture.SeatKey(step.Seat), s.Digests().Step(line))}
}

func (g *table) sign(text string) wire.Submission {
	return wire.Submission{SignedStep: signOn(g.now().State, text)}
}

func (g *table) send(sub wire.Submission) (wire.Entry, error) {
	return g.Step(ctx, g.start.State.ID, sub)
}

func (g *table) try(text string) error {
	_, err := g.send(g.sign(text))
	return err
}

func (g *table) play(steps ...string) (last wire.Entry) {
	g.Helper()
	for _, text := range steps {
		var err error
		last, err = g.send(g.sign(text))
		g.ok(err)
	}
	return last
}
