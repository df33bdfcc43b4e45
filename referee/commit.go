package referee

import (
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/metrics"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// commit is the only door by which a referee's signature leaves. The signature is made in memory,
// stored by a fenced compare-and-append on the previous head, noted in the mark, and only then shown.
func (t *ticket) commit(before *game.Snapshot, c *game.Change) (*game.Snapshot, error) {
	r := t.shard.r
	if err := r.sign(c); err != nil {
		return nil, fmt.Errorf("signing: %w", err)
	}
	for i := range c.Rows {
		c.Rows[i].Tag = rand.Text()[:6]
	}
	w, next, err := c.Write(before, mathrand.Uint64())
	if err != nil {
		return nil, err
	}
	w.Topics = topicsOf(before, next, &w)

	started := r.running()
	signs := len(c.Attest) > 0 || next.Head.InPlay && !before.Head.InPlay
	if err := t.shard.lease.Write(t.work, w, signs); err != nil {
		metrics.WriteErrors.Inc()
		t.game.unsure = true
		if !before.Exists() && t.game.firstWrite == nil {
			t.game.firstWrite = c
			t.shard.firstWrites.Add(1)
		}
		return nil, fmt.Errorf("writing to the store: %w", err)
	}

	t.publish(next)
	r.hub.hint(w.Topics...)
	t.measure(before, c, started)
	r.log(before, c)
	return next, nil
}

// sign puts into a change the signatures that it asks for.
func (r *Referee) sign(c *game.Change) (err error) {
	next := &c.Next
	sign := func(digest common.Hash, into *transcript.Signature) {
		switch key := r.keys[next.Doc.Terms.Referee]; {
		case err != nil:
		case key == nil || !next.MayStamp():
			err = fmt.Errorf("this keeper does not sign for game %v", next.State.ID)
		default:
			*into, err = key.Sign(r.life, digest)
		}
	}
	for _, a := range c.Attest {
		sign(next.State.Digests().Attestation(a), &next.Recent[a.Seq-c.Kept-1].Attestation)
	}
	if c.Acknowledge != (common.Hash{}) {
		sign(c.Acknowledge, &next.Doc.Chain.Acknowledge)
	}
	if c.Reopen != (common.Hash{}) {
		sign(c.Reopen, &next.Doc.Chain.Reopen)
	}
	return err
}

// publish shows a durable snapshot to readers.
func (t *ticket) publish(g *game.Snapshot) {
	t.shard.mu.Lock()
	defer t.shard.mu.Unlock()
	t.game.snapshot = g
	t.shard.setSchedule(t.id, g.Head)
}

// topicsOf returns the topics whose readers a write has news for.
func topicsOf(before, next *game.Snapshot, w *store.Write) []string {
	topics := []string{gameTopic(w.Game)}
	if !before.Exists() && next.Exists() {
		topics = append(topics, playerTopic(next.Doc.Terms.Black.Wallet), playerTopic(next.Doc.Terms.White.Wallet))
	}
	if len(w.Results) > 0 {
		topics = append(topics, resultsTopic)
	}
	return topics
}

func (t *ticket) measure(before *game.Snapshot, c *game.Change, writeStarted time.Duration) {
	metrics.SyncSeconds.Observe((t.shard.r.running() - writeStarted).Seconds())
	tookMs := t.shard.lease.Now().Ms - t.work.AtMs
	if c.Next.State.Transcript != before.State.Transcript {
		for i := range c.Next.Recent {
			metrics.Entries.WithLabelValues(c.Next.Recent[i].Step.Kind.String()).Inc()
		}
	}
	for _, a := range c.Attest {
		e := &c.Next.Recent[a.Seq-c.Kept-1]
		if e.Stamp.PauseMs > 0 {
			metrics.Pauses.Inc()
			metrics.PauseSeconds.Add(float64(e.Stamp.PauseMs) / 1000)
		}
		if e.Step.Kind == transcript.Flag {
			overMs := e.Stamp.AtMs - before.Head.SinceMs - e.Stamp.PauseMs - before.Head.WaitMs - 1
			metrics.FlagLateSeconds.Observe(float64(max(0, overMs)+tookMs) / 1000)
		} else {
			metrics.StampSeconds.Observe(float64(tookMs) / 1000)
		}
	}
}

func (r *Referee) log(before *game.Snapshot, c *game.Change) {
	id, log, end := before.State.ID, &r.cfg.Log, &c.Next.State
	for _, warning := range c.Warnings {
		r.trouble.Warn().Stringer("game", id).Msg(warning)
	}
	if c.Frozen != "" {
		metrics.Freezes.Inc()
		log.Warn().Stringer("game", id).Msg("game frozen: " + c.Frozen)
	}
	switch {
	case !before.Exists():
		log.Info().Stringer("game", id).Msg("game admitted")
	case end.Result != nil && end.Transcript != before.State.Transcript:
		log.Info().Stringer("game", id).Str("result", end.Result.Text).Msg("game finished")
	}
}
