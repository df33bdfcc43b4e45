// Package redisstore is the store that several keepers share: one Redis server, a master under
// Sentinel, or a Cluster. Start with [Open].
//
// Every command goes down a lane, which sends concurrent ones as one pipeline and answers only
// when the master's replicas have all that the pipeline wrote or saw.
package redisstore

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
)

const patience = 3 * time.Second

// Options are the settings that a URL does not carry.
type Options struct {
	// Unchecked takes the servers' persistence and eviction settings on trust.
	Unchecked bool
	// Replicas, unless nil, is how many Redis replicas must have a write. Otherwise it is every
	// replica that is up, and at least one if the master has any.
	Replicas *int
	// CAFile has the authorities to trust in place of the system's. CertFile and KeyFile identify the keeper.
	CAFile, CertFile, KeyFile string
	Log                       zerolog.Logger
}

// Store implements [store.Portable].
type Store struct {
	servers *servers
	options Options
	// lanes has each slot's lane. Outside a Cluster they are all the same one.
	lanes [slots]*lane
	hints hints

	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
}

// Open connects, and refuses servers that could lose an acknowledged write. No error repeats the
// URL, which may hold passwords.
func Open(ctx context.Context, url string, options Options) (*Store, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*patience)
	defer cancel()
	redis.SetLogger(logger{options.Log})
	servers, err := connect(ctx, url, options)
	if err != nil {
		return nil, fmt.Errorf("the store on Redis: %w", err)
	}
	s := &Store{servers: servers, options: options, hints: hints{origin: rand.Text(), watchers: map[string][]*func(){}}}
	s.life, s.end = context.WithCancel(context.Background())
	for slot := range s.lanes {
		if slot == 0 || servers.cluster != nil {
			s.lanes[slot] = newLane(s, slot)
		} else {
			s.lanes[slot] = s.lanes[0]
		}
	}
	if err := s.start(ctx); err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("the store on Redis: %w", err)
	}
	return s, nil
}

func (s *Store) distinctLanes() []*lane { return slices.Compact(slices.Clone(s.lanes[:])) }

func (s *Store) start(ctx context.Context) error {
	for _, l := range s.distinctLanes() {
		if err := l.survey(ctx); err != nil {
			return err
		}
		s.workers.Go(l.keepSurveying)
	}
	if !s.options.Unchecked {
		if err := s.servers.eachReplica(ctx, checkSettings); err != nil {
			return err
		}
	}
	// Not down a lane, whose barrier would write to a store that may not be ours to touch.
	version, err := s.servers.client.Get(ctx, key(global, formatKey)).Int()
	if errors.Is(err, redis.Nil) {
		return s.servers.client.SetNX(ctx, key(global, formatKey), store.Version, 0).Err()
	} else if err != nil {
		return err
	}
	if version == store.Version {
		return nil
	}
	if err := store.CheckVersion(version); err != nil {
		return err
	}
	return s.upgrade(ctx)
}

// upgrade marks an older store as this version's. A keeper of the older version cannot read what
// this one writes, so none may be running.
func (s *Store) upgrade(ctx context.Context) error {
	before, err := s.Leases(ctx)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(before[:], func(l store.Lease) bool { return l.Owner != "" }) {
		time.Sleep(patience)
		after, err := s.Leases(ctx)
		if err != nil {
			return err
		}
		for shard, l := range after {
			if l.Version < store.Version && l.Beat != before[shard].Beat {
				return errors.New("a keeper of an earlier release is using it: stop every such replica, and then start the new ones")
			}
		}
	}
	return s.servers.client.Set(ctx, key(global, formatKey), store.Version, 0).Err()
}

// Exclusive implements [store.Store].
func (*Store) Exclusive() bool { return false }

// Close implements [store.Store].
func (s *Store) Close() error {
	s.end()
	s.hints.listening.Do(func() {})
	var lanes sync.WaitGroup
	for _, l := range s.distinctLanes() {
		// Closing the connections ends a pipeline that has stalled.
		lanes.Go(func() { _ = l.queue.Close() })
	}
	lanes.Wait()
	err := s.servers.close()
	s.workers.Wait()
	return err
}

// logger quiets go-redis, whose failures reach the log as errors of the calls that they spoil.
type logger struct{ log zerolog.Logger }

func (l logger) Printf(_ context.Context, format string, args ...any) {
	l.log.Debug().Msgf(format, args...)
}
