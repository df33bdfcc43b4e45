package peerclock

import (
	"context"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// whiteLeadMs is how far White's clock is ahead in a script.
const whiteLeadMs = 7000

// script writes records by hand, honest or not. Its times are true ones, which are Black's.
type script struct {
	t      testing.TB
	game   *signedTerms
	state  transcript.State
	chains seats[[]*record]
	beats  []*record
	now    int64
}

// opened returns a game in which both free moves are made over a 20 ms link. Black's turn began at s.now.
func opened(t testing.TB, g *signedTerms) *script {
	s := started(t, g)
	s.move(5000, 20, "E5")
	s.move(5000, 20, "C3")
	return s
}

func started(t testing.TB, g *signedTerms) *script {
	s := &script{t: t, game: g, state: *g.start}
	b, w := s.sign(black, 0, &record{op: opStart}), s.sign(white, 0, &record{op: opStart})
	s.ack(b, 20)
	s.ack(w, 20)
	s.now = 20
	return s
}

func (s *script) sign(seat goban.Color, at int64, r *record) *record {
	own := s.chains.of(seat)
	r.seat, r.at, r.seq = seat, at, len(*own)
	if seat == white {
		r.at += whiteLeadMs
	}
	if len(*own) > 0 {
		r.prev = (*own)[len(*own)-1].digest
	}
	if r.op == opHeartbeat {
		s.beats = append(s.beats, r)
	} else {
		r.seq++
		*own = append(*own, r)
	}
	if err := s.game.seal(context.Background(), fixture.SeatKey(seat), r); err != nil {
		s.t.Fatal(err)
	}
	return r
}

func (s *script) say(seat goban.Color, at int64, o op) *record {
	return s.sign(seat, at, &record{op: o})
}

func (s *script) ack(r *record, at int64) *record {
	return s.sign(r.seat.Opponent(), at, &record{op: opAck, target: r.seq, targetDigest: r.digest})
}

// step signs a step, legal or not.
func (s *script) step(at int64, text string) *record {
	step := fixture.Step(s.state.Due, text)
	line := testkit.Must(step.Line(s.state.Line, s.state.Board.Size()))
	signature := fixture.Sign(fixture.SeatKey(step.Seat), s.state.Digests().Step(line))
	s.state, _ = s.state.Apply(transcript.Entry{Seq: s.state.Seq + 1, Step: step})
	return s.sign(step.Seat, at, &record{op: opStep, step: step, stepSignature: signature})
}

// move thinks, makes a step, and has it acknowledged after its transit. With no text it plays any free point.
func (s *script) move(thinkMs, transitMs int64, text ...string) {
	for i := 0; len(text) == 0; i++ {
		if _, err := s.state.Board.Play(s.state.Due, goban.PointAt(i, 9)); err == nil {
			text = []string{goban.PointAt(i, 9).String()}
		}
	}
	r := s.step(s.now+thinkMs, text[0])
	s.now += thinkMs + transitMs
	s.ack(r, s.now)
}

func (s *script) moves(n int, transitMs int64) {
	for range n {
		s.move(100, transitMs)
	}
}

func (s *script) link(seat goban.Color, transitMs int64) {
	r := s.say(seat, s.now, opLink)
	s.now += transitMs
	s.ack(r, s.now)
}

func (s *script) fork() *script {
	fork := *s
	fork.chains, fork.beats = seats[[]*record]{slices.Clone(s.chains[0]), slices.Clone(s.chains[1])}, slices.Clone(s.beats)
	return &fork
}

// report holds all that was signed, but for some records.
func (s *script) report(without ...*record) Report {
	raw := func(records []*record) []hexutil.Bytes {
		out := []hexutil.Bytes{}
		for _, r := range records {
			if !slices.Contains(without, r) {
				out = append(out, r.raw)
			}
		}
		return out
	}
	return Report{Version, s.game.domain, s.game.start.Terms, s.game.signatures, raw(slices.Concat(s.chains[:]...)), raw(s.beats)}
}

func (s *script) verdict() Verdict { return judged(s.t, s.report()) }

func judged(t testing.TB, report Report, more ...Report) Verdict {
	t.Helper()
	v, _, err := Judge(report, more...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}
