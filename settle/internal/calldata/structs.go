package calldata

import (
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/transcript"
)

// territoryBit is set in the handicap that the channel takes, so that the ABI of terms is the same
// on both channels. The first refuses it.
const territoryBit = 0x80

// Terms returns t as the channel takes it.
func Terms(t transcript.Terms) binding.Terms {
	clock := binding.Clock{DelayMs: t.Clock.DelayMs, ScoringMs: t.Clock.ScoringMs, LagGainMs: t.Clock.LagGainMs}
	for _, s := range t.Clock.Stages {
		clock.Stages = append(clock.Stages, binding.Stage(s))
	}
	board := binding.Board{Size: t.Board.Size, Handicap: t.Board.Handicap, KomiHalves: t.Board.KomiHalves}
	if t.Board.Territory {
		board.Handicap |= territoryBit
	}
	return binding.Terms{
		Black: binding.Player(t.Black), White: binding.Player(t.White), Referee: t.Referee, Matchmaker: t.Matchmaker,
		Board: board, Clock: clock, StartAtMs: uint64(t.StartAtMs), ResponseWindowS: t.ResponseWindowS, Salt: t.Salt,
	}
}

// ReadTerms is the inverse of [Terms].
func ReadTerms(t binding.Terms) transcript.Terms {
	clock := byoyomi.Clock{Stages: []byoyomi.Stage{}, DelayMs: t.Clock.DelayMs, ScoringMs: t.Clock.ScoringMs, LagGainMs: t.Clock.LagGainMs}
	for _, s := range t.Clock.Stages {
		clock.Stages = append(clock.Stages, byoyomi.Stage(s))
	}
	board := transcript.Board{
		Size: t.Board.Size, Handicap: t.Board.Handicap &^ territoryBit, KomiHalves: t.Board.KomiHalves, Territory: t.Board.Handicap&territoryBit != 0,
	}
	return transcript.Terms{
		Black: transcript.Player(t.Black), White: transcript.Player(t.White), Referee: t.Referee, Matchmaker: t.Matchmaker,
		Board: board, Clock: clock, StartAtMs: int64(t.StartAtMs), ResponseWindowS: t.ResponseWindowS, Salt: t.Salt,
	}
}

// Signatures returns s as the channel takes it.
func Signatures(s transcript.Signatures) binding.TermsSignatures {
	return binding.TermsSignatures{Black: s.Black, White: s.White, Matchmaker: s.Matchmaker}
}

// Attestation returns a as the channel takes it.
func Attestation(a transcript.Attestation) binding.Attestation {
	seat := func(c byoyomi.SeatClock) binding.SeatClock {
		return binding.SeatClock{Stage: c.Stage, RemainingMs: uint64(c.RemainingMs), Moves: c.Moves, Periods: c.Periods, QuotaMs: c.QuotaMs}
	}
	c := a.Clocks
	return binding.Attestation{
		Game: a.Game, Seq: a.Seq, Forced: a.Forced, Line: a.Line, Transcript: a.Transcript, Winner: a.Winner, Reason: uint8(a.Reason),
		Clocks: binding.Clocks{
			Black: seat(c.Black), White: seat(c.White), UsedMs: uint64(c.UsedMs), AtMs: uint64(c.AtMs), StartedAtMs: uint64(c.StartedAtMs),
		},
	}
}
