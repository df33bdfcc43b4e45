package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/tachiai-go/keeper/internal/store/mark"
	"github.com/tachiai-go/keeper/referee/internal/lease"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/transcript"
)

// Store is where a referee keeps its games. The keeper command has one on Pebble and one on Redis;
// other programs can neither make nor implement one.
type Store = store.Store

// Config sets a referee up. Only Key is required.
type Config struct {
	// Store holds the games. If it is nil they are kept in memory, and lost with the process.
	Store Store
	// Key signs for new games. Retiring keys only finish theirs. The games of Lost keys are frozen.
	Key      attest.Signer
	Retiring []attest.Signer
	Lost     []common.Address
	// KeyIsNew says that Key has never signed anything, so a new store cannot be missing its games.
	KeyIsNew bool

	// Marks is where to note how far the store has got. With none, an old copy of the store is caught less often.
	Marks mark.Folder

	// Domain defaults to that of a keeper with no chain.
	Domain transcript.Domain

	// Presets adds to the shipped clocks. AnyClock admits other clocks too, in unrated games.
	Presets  map[string]byoyomi.Clock
	AnyClock bool
	// Matchmakers, unless empty, are the only ones that are trusted, and whose ranked games are admitted.
	Matchmakers []common.Address
	// MaxGames caps trusted matchmakers' games in play on this replica; 0 means 100,000.
	MaxGames int
	// MaxGuestGames caps the other unfinished games. 0 means a tenth of MaxGames, or all of it if nobody is trusted.
	MaxGuestGames int
	// GuestExpiry is how long such a game, or an uploaded one, is kept once it is left alone; 0 means 7 days.
	GuestExpiry time.Duration

	// StartGrace is how long a stopped clock waits for a step. ReconnectGrace is how long a pause
	// outlasts an outage. The keeper's defaults are 30 s and 5 s; here 0 means none.
	StartGrace, ReconnectGrace time.Duration
	// Retention is how long a game is kept once nobody can dispute it; 0 means for good.
	Retention time.Duration

	// URL is where other replicas of the store reach this one.
	URL string
	// Probe, if set, checks that players can reach the keeper. It is called each heartbeat, a failure
	// is an outage, and no flag falls until a probe that began after its deadline has passed.
	Probe func(context.Context) error
	// Heartbeat is how often the referee records that it is alive; 0 means 250 ms. Four missed beats
	// are an outage, and after twelve another replica takes over.
	Heartbeat time.Duration
	// Clock defaults to the system's.
	Clock Clock
	Log   zerolog.Logger
}

// A dropped game's terms must have lapsed, or they could be admitted and stamped a second time.
const minRetention = time.Hour

func (c Config) withDefaults() (Config, error) {
	switch {
	case c.Key == nil:
		return c, errors.New("a referee needs a key")
	case c.Retention != 0 && c.Retention < minRetention:
		return c, fmt.Errorf("retention is %v: use at least %v, or 0 to keep every game", c.Retention, minRetention)
	case c.StartGrace < 0 || c.ReconnectGrace < 0 || c.GuestExpiry < 0:
		return c, errors.New("start-grace, reconnect-grace and guest-expiry cannot be negative")
	}
	presets := byoyomi.Presets()
	for name, clock := range c.Presets {
		if _, shipped := presets[name]; shipped {
			return c, fmt.Errorf("preset %q is a shipped one: choose another name", name)
		}
		if len(clock.Stages) == 0 {
			return c, fmt.Errorf("preset %q has no stage", name)
		}
		if err := clock.Validate(); err != nil {
			return c, fmt.Errorf("preset %q: %w", name, err)
		}
	}
	maps.Copy(presets, c.Presets)
	c.Presets = presets
	c.Domain = cmp.Or(c.Domain, transcript.NewDomain(1, common.Address{}))
	c.MaxGames = cmp.Or(c.MaxGames, 100_000)
	c.GuestExpiry = cmp.Or(c.GuestExpiry, 7*24*time.Hour)
	c.Heartbeat = cmp.Or(c.Heartbeat, 250*time.Millisecond)
	if c.Store == nil {
		c.Store = memstore.New()
	}
	if c.Clock == nil {
		c.Clock = systemClock{time.Now()}
	}
	return c, nil
}

// Clock is a referee's source of time. Replays and simulations supply their own.
type Clock = lease.Clock

type systemClock struct{ started time.Time }

func (c systemClock) Now() (time.Time, time.Duration) {
	now := time.Now()
	return now, now.Sub(c.started)
}

func (systemClock) AfterFunc(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop }
