package chain

import (
	"slices"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// defaultWindowS stands in for the channel's minimum until a node has answered.
const defaultWindowS = 300

// Revision implements [onchain.Service].
func (s *Service) Revision() int {
	if channel := s.channel.Load(); channel != nil {
		return int(channel.Revision)
	}
	return 0
}

// MinResponseWindowS implements [onchain.Service].
func (s *Service) MinResponseWindowS() uint32 {
	window := s.cfg.MinResponseWindowS
	if window == 0 {
		shortest := policy.MinResponseWindow(s.domain.ChainID, s.cfg.Confirmations, s.cfg.BlockTime)
		window = uint32((shortest + time.Second - 1) / time.Second)
	}
	if channel := s.channel.Load(); channel != nil {
		return max(window, channel.MinResponseWindowS)
	}
	return max(window, defaultWindowS)
}

// Supports implements [onchain.Service].
func (s *Service) Supports(t transcript.Terms, sigs transcript.Signatures) error {
	envelope := attest.IsEnvelope(sigs.Black) || attest.IsEnvelope(sigs.White)
	switch revision := s.Revision(); {
	case revision >= 2 || !t.Board.Territory && !envelope:
		return nil
	case revision == 0:
		return wire.Unavailable.Errorf("this keeper has not yet learnt whether its channel takes territory scoring and standing keys: try again")
	case t.Board.Territory:
		return transcript.InvalidTerms.Errorf("territory scoring needs the second channel, and this keeper is on the first (channelRevision 1): use area scoring")
	}
	return errNoStandingKeys
}

var errNoStandingKeys = transcript.InvalidTerms.Errorf("a standing key needs the second channel, and this keeper is on the first (channelRevision 1): have the wallet sign the terms")

// Trusts implements [onchain.Service].
func (s *Service) Trusts(t transcript.Terms) bool {
	return t.Rated() && s.registry.Load().AllowsAddress(settle.Matchmakers, t.Matchmaker, t.StartAtMs)
}

// Rates implements [onchain.Service].
func (s *Service) Rates(t transcript.Terms) bool {
	if r := s.registry.Load(); r != nil {
		return r.Unrated(t) == ""
	}
	return t.Rated()
}

const elsewhere = "try again, or use one of its peers"

// Admits implements [onchain.Service]. A keeper that cannot see disputes takes on no more games.
func (s *Service) Admits() error {
	if since := s.BlindSinceMs(); since != 0 {
		return wire.Unavailable.Errorf("this keeper has not seen the chain for %v, so it takes no new games: %s", time.Since(time.UnixMilli(since)).Round(time.Second), elsewhere)
	}
	return nil
}

// Reserve implements [onchain.Service].
func (s *Service) Reserve(t transcript.Terms) error {
	r := s.registry.Load()
	switch {
	case !t.Rated():
		return nil
	case r == nil:
		return wire.Unavailable.Errorf("this keeper has not yet read the registry, so it takes no game with a matchmaker: %s", elsewhere)
	case !s.Trusts(t) && !slices.Contains(s.cfg.Matchmakers, t.Matchmaker):
		return nil
	case r.IsStruck(t.Referee):
		return wire.Unavailable.Errorf("referee %v is struck, so the game could never be rated: use one of this keeper's peers", t.Referee)
	}
	s.presets.use(transcript.PresetID(t.Clock))
	// Anyone can send the terms of an old game again. They are refused later, and must not tie up money.
	lapsed := t.LapsesAtMs() <= time.Now().UnixMilli()
	if s.cfg.Account == nil || lapsed || r.Unrated(t) != "" || s.reserve.take(s.domain.GameID(t)) {
		return nil
	}
	return wire.Unavailable.Errorf("this keeper's account could not pay to defend another rated game: %s", elsewhere)
}
