package bench

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/packed"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// One game in sampleEvery is filled with true signatures, and verified afterwards. The rest get
// random bytes in their place: a keeper does not check again what it has stored, and signing them
// all would take ten minutes.
const sampleEvery = 200

// fill admits the games through a real referee, and writes their moves straight to its store.
func (o Options) fill(ctx context.Context) (_ []*game, err error) {
	s, err := o.OpenStore()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	ref, err := referee.New(ctx, referee.Config{Store: s, Key: fixture.Referee, MaxGames: o.Games, StartGrace: 24 * time.Hour})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, ref.Close()) }()
	if err := ref.Start(); err != nil {
		return nil, err
	}
	leases, err := s.Leases(ctx)
	if err != nil {
		return nil, err
	}
	games := make([]*game, o.Games)
	return games, each(ctx, o.Games, 32, func(_, i int) error {
		g, admission := newGame(ref.Info(), longClock)
		games[i] = g
		if _, _, err := ref.Admit(ctx, admission); err != nil {
			return err
		}
		heads, err := s.Heads(ctx, []common.Hash{g.id})
		if err != nil {
			return err
		}
		w := store.Write{Game: g.id, Token: leases[store.ShardOf(g.id)].Token, Prev: heads[0]}
		if err := g.advance(&w, admission, o.Moves, i%sampleEvery == 0); err != nil {
			return err
		}
		return s.Write(ctx, w)
	})
}

// advance plays the game's first moves into a write.
func (g *game) advance(w *store.Write, a wire.Admission, moves int, signed bool) error {
	head, err1 := packed.DecodeHead(w.Prev)
	s, err2 := transcript.NewState(fixture.Domain, a.Terms)
	err := errors.Join(err1, err2)
	noise := make([]byte, 2*65)
	for i := 0; err == nil && i < moves; i++ {
		e := transcript.Entry{Seq: s.Seq + 1, Step: g.script[i], Stamp: &transcript.Stamp{AtMs: head.AdmittedMs}}
		if s, err = s.Apply(e); signed {
			e.Signature = fixture.Sign(fixture.SeatKey(e.Step.Seat), g.digests.Step(s.Line))
			e.Attestation = fixture.Sign(fixture.Referee, g.digests.Attestation(s.Attestation()))
		} else {
			_, _ = rand.Read(noise)
			e.Signature, e.Attestation = noise[:65], noise[65:]
		}
		w.Entries = append(w.Entries, packed.EncodeEntry(e, boardSize))
	}
	head.Rev, head.Transcript = head.Rev+1, s.Transcript
	head.SinceMs, head.WaitMs = s.Clocks.AtMs, s.BudgetMs()+int64(s.Clocks.Of(s.Due).QuotaMs)
	w.Head, g.line, g.script = head.Encode(), s.Line, g.script[moves:]
	return err
}
