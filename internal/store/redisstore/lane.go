package redisstore

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/internal/store/batch"
)

// lane carries the commands for one master.
type lane struct {
	store *Store
	slot  int
	queue *batch.Queue[job]
	terms atomic.Pointer[terms]
}

type job struct {
	cmd    redis.Cmder
	topics []string
}

func newLane(s *Store, slot int) *lane {
	l := &lane{store: s, slot: slot}
	l.terms.Store(&terms{})
	l.queue = batch.New(patience, l.run)
	return l
}

func (l *lane) run(jobs []job, errs []error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	failed := l.send(ctx, jobs)
	if failed != nil {
		l.store.servers.doubt(l.store.life)
	}
	for i, j := range jobs {
		// A script that the server lacks has not run, so it can be sent whole whatever else failed.
		errs[i] = j.cmd.Err()
		if failed != nil && !redis.HasErrorPrefix(errs[i], "NOSCRIPT") {
			errs[i] = failed
		}
	}
}

// send returns nil if the jobs' replies can be relied on. A master syncs before it replies to
// anyone, so that takes only its replicas.
func (l *lane) send(ctx context.Context, jobs []job) error {
	terms := l.terms.Load()
	if terms.unsafe != nil {
		return terms.unsafe
	}
	master, err := l.store.servers.master(ctx, l.slot)
	if err != nil {
		return err
	}
	pipe := master.Pipeline()
	for _, j := range jobs {
		_ = pipe.Process(ctx, j.cmd)
	}
	if message := l.store.hints.message(jobs); message != nil {
		pipe.Publish(ctx, hintChannel, message)
	}
	var barrier, wait *redis.Cmd
	if terms.replicas > 0 {
		// WAIT covers the stream up to this connection's last write. A read or a repeat makes none,
		// yet may have seen another's that the replicas lack.
		barrier = pipe.Do(ctx, "set", key(l.slot, barrierKey), "")
		wait = pipe.Do(ctx, "wait", terms.replicas, (patience / 2).Milliseconds())
	}
	_, err = pipe.Exec(ctx)
	if err != nil && (!errors.As(err, new(redis.Error)) || redis.HasErrorPrefix(err, "MOVED")) {
		return err
	}
	if wait == nil {
		return nil
	}
	have, err := wait.Int()
	err = errors.Join(barrier.Err(), err)
	if err != nil || have >= terms.replicas {
		return err
	}
	return fmt.Errorf("only %d of %d replicas answer: bring them back, or lower --redis-replicas", have, terms.replicas)
}

// do runs a command on a slot's master. Its reply may be read only if there is no error.
func (s *Store) do(slot int, cmd redis.Cmder, topics ...string) error {
	err := s.lanes[slot].queue.Do(job{cmd, topics})
	if err != nil && !errors.Is(err, redis.Nil) {
		return fmt.Errorf("redis: %w", err)
	}
	return nil
}

// script is a Lua script whose keys are all in one slot.
type script struct{ source, hash string }

func newScript(source string) script { return script{source, redis.NewScript(source).Hash()} }

// call begins a script's command; its keys and then its arguments follow.
func (sc script) call(keys int, rest ...any) []any {
	return append(append(make([]any, 0, len(rest)+4), "evalsha", sc.hash, keys), rest...)
}

// eval runs a command from sc.call. A restarted or promoted server knows no script.
func (s *Store) eval(ctx context.Context, slot int, sc script, call []any, topics ...string) (*redis.Cmd, error) {
	cmd := redis.NewCmd(ctx, call...)
	err := s.do(slot, cmd, topics...)
	if redis.HasErrorPrefix(err, "NOSCRIPT") {
		cmd = redis.NewCmd(ctx, append([]any{"eval", sc.source}, call[2:]...)...)
		err = s.do(slot, cmd, topics...)
	}
	return cmd, err
}

// atOnce calls f for each of n things concurrently, so that their commands share pipelines.
func atOnce(n int, f func(i int) error) error {
	var all errgroup.Group
	for i := range n {
		all.Go(func() error { return f(i) })
	}
	return all.Wait()
}

// bytesOf converts a reply. An absent value is nil.
func bytesOf(reply any) []byte {
	if text, ok := reply.(string); ok {
		return []byte(text)
	}
	return nil
}
