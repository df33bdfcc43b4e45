package bench

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/packed"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/transcript"
)

// One game in sampleEvery is filled with true signatures, and verified afterwards. The rest get
// other bytes in their place: a keeper does not check again what it has stored, and signing them
// all would take ten minutes.
const sampleEvery = 200

// admissions is a store that keeps a copy of each game's write until it is taken.
type admissions struct {
	store.Store
	writes sync.Map
}

func (a *admissions) Write(ctx context.Context, w store.Write) (uint64, error) {
	a.writes.Store(w.Game, w)
	return a.Store.Write(ctx, w)
}

func (a *admissions) take(game common.Hash) store.Write {
	w, _ := a.writes.LoadAndDelete(game)
	return w.(store.Write)
}

// fill writes the games straight to the store. A real referee admits one game in sampleEvery, and
// the others are copies of that admission with another salt.
func (o Options) fill(ctx context.Context) (_ []*game, err error) {
	s, err := o.OpenStore()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	admissions := &admissions{Store: s}
	ref, err := referee.New(ctx, referee.Config{Store: admissions, Key: fixture.Referee, AnyClock: true, MaxGuestGames: 2 * o.Games, StartGrace: 24 * time.Hour})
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
	return games, each(ctx, (o.Games+sampleEvery-1)/sampleEvery, 64, func(_, batch int) error {
		sample, a := newGame(ref.Info(), o.clock())
		if _, _, err := ref.Admit(ctx, a); err != nil {
			return err
		}
		admitted := admissions.take(sample.id)
		for i := batch * sampleEvery; i < min(o.Games, (batch+1)*sampleEvery); i++ {
			terms, w := a.Terms, store.Write{Game: sample.id, Prev: admitted.Head}
			if i%sampleEvery != 0 {
				terms, w = copyOf(terms, admitted)
			}
			games[i], w.Token = gameOn(fixture.Domain, terms), leases[store.ShardOf(w.Game)].Token
			if err := games[i].advance(&w, admitted.Head, terms, o.Moves, i%sampleEvery == 0); err != nil {
				return err
			}
			if _, err := s.Write(ctx, w); err != nil {
				return err
			}
		}
		return nil
	})
}

// copyOf returns the terms and the admission of a game that differs from another only in its salt.
func copyOf(terms transcript.Terms, admitted store.Write) (transcript.Terms, store.Write) {
	oldSalt, oldID := terms.Salt.Hex(), hex.EncodeToString(admitted.Game[:])
	_, _ = rand.Read(terms.Salt[:])
	w := store.Write{Game: fixture.Domain.GameID(terms), Doc: bytes.Replace(admitted.Doc, []byte(oldSalt), []byte(terms.Salt.Hex()), 1)}
	for _, row := range admitted.Index {
		w.Index = append(w.Index, strings.TrimSuffix(row, oldID)+hex.EncodeToString(w.Game[:]))
	}
	return terms, w
}

// advance plays the game's first moves into a write.
func (g *game) advance(w *store.Write, admitted []byte, terms transcript.Terms, moves int, signed bool) error {
	head, err1 := packed.DecodeHead(admitted)
	s, err2 := transcript.NewState(fixture.Domain, terms)
	err := errors.Join(err1, err2)
	noise := make([]byte, 2*65)
	for i := 0; err == nil && i < moves; i++ {
		e := transcript.Entry{Seq: s.Seq + 1, Step: g.script[i], Stamp: &transcript.Stamp{AtMs: head.AdmittedMs}}
		s, err = s.Apply(e)
		if signed {
			e.Signature = fixture.Sign(fixture.SeatKey(e.Step.Seat), g.digests.Step(s.Line))
			e.Attestation = fixture.Sign(fixture.Referee, g.digests.Attestation(s.Attestation()))
		} else {
			_, _ = rand.Read(noise)
			e.Signature, e.Attestation = noise[:65], noise[65:]
		}
		shown := wire.Entry{Entry: e, Line: s.Line, Due: s.Due, Clocks: s.Clocks, DeadlineMs: new(s.Clocks.AtMs + s.BudgetMs())}
		w.Entries = append(w.Entries, packed.EncodeEntry(&shown, boardSize))
	}
	head.Rev, head.Summary = head.Rev+1, s.AppendSummary(nil)
	head.SinceMs, head.WaitMs = s.Clocks.AtMs, s.BudgetMs()+int64(s.Clocks.Of(s.Due).QuotaMs)
	w.Head, w.StampedMs, g.line, g.script = head.Encode(), head.AdmittedMs, s.Line, g.script[moves:]
	return err
}
