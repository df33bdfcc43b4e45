package referee

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/transcript"
)

// change is a private copy of a game on its way to the store.
type change struct {
	// snapshot is the game to be; its recent entries are the new ones.
	snapshot
	r      *Referee
	ticket *ticket
	before *snapshot
	// nowMs is when the work arrived, and outages are those of the shard.
	nowMs   int64
	outages outages
	// kept is how many of the stored entries stay.
	kept uint32
	// unsigned are the attestations that commit is to sign.
	unsigned []transcript.Attestation
	results  [][]byte
}

func (t *ticket) newChange(n *snapshot) *change {
	c := &change{snapshot: *n, r: t.shard.r, ticket: t, before: n, nowMs: t.atMs, kept: n.state.Seq}
	_, c.outages = t.shard.time()
	c.recent = nil
	return c
}

func (c *change) dirty() bool { return len(c.recent) > 0 || c.doc != c.before.doc }

// edit returns the document to write to.
func (c *change) edit() *document {
	if c.doc == c.before.doc {
		c.doc = new(*c.doc)
	}
	return c.doc
}

// stamp appends an entry that this referee will attest.
func (c *change) stamp(e transcript.Entry, stamp transcript.Stamp) error {
	e.Seq, e.Stamp = c.state.Seq+1, &stamp
	if err := c.apply(e); err != nil {
		return err
	}
	c.unsigned = append(c.unsigned, c.state.Attestation())
	return nil
}

// sign signs as the game's referee. The signature must go nowhere but into the change.
func (c *change) sign(digest common.Hash) (transcript.Signature, error) {
	key := c.r.keys[c.doc.Terms.Referee]
	if key == nil || !c.mayStamp() {
		return nil, fmt.Errorf("this keeper does not sign for game %v", c.state.ID)
	}
	return key.Sign(c.r.life, digest)
}

// commit is the only door by which a referee's signature leaves: it is made in memory, stored by a
// fenced compare-and-append on the previous head, and shown only once that is durable.
func (c *change) commit() (_ *snapshot, err error) {
	for _, a := range c.unsigned {
		if c.recent[a.Seq-c.kept-1].Attestation, err = c.sign(c.state.Digests().Attestation(a)); err != nil {
			return nil, fmt.Errorf("signing: %w", err)
		}
	}
	w, err := c.write()
	if err != nil {
		return nil, err
	}
	_, started := c.r.cfg.Clock.Now()
	if err := c.r.store.Write(c.r.life, w); err != nil {
		metrics.WriteErrors.Inc()
		return nil, fmt.Errorf("writing to the store: %w", err)
	}

	n := new(c.snapshot)
	if len(n.recent) == 0 && !w.Cut {
		n.recent = c.before.recent
	} else if len(n.recent) > maxRecent {
		n.recent = slices.Clone(n.recent[len(n.recent)-1:])
	}
	c.ticket.publish(n)
	c.r.hub.hint(w.Topics...)
	c.measure(started)
	c.log()
	return n, nil
}

// maxRecent keeps an uploaded history from staying in memory.
const maxRecent = 8

// write returns what the store is to do.
func (c *change) write() (w store.Write, err error) {
	w = store.Write{
		Game: c.ticket.game.id, Token: c.ticket.shard.token, Prev: c.before.storedHead(),
		Keep: int(c.kept), Cut: c.kept < c.before.state.Seq, Topics: []string{gameTopic(c.ticket.game.id)},
	}
	if !c.exists() {
		c.head, w.Unindex = packed.Head{}, c.before.rows()
		return w, nil
	}
	if len(c.recent) > 0 && c.state.Result != nil {
		c.finish()
	}
	c.head.Write, c.head.Rev, c.head.Transcript, c.head.InPlay = rand.Uint64(), c.head.Rev+1, c.state.Transcript, c.inPlay()
	_, c.head.SinceMs, c.head.WaitMs = c.duty(c.r.cfg.StartGrace)
	w.Head, w.Results = c.head.Encode(), c.results
	for _, e := range c.recent {
		w.Entries = append(w.Entries, packed.EncodeEntry(e.Entry, c.state.Board.Size()))
	}
	if c.doc == c.before.doc {
		return w, nil
	}

	before, after := c.before.rows(), c.rows()
	w.Index, w.Unindex = without(after, before), without(before, after)
	if !c.before.exists() {
		w.Topics = append(w.Topics, playerTopic(c.doc.Terms.Black.Wallet), playerTopic(c.doc.Terms.White.Wallet))
	}
	if len(w.Results) > 0 {
		w.Topics = append(w.Topics, resultsTopic)
	}
	w.Doc, err = json.Marshal(c.doc)
	return w, err
}

// finish does what goes with a game's last entry.
func (c *change) finish() {
	doc := c.edit()
	if c.r.chain == nil {
		doc.FinalMs = c.nowMs
	}
	c.report("finished", *c.state.Result, doc.Terms.Rated() && c.state.Result.Reason != transcript.Void)
}

func (c *change) measure(writeStarted time.Duration) {
	_, running := c.r.cfg.Clock.Now()
	metrics.SyncSeconds.Observe((running - writeStarted).Seconds())
	nowMs, _ := c.ticket.shard.time()
	for _, e := range c.recent {
		metrics.Entries.WithLabelValues(e.Step.Kind.String()).Inc()
	}
	for _, a := range c.unsigned {
		e := &c.recent[a.Seq-c.kept-1]
		if e.Stamp.PauseMs > 0 {
			metrics.Pauses.Inc()
			metrics.PauseSeconds.Add(float64(e.Stamp.PauseMs) / 1000)
		}
		if h := c.before.head; e.Step.Kind == transcript.Flag {
			metrics.FlagLateSeconds.Observe(float64(nowMs-c.pauses(c.outages).deadline(h.SinceMs, h.WaitMs)-1) / 1000)
		} else {
			metrics.StampSeconds.Observe(float64(nowMs-c.nowMs) / 1000)
		}
	}
}

func (c *change) log() {
	switch {
	case !c.before.exists():
		c.r.cfg.Log.Info().Stringer("game", c.state.ID).Msg("game admitted")
	case len(c.recent) > 0 && c.state.Result != nil:
		c.r.cfg.Log.Info().Stringer("game", c.state.ID).Str("result", c.state.Result.Text).Msg("game finished")
	}
}
