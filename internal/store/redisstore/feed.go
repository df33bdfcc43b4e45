package redisstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/tachiai-go/keeper/internal/store"
)

// In a Cluster no script can reach both a game and the feed. So a write leaves its results in its
// shard's outbox, and whoever reads the feed first moves them in: a swap on "taken" numbers each once.

const outboxPage = 200

// Each script's keys are the feed and its state.
var (
	readFeedScript = newScript(`
		local state = redis.call('HMGET', KEYS[2], 'dropped', 'taken')
		local reply = {state[1] or '0', state[2] or ''}
		for _, row in ipairs(redis.call('XRANGE', KEYS[1], ARGV[1], '+', 'COUNT', ARGV[2])) do
			table.insert(reply, row[1])
			table.insert(reply, row[2][2])
		end
		return reply`)
	extendFeedScript = newScript(`
		if (redis.call('HGET', KEYS[2], 'taken') or '') ~= ARGV[1] then return 1 end
		redis.call('HSET', KEYS[2], 'taken', ARGV[2])
		for i = 3, #ARGV do
			redis.call('XADD', KEYS[1], redis.call('HINCRBY', KEYS[2], 'last', 1), 'data', ARGV[i])
		end
		return 0`)
	restoreFeedScript = newScript(`
		for i = 1, #ARGV, 2 do
			if tonumber(ARGV[i]) > tonumber(redis.call('HGET', KEYS[2], 'last') or 0) then
				redis.call('XADD', KEYS[1], ARGV[i], 'data', ARGV[i + 1])
				redis.call('HSET', KEYS[2], 'last', ARGV[i])
			end
		end
		return 0`)
	dropFeedScript = newScript(`
		redis.call('XTRIM', KEYS[1], 'MINID', ARGV[1] .. '-1')
		for _, field in ipairs({'last', 'dropped'}) do
			if tonumber(ARGV[1]) > tonumber(redis.call('HGET', KEYS[2], field) or 0) then
				redis.call('HSET', KEYS[2], field, ARGV[1])
			end
		end
		return 0`)
)

func (s *Store) onFeed(ctx context.Context, sc script, args ...any) (*redis.Cmd, error) {
	return s.eval(ctx, global, sc, append(sc.call(2, key(global, feedKey), key(global, feedStateKey)), args...))
}

// Results implements [store.Store].
func (s *Store) Results(ctx context.Context, after uint64, limit int) ([]store.Result, uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for more := true; ; {
		rows, dropped, taken, err := s.readFeed(ctx, after, limit)
		if err != nil || len(rows) == limit || !more {
			return rows, dropped, err
		}
		var moved bool
		moved, more, err = s.collect(ctx, taken)
		if err != nil || !moved {
			return rows, dropped, err
		}
		if more && ctx.Err() != nil {
			return nil, 0, fmt.Errorf("redis: collecting results: %w", ctx.Err())
		}
	}
}

func (s *Store) readFeed(ctx context.Context, after uint64, limit int) (rows []store.Result, dropped uint64, taken string, _ error) {
	cmd, err := s.onFeed(ctx, readFeedScript, fmt.Sprintf("%d-1", after), max(limit, 1))
	if err != nil {
		return nil, 0, "", err
	}
	reply, err := cmd.StringSlice()
	if err != nil {
		return nil, 0, "", err
	}
	dropped, err = strconv.ParseUint(reply[0], 10, 64)
	for i := 2; i < len(reply) && len(rows) < limit && err == nil; i += 2 {
		row := store.Result{Data: []byte(reply[i+1])}
		row.Number, err = strconv.ParseUint(strings.TrimSuffix(reply[i], "-0"), 10, 64)
		rows = append(rows, row)
	}
	return rows, dropped, reply[1], err
}

// posted is a result in an outbox.
type posted struct {
	shard    int
	id, data string
	us       int64
}

// collect moves the oldest results of the outboxes into the feed. It reports whether the feed has
// grown, by this call or a rival, and whether results may still be waiting.
func (s *Store) collect(ctx context.Context, taken string) (moved, more bool, _ error) {
	// The mark of a shard is the id of the last result taken. Ids are times, so they still rise after a rewind.
	marks := slices.Repeat([]string{"0-0"}, store.Shards)
	copy(marks, strings.Fields(taken))
	var outboxes [store.Shards][]posted
	err := atOnce(store.Shards, func(shard int) (err error) {
		outboxes[shard], err = s.readOutbox(ctx, shard, marks[shard])
		return err
	})
	all := slices.Concat(outboxes[:]...)
	if err != nil || len(all) == 0 {
		return false, false, err
	}
	// Past the end of a full page, older results may be missing from the merge.
	until := int64(math.MaxInt64)
	for _, page := range outboxes {
		if len(page) == outboxPage {
			until, more = min(until, page[outboxPage-1].us), true
		}
	}
	all = slices.DeleteFunc(all, func(p posted) bool { return p.us > until })
	slices.SortStableFunc(all, func(a, b posted) int { return cmp.Compare(a.us, b.us) })
	args := []any{taken, nil}
	for _, p := range all {
		marks[p.shard], args = p.id, append(args, p.data)
	}
	args[1] = strings.Join(marks, " ")
	err = verdict(s.onFeed(ctx, extendFeedScript, args...))
	if errors.Is(err, store.ErrConflict) {
		return true, true, nil
	} else if err != nil {
		return false, false, err
	}
	// This leaves the marked result, and a failure leaves more; the next trim takes them.
	_ = atOnce(store.Shards, func(shard int) error {
		if len(outboxes[shard]) == 0 {
			return nil
		}
		return s.do(shard, redis.NewCmd(ctx, "xtrim", key(shard, outboxKey), "minid", marks[shard]))
	})
	return true, more, nil
}

func (s *Store) readOutbox(ctx context.Context, shard int, after string) (page []posted, _ error) {
	cmd := redis.NewXMessageSliceCmd(ctx, "xrange", key(shard, outboxKey), "("+after, "+", "count", outboxPage)
	if err := s.do(shard, cmd); err != nil {
		return nil, err
	}
	var latest int64 // a shard's order stands even if its server's clock steps back
	for _, m := range cmd.Val() {
		us, err := strconv.ParseInt(string(bytesOf(m.Values["us"])), 10, 64)
		if err != nil {
			return nil, fmt.Errorf("redis: result %s of shard %d: %w", m.ID, shard, err)
		}
		latest = max(latest, us)
		page = append(page, posted{shard, m.ID, string(bytesOf(m.Values["data"])), latest})
	}
	return page, nil
}

// DropResults implements [store.Store].
func (s *Store) DropResults(ctx context.Context, through uint64) error {
	return verdict(s.onFeed(ctx, dropFeedScript, through))
}

// RestoreResults implements [store.Portable].
func (s *Store) RestoreResults(ctx context.Context, rows []store.Result) error {
	var args []any
	for _, row := range rows {
		args = append(args, row.Number, row.Data)
	}
	return verdict(s.onFeed(ctx, restoreFeedScript, args...))
}
