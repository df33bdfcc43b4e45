package chain

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/settle"
)

// registryEvery is how often the registry is read when no log has told of a change.
const registryEvery = time.Minute

// keepInformed keeps in memory what admissions and health need, so that neither waits for a node.
func (s *Service) keepInformed(ctx context.Context) {
	tick := time.NewTicker(4 * s.cfg.Poll)
	defer tick.Stop()
	var registryDue time.Time
	if s.registry.Load() != nil {
		registryDue = time.Now().Add(registryEvery)
	}
	for {
		select {
		case <-tick.C:
		case <-s.registryChanged:
			registryDue = time.Time{}
			s.spans = nil
		case <-ctx.Done():
			return
		}
		if channel := s.channel.Load(); channel != nil {
			reading, cancel := context.WithTimeout(ctx, stageTimeout)
			if time.Now().After(registryDue) && s.health.note(readingRegistry, s.readRegistry(reading, channel)) == nil {
				registryDue = time.Now().Add(registryEvery)
			}
			err := s.countRated(reading)
			head, _ := s.health.blocks()
			if s.reserve.readAt() == 0 || !s.referee.Leads() && s.reserve.readAt() < head.Number {
				err = errors.Join(err, s.readFunds(reading))
			}
			_ = s.health.note(readingFunds, err)
			_ = s.health.note(notingPresets, s.presets.sync(reading, s.cfg.Store))
			cancel()
		}
		_ = s.health.note(relaying, s.relayProblems(ctx))
		if ctx.Err() == nil {
			s.logProblems()
		}
	}
}

func (s *Service) rereadRegistry() {
	select {
	case s.registryChanged <- struct{}{}:
	default:
	}
}

// readRegistry replaces the copy of the registry, if it has changed.
func (s *Service) readRegistry(ctx context.Context, channel *settle.Client) error {
	next := &policy.Registry{Members: map[settle.List][]settle.Member{}}
	for _, list := range []settle.List{settle.Matchmakers, settle.Referees, settle.Presets} {
		members, err := channel.Members(ctx, list)
		if err != nil {
			return fmt.Errorf("reading the registry: %w", err)
		}
		for _, m := range members {
			spans, err := s.spans.spansOf(ctx, channel, list, m)
			if err != nil {
				return fmt.Errorf("reading the registry: %w", err)
			}
			next.Members[list] = append(next.Members[list], spans...)
		}
	}
	info := s.referee.Info()
	referees := append([]common.Address{info.Referee}, info.Retiring...)
	for _, m := range next.Members[settle.Referees] {
		if a := common.BytesToAddress(m.ID[:]); !slices.Contains(referees, a) {
			referees = append(referees, a)
		}
	}
	for _, a := range referees {
		struck, err := channel.Struck(ctx, a)
		if err != nil {
			return fmt.Errorf("reading the registry: %w", err)
		}
		if struck {
			next.Struck = append(next.Struck, a)
		}
	}
	if !reflect.DeepEqual(next, s.registry.Load()) {
		s.registry.Store(next)
	}
	s.spans.forgetOldest()
	return nil
}

// registryProblems names each member whose state in the registry costs this keeper's games their rating.
func (s *Service) registryProblems() (problems []string) {
	r := s.registry.Load()
	if r == nil {
		return nil
	}
	info := s.referee.Info()
	for _, key := range append([]common.Address{info.Referee}, info.Retiring...) {
		if r.IsStruck(key) {
			problems = append(problems, fmt.Sprintf("referee %v is struck, so none of its games is rated: move to a new referee key", key))
		}
	}
	if s.cfg.Settle != policy.Rated && len(s.cfg.Matchmakers) == 0 && len(r.Members[settle.Matchmakers]) == 0 {
		return problems // nobody expects rated games here
	}
	lacks := func(kind string, member any) {
		problems = append(problems, fmt.Sprintf("%s %v is not in the registry, so its games are not rated: its owner can run keeper registry allow %[1]s %[2]v", kind, member))
	}
	if !r.AllowsAddress(settle.Referees, info.Referee, info.NowMs) {
		lacks("referee", info.Referee)
	}
	for _, m := range s.cfg.Matchmakers {
		if m != (common.Address{}) && !r.AllowsAddress(settle.Matchmakers, m, info.NowMs) {
			lacks("matchmaker", m)
		}
	}
	// Anyone can name a matchmaker in a game, so only the operator's list and the registry count here.
	allowed := func(m settle.Member) bool { return r.Allows(settle.Matchmakers, m.ID, info.NowMs) }
	if len(s.cfg.Matchmakers) == 0 && !slices.ContainsFunc(r.Members[settle.Matchmakers], allowed) {
		problems = append(problems, "no matchmaker is in the registry now, so no game is rated: its owner can run keeper registry allow matchmaker ADDRESS")
	}
	// An operator may offer presets that are not meant to be rated. So one is named only if a
	// matchmaker has used it, or if the registry allows none at all.
	var missing []string
	for _, p := range info.Presets {
		if r.Allows(settle.Presets, p.ID, info.NowMs) {
			continue
		}
		missing = append(missing, p.Name)
		if s.presets.has(p.ID) {
			lacks("preset", p.Name)
		}
	}
	if len(missing) == len(info.Presets) {
		problems = append(problems, fmt.Sprintf("none of the presets %v is in the registry, so no game is rated: its owner can run keeper registry allow preset NAME", missing))
	}
	return problems
}
