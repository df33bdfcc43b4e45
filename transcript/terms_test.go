package transcript_test

import (
	"errors"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/transcript"
)

func TestValidTerms(t *testing.T) {
	type terms = transcript.Terms
	var zero common.Address
	for _, c := range []struct {
		name   string
		valid  bool
		change func(*terms)
	}{
		{"a wallet is its own key", true, func(t *terms) { t.Black.Key = t.Black.Wallet }},
		{"one wallet in both seats", false, func(t *terms) { t.White.Wallet = t.Black.Wallet }},
		{"one key in both seats", false, func(t *terms) { t.White.Key = t.Black.Key }},
		{"no wallet", false, func(t *terms) { t.Black.Wallet = zero }},
		{"no key", false, func(t *terms) { t.White.Key = zero }},
		{"a wallet referees", false, func(t *terms) { t.Referee = t.White.Wallet }},
		{"a key referees", false, func(t *terms) { t.Referee = t.Black.Key }},
		{"rated", true, func(t *terms) { t.Matchmaker = fixture.Matchmaker.Address() }},
		{"rated but casual", false, func(t *terms) { t.Matchmaker, t.Referee = fixture.Matchmaker.Address(), zero }},
		{"casual with no clock", true, func(t *terms) { t.Referee, t.Clock.Stages = zero, nil }},
		{"ranked with no clock", false, func(t *terms) { t.Clock.Stages = nil }},
		{"a bad clock", false, func(t *terms) { t.Clock.LagGainMs = 1001 }},
		{"4×4", false, func(t *terms) { t.Board.Size = 4 }},
		{"5×5", true, func(t *terms) { t.Board.Size = 5 }},
		{"19×19", true, func(t *terms) { t.Board.Size = 19 }},
		{"20×20", false, func(t *terms) { t.Board.Size = 20 }},
		{"one stone", false, func(t *terms) { t.Board.Handicap = 1 }},
		{"nine stones", true, func(t *terms) { t.Board.Handicap = 9 }},
		{"ten stones", false, func(t *terms) { t.Board.Handicap = 10 }},
		{"a komi of all 81 points", true, func(t *terms) { t.Board.KomiHalves = -162 }},
		{"half a point more", false, func(t *terms) { t.Board.KomiHalves = 163 }},
		{"the lowest int16", false, func(t *terms) { t.Board.KomiHalves = -1 << 15 }},
		{"the last instant", true, func(t *terms) { t.StartAtMs = 1<<48 - 1 }},
		{"after it", false, func(t *terms) { t.StartAtMs = 1 << 48 }},
		{"before 1970", false, func(t *terms) { t.StartAtMs = -1 }},
		{"a week to respond", true, func(t *terms) { t.ResponseWindowS = 604_800 }},
		{"a second more", false, func(t *terms) { t.ResponseWindowS = 604_801 }},
	} {
		changed := fixture.Terms()
		c.change(&changed)
		if _, err := transcript.NewState(fixture.Domain, changed); (err == nil) != c.valid || err != nil && !errors.Is(err, transcript.InvalidTerms) {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

func TestTheDomainIsPartOfTheGame(t *testing.T) {
	terms, ids := fixture.Terms(), map[common.Hash]bool{}
	for _, d := range []transcript.Domain{fixture.Domain, transcript.NewDomain(2, common.Address{}), transcript.NewDomain(1, common.Address{1})} {
		ids[d.GameID(terms)] = true
	}
	if len(ids) != 3 {
		t.Errorf("three domains gave %d ids", len(ids))
	}
	if _, err := transcript.NewState(transcript.Domain{Name: "Tachiai", Version: "2", ChainID: 1}, terms); !errors.Is(err, transcript.InvalidTerms) {
		t.Errorf("another version of the domain: %v", err)
	}
}
