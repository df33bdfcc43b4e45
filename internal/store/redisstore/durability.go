package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

const surveyEvery = time.Second

// unsafeError says that a server could lose what it has acknowledged.
type unsafeError struct{ error }

func (e unsafeError) Unwrap() error { return e.error }

var required = []struct{ setting, value, otherwise string }{
	{"appendonly", "yes", "a restart loses the latest entries"},
	{"appendfsync", "always", "a power cut loses the latest entries"},
	{"no-appendfsync-on-rewrite", "no", "a power cut during a rewrite loses entries"},
	{"maxmemory-policy", "noeviction", "Redis may drop games to make room"},
}

func checkSettings(ctx context.Context, server *redis.Client) error {
	var wrong []string
	for _, r := range required {
		settings, err := server.ConfigGet(ctx, r.setting).Result()
		value, shown := settings[r.setting]
		switch {
		case err != nil && (!errors.As(err, new(redis.Error)) || redis.IsLoadingError(err) || redis.IsAuthError(err)):
			return err
		case !shown:
			return unsafeError{fmt.Errorf("%s does not show its setting %s: allow CONFIG GET or, once you are sure that it is %q, pass --redis-unchecked",
				nameOf(server), r.setting, r.value)}
		case value != r.value:
			wrong = append(wrong, fmt.Sprintf("%s is %q, so %s: set \"%s %s\"", r.setting, value, r.otherwise, r.setting, r.value))
		}
	}
	if wrong != nil {
		return unsafeError{fmt.Errorf("on %s, %s", nameOf(server), strings.Join(wrong, "; "))}
	}
	return nil
}

func nameOf(server *redis.Client) string {
	// go-redis puts a placeholder there under Sentinel.
	if addr := server.Options().Addr; addr != "FailoverClient" {
		return addr
	}
	return "the master"
}

// terms say when a lane's commands count as durable.
type terms struct {
	// replicas is how many must have them.
	replicas int
	// unsafe, unless nil, is why none counts.
	unsafe error
	// wholeLog is the run_id of the master, if its append-only file has been seen complete.
	wholeLog string
}

var errFirstRewrite = errors.New("it is rewriting its append-only file, and if that is the first since appendonly was set, nothing is on disk until it ends")

// checkLog returns the server's run_id if its append-only file is complete. After CONFIG SET
// appendonly yes, it is not until the first rewrite ends. Redis does not say which rewrite is the
// first, so one is harmless only on a server whose file was seen complete before.
func checkLog(ctx context.Context, server *redis.Client, seenWhole string) (runID string, _ error) {
	info := server.InfoMap(ctx, "server", "persistence")
	if redis.IsPermissionError(info.Err()) || redis.HasErrorPrefix(info.Err(), "unknown command") {
		return "", nil // a host that hides INFO needs --redis-replicas, and is taken on trust
	} else if info.Err() != nil {
		return "", info.Err()
	}
	runID = info.Item("Server", "run_id")
	rewriting := info.Item("Persistence", "aof_rewrite_in_progress") == "1" || info.Item("Persistence", "aof_rewrite_scheduled") == "1"
	if rewriting && (runID == "" || runID != seenWhole) {
		return "", unsafeError{fmt.Errorf("wait for %s: %w", nameOf(server), errFirstRewrite)}
	}
	return runID, nil
}

// survey sets a new lane's terms. It waits until ctx ends for a rewrite that may be the first.
func (l *lane) survey(ctx context.Context) error {
	for {
		err := l.renewTerms(ctx)
		if !errors.Is(err, errFirstRewrite) {
			return err
		}
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < patience {
			return err
		}
		time.Sleep(surveyEvery / 10)
	}
}

// renewTerms asks the master for the lane's terms. If it cannot learn them, the last ones stand.
func (l *lane) renewTerms(ctx context.Context) error {
	master, err := l.store.servers.master(ctx, l.slot)
	if err != nil {
		return err
	}
	next := *l.terms.Load()
	defer l.terms.Store(&next)
	if !l.store.options.Unchecked {
		var wholeLog string
		err := checkSettings(ctx, master)
		if err == nil {
			wholeLog, err = checkLog(ctx, master, next.wholeLog)
		}
		if err == nil || errors.As(err, new(unsafeError)) {
			next.unsafe, next.wholeLog = err, wholeLog
		}
		if err != nil {
			return err
		}
	}
	replicas, err := l.replicasNeeded(ctx, master)
	if err == nil {
		next.replicas = replicas
	}
	return err
}

// replicasNeeded counts every replica that is up, since a failover may promote any of them, even
// while the old master still reaches the others. One that is down may come back and be promoted,
// so the master never counts alone while it has any.
func (l *lane) replicasNeeded(ctx context.Context, master *redis.Client) (int, error) {
	if n := l.store.options.Replicas; n != nil {
		return *n, nil
	}
	info, err := master.Info(ctx, "replication").Result()
	if err != nil {
		return 0, fmt.Errorf("cannot count the replicas; if the host hides INFO, pass --redis-replicas: %w", err)
	}
	if !strings.Contains(info, "role:master") {
		return 0, fmt.Errorf("%s is a replica: name its master, or the Sentinels", nameOf(master))
	}
	online := strings.Count(info, ",state=online")
	if s := l.store.servers; s.cluster == nil && s.failover == nil {
		return max(online, min(l.terms.Load().replicas, 1)), nil
	}
	known, err := l.store.servers.replicas(ctx, master)
	// Those that are fetching their first copy cannot acknowledge, and are the last choice of a failover.
	up := online - strings.Count(info, ",state=")
	for _, r := range known {
		if !r.down {
			up++
		}
	}
	return max(up, min(len(known)+online, 1)), err
}

// keepSurveying notices new and lost replicas, and a promoted server with other settings.
func (l *lane) keepSurveying() {
	for life := l.store.life; ; {
		select {
		case <-life.Done():
			return
		case <-time.After(surveyEvery):
		}
		was := l.terms.Load().replicas
		ctx, cancel := context.WithTimeout(life, 2*patience)
		err := l.renewTerms(ctx)
		cancel()
		if log, n := l.store.options.Log, l.terms.Load().replicas; err != nil {
			log.Debug().Err(err).Msg("cannot survey Redis")
		} else if n != was {
			log.Info().Int("replicas", n).Int("slot", l.slot).Msg("the number of Redis replicas that must have each write has changed")
		}
	}
}
