package referee

import (
	"context"
	"errors"
	"hash/maphash"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// feedIndex finds a matchmaker's rows, so that a filtered page costs what it returns. Each replica
// builds its own by reading the feed once. It takes 8 bytes for each row that names a matchmaker.
type feedIndex struct {
	// turn is held by its user. It is a channel because it is held across calls to the store.
	turn chan struct{}
	seed maphash.Seed
	// last is the last row that has been indexed.
	last cursor
	// A matchmaker's hash picks a bucket. Each item there is a row's number, above 16 more bits of the hash.
	buckets [1024][]uint64
}

func newFeedIndex() feedIndex {
	return feedIndex{turn: make(chan struct{}, 1), seed: maphash.MakeSeed()}
}

func (x *feedIndex) bucketOf(matchmaker common.Address) (bucket *[]uint64, check uint64) {
	hash := maphash.Bytes(x.seed, matchmaker[:])
	return &x.buckets[hash%uint64(len(x.buckets))], hash >> 48
}

// matchmakersRows returns a page of one matchmaker's rows after a checked cursor. If that page is
// the last, it also returns the feed's end, so that the reader need not cross other rows again.
func (r *Referee) matchmakersRows(ctx context.Context, at cursor, matchmaker common.Address) (rows []feedRow, end cursor, _ error) {
	numbers, end, err := r.findRows(ctx, at, matchmaker)
	for err == nil && len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+uint64(run) {
			run++
		}
		var read []feedRow
		read, err = r.rowsAfter(ctx, cursor{store: at.store, number: numbers[0] - 1}, run)
		rows, numbers = append(rows, read...), numbers[run:]
	}
	// Two matchmakers may share a hash.
	return slices.DeleteFunc(rows, func(row feedRow) bool { return row.Terms.Matchmaker != matchmaker }), end, err
}

func (r *Referee) findRows(ctx context.Context, at cursor, matchmaker common.Address) (numbers []uint64, end cursor, _ error) {
	x := &r.feed
	select {
	case x.turn <- struct{}{}:
		defer func() { <-x.turn }()
	case <-ctx.Done():
		return nil, at, ctx.Err()
	}
	if err := r.extendIndex(ctx, at.store); err != nil {
		return nil, at, err
	}
	bucket, check := x.bucketOf(matchmaker)
	first, _ := slices.BinarySearch(*bucket, (at.number+1)<<16)
	for _, item := range (*bucket)[first:] {
		if len(numbers) == maxPage {
			return numbers, at, nil
		}
		if item&0xffff == check {
			numbers = append(numbers, item>>16)
		}
	}
	if x.last.number < at.number {
		return numbers, at, nil
	}
	return numbers, x.last, nil
}

// extendIndex reads the feed to its end. It starts afresh if the feed is no longer the one that it has read.
func (r *Referee) extendIndex(ctx context.Context, storeID string) error {
	x := &r.feed
	start, err := r.checkCursor(ctx, x.last, storeID)
	if errors.Is(err, errCursorExpired) {
		x.last = cursor{}
		clear(x.buckets[:])
		start, err = r.checkCursor(ctx, x.last, storeID)
	}
	if err != nil {
		return err
	}
	for x.last = start; ctx.Err() == nil; {
		rows, err := r.rowsAfter(ctx, x.last, scanPage)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if row.Terms.Rated() {
				bucket, check := x.bucketOf(row.Terms.Matchmaker)
				*bucket = append(*bucket, row.place.number<<16|check)
			}
			x.last = row.place
		}
		if len(rows) < scanPage {
			return nil
		}
	}
	return ctx.Err()
}
