package referee

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/game"
	"github.com/tachiai-go/keeper/transcript"
)

// A cursor is "w" and a time, and then ".ID-SEQ" for some games. It says that the reader has the end
// of each game that finished before that time, and so many entries of those games. Any replica can resume from it.
const (
	// shortIDBytes of an id tell one wallet's games apart.
	shortIDBytes = 6
	// maxCursorGames keeps a cursor within a header. A game that is left out is sent again from its start.
	maxCursorGames = 300
	// A stream of more games than this sends its long cursor only when it has looked at them all.
	shortCursorGames = 16
	// lateWriteMs allows for a game that is stored some time after the instant of its end.
	lateWriteMs = 10_000

	// A wallet's new games are hinted at once. Looking for one whose hint was lost takes many reads.
	discoverEvery = 30 * time.Second
)

// walletGames finds a wallet's games for a stream, and writes the stream's cursors.
type walletGames struct {
	player common.Address
	// resumed has the seqs of the cursor that the stream began with, by short id. It is nil if there was none.
	resumed map[string]uint32
	// sinceMs is the cursor's time.
	sinceMs int64
	cursor  string
	// listed is the wallet's newest games when they were last listed, at listedMs. It is nil before that.
	listed   []common.Hash
	listedMs int64
	// discoveredAt is zero after a failure, so that the next look tries again.
	discoveredAt time.Time
}

func shortID(id common.Hash) string { return hex.EncodeToString(id[:shortIDBytes]) }

func newWalletGames(player common.Address, cursor string, nowMs int64) (*walletGames, error) {
	w := &walletGames{player: player, sinceMs: nowMs}
	// A browser that was following an older keeper sends an entry's seq.
	if strings.Trim(cursor, "0123456789") == "" {
		return w, nil
	}
	items := strings.Split(cursor, ".")
	since, err := strconv.ParseUint(strings.TrimPrefix(items[0], "w"), 10, 47)
	w.sinceMs, w.resumed = int64(since), map[string]uint32{}
	for _, item := range items[1:] {
		id, digits, _ := strings.Cut(item, "-")
		seq, seqErr := strconv.ParseUint(digits, 10, 32)
		w.resumed[id], err = uint32(seq), cmp.Or(err, seqErr)
	}
	switch {
	case err != nil || len(w.resumed) > maxCursorGames:
		return nil, transcript.BadRequest.Errorf("after is not a cursor: pass the id of the last cursor event, or leave it out")
	case w.sinceMs > nowMs+time.Minute.Milliseconds():
		return nil, wire.CursorExpired.Errorf("the cursor is later than this keeper's time: follow the wallet afresh")
	}
	return w, nil
}

// resumeAfter returns how many of a game's entries the reader had. The receiver may be nil.
func (w *walletGames) resumeAfter(id common.Hash) uint32 {
	if w == nil {
		return 0
	}
	return w.resumed[shortID(id)]
}

func (w *walletGames) isDue() bool { return time.Since(w.discoveredAt) > discoverEvery }

// discover returns the games that the stream should begin with or, after that, the new ones.
func (w *walletGames) discover(ctx context.Context, r *Referee) (found []common.Hash, _ error) {
	w.discoveredAt = time.Time{}
	beganMs := r.leases.Now(0).Ms
	newest, err := r.scan(ctx, game.ListRows(w.player, ""), "", maxFollowed)
	if err != nil {
		return nil, err
	}
	if w.listed != nil {
		found = slices.DeleteFunc(slices.Clone(newest), func(id common.Hash) bool { return slices.Contains(w.listed, id) })
	} else {
		found, err = w.firstGames(ctx, r)
	}
	if err != nil {
		return nil, err
	}
	w.listed, w.listedMs, w.discoveredAt = newest, beganMs, time.Now()
	return found, nil
}

// firstGames returns the unfinished games and, after a cursor, those whose end the reader may have missed.
func (w *walletGames) firstGames(ctx context.Context, r *Referee) (found []common.Hash, _ error) {
	for _, status := range []wire.Status{wire.Live, wire.OnChain, wire.Frozen} {
		ids, err := r.scan(ctx, game.ListRows(w.player, status), "", maxFollowed)
		if err != nil {
			return nil, err
		}
		found = append(found, ids...)
	}
	if w.resumed == nil {
		return found, nil
	}
	// The finished games are listed last, so one that ends meanwhile is in both lists and not in neither.
	finished, err := r.scan(ctx, game.ListRows(w.player, wire.Finished), "", maxFollowed)
	if err != nil {
		return nil, err
	}
	older, err := r.scan(ctx, game.ListRows(w.player, wire.Finished), game.FinishedBefore(w.player, w.sinceMs), maxFollowed)
	if err != nil {
		return nil, err
	}
	missed := 0
	for _, id := range finished {
		_, wasFollowed := w.resumed[shortID(id)]
		isRecent := !slices.Contains(older, id)
		if isRecent {
			missed++
		}
		if isRecent || wasFollowed {
			found = append(found, id)
		}
	}
	if missed == maxFollowed {
		return nil, wire.CursorExpired.Errorf("%d or more of the wallet's games have ended since the cursor: list them, and follow it afresh", maxFollowed)
	}
	return found, nil
}

// nextCursor returns the cursor after a look that failed nowhere, or "" if none need be sent.
func (w *walletGames) nextCursor(f *follower, lookedAtAll bool) string {
	if lookedAtAll {
		w.sinceMs = max(w.sinceMs, w.listedMs-lateWriteMs)
	} else if len(f.games) > shortCursorGames {
		return ""
	}
	var items []string
	for _, g := range f.games {
		_, named := f.Games[g.id]
		if named || !g.isFinished() || g.last.Doc.FinishedMs >= w.sinceMs {
			items = append(items, fmt.Sprintf(".%s-%d", shortID(g.id), g.sent))
		}
	}
	slices.Sort(items)
	cursor := fmt.Sprintf("w%d%s", w.sinceMs, strings.Join(items[:min(len(items), maxCursorGames)], ""))
	if cursor == w.cursor {
		return ""
	}
	w.cursor = cursor
	return cursor
}
