// Command sdkcases prints seeded random histories with Go's verdicts on them, as JSON, for the
// TypeScript SDK's tests to agree with.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/transcript"
)

type gameCase struct {
	Seed      uint64                 `json:"seed"`
	History   transcript.History     `json:"history"`
	Head      transcript.Attestation `json:"head"`
	Result    *transcript.Result     `json:"result"`
	Prisoners transcript.Prisoners   `json:"prisoners"`
	Probes    []probe                `json:"probes"`
	// Twin is the history with a later stamp on one entry, and nothing after it.
	Twin     *transcript.History `json:"twin,omitempty"`
	Evidence *attest.Evidence    `json:"evidence,omitempty"`
	// Lone is an invented flag, and Contradiction what attest.FindContradiction makes of it.
	Lone          *attest.SignedAttestation `json:"lone,omitempty"`
	Contradiction *attest.Evidence          `json:"contradiction,omitempty"`
}

// probe is an entry that may well be refused, tried after Entry.Seq-1 entries.
type probe struct {
	Entry transcript.Entry        `json:"entry"`
	Code  transcript.Code         `json:"code,omitempty"`
	After *transcript.Attestation `json:"after,omitempty"`
}

func main() {
	count := flag.Uint64("n", 60, "how many games")
	flag.Parse()
	var games []gameCase
	for seed := range *count {
		games = append(games, newCase(seed))
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"presets": byoyomi.Presets(), "games": games}); err != nil {
		log.Fatal(err)
	}
}

func newCase(seed uint64) gameCase {
	r := rand.New(rand.NewPCG(seed, 1))
	game := pick(r, fixture.Random, fixture.RandomTerritory)(transcript.NewDomain(1+seed, common.Address{19: byte(seed)}), seed, true)
	if game.History.Terms.Ranked() && seed%3 == 0 {
		game.Standing(pick(r, goban.Black, goban.White))
	}
	c := gameCase{Seed: seed, History: game.History, Head: game.State.Attestation(), Result: game.State.Result, Prisoners: game.State.Prisoners()}

	replay := fixture.NewGame(game.History.Domain, game.History.Terms)
	for _, e := range game.History.Entries {
		for range 4 {
			c.Probes = append(c.Probes, try(replay.State, randomEntry(r, replay.State)))
		}
		if e.Stamp != nil && r.IntN(int(e.Seq)) == 0 {
			twin, later := replay.Fork(), *e.Stamp
			later.AtMs++
			if twin.Add(e.Step, &later) == nil {
				c.Twin = &twin.History
			}
		}
		if err := replay.Add(e.Step, e.Stamp); err != nil {
			log.Fatal(err)
		}
	}
	c.Probes = append(c.Probes, try(replay.State, randomEntry(r, replay.State)))
	if c.Twin != nil {
		c.Evidence = attest.FindEquivocation(c.History, *c.Twin)
	}
	if game.History.Terms.Ranked() {
		flag := c.Head
		flag.Seq, flag.Winner, flag.Reason = 1+r.Uint32N(flag.Seq+3), uint8(goban.Black), transcript.Time
		c.Lone = &attest.SignedAttestation{Attestation: flag, Signature: fixture.Sign(fixture.Referee, game.State.Digests().Attestation(flag))}
		c.Contradiction = attest.FindContradiction(c.History, *c.Lone)
	}
	return c
}

func try(s transcript.State, e transcript.Entry) probe {
	next, err := s.Apply(e)
	if code, refused := errors.AsType[transcript.Code](err); refused {
		return probe{Entry: e, Code: code}
	}
	return probe{Entry: e, After: new(next.Attestation())}
}

// randomEntry favours the due seat, and stamps on either side of each limit.
func randomEntry(r *rand.Rand, s transcript.State) transcript.Entry {
	size := s.Board.Size()
	step := transcript.Step{Kind: transcript.Kind(max(1, r.IntN(15)-5))}
	if step.Kind.ByPlayer() {
		step.Seat = s.Due
		if s.Result != nil || r.IntN(8) == 0 {
			step.Seat = pick(r, goban.Black, goban.White)
		}
	}
	point := goban.PointAt(r.IntN(size*size), size)
	switch step.Kind {
	case transcript.Play:
		step.Point = point
	case transcript.Propose:
		step.Dead = pick(r, []goban.Point{point}, s.Board.Chain(point))
	}

	e := transcript.Entry{Seq: s.Seq + 1, Step: step}
	if s.Terms.Ranked() == (r.IntN(10) > 0) {
		quota := s.Clocks.Of(s.Due).QuotaMs
		stamp := transcript.Stamp{RefundMs: pick(r, 0, 0, 0, quota, quota+1), PauseMs: pick[int64](r, 0, 0, 900)}
		taken := pick(r, -1, 0, s.BudgetMs()/3, s.BudgetMs()/2, s.BudgetMs(), s.BudgetMs()+1)
		stamp.AtMs = s.Clocks.AtMs + taken + int64(stamp.RefundMs) + stamp.PauseMs
		e.Stamp = &stamp
	}
	return e
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }
