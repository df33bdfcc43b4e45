package submitter

import (
	"cmp"
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/docket"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// retryAfter spaces out the tries of a routine call that the contract refuses.
const retryAfter = 5 * time.Minute

// In the lastBlocks of a window no answer is put off.
const lastBlocks = 4

// task is a move that the keeper is to pay for.
type task struct {
	move
	game      common.Hash
	terms     transcript.Terms
	deadlineS int64
}

// answer notes a history that the keeper offered to a dispute.
type answer struct {
	epoch uint32
	// against is the candidate that it was to replace, and leftS what remained of the window.
	against common.Hash
	leftS   int64
}

// tasksOf picks from a game's plan what the keeper pays for now, and says if more is put off until later.
func (t *term) tasksOf(ctx context.Context, c docket.Case, f *file) (tasks []task, later bool, _ error) {
	g, terms := f.head, c.History.Terms
	moves, err := plan(c, g)
	for _, m := range moves {
		task := task{move: m, game: g.ID, terms: terms}
		if m.defends && !g.Expired() {
			task.deadlineS = g.DeadlineS
		}
		wanted, err := t.wants(ctx, c, f, m)
		if err != nil {
			return nil, false, err
		}
		if wanted && t.putsOff(c, f, m) {
			later = true
		} else if wanted {
			tasks = append(tasks, task)
		}
	}
	return tasks, later, err
}

// wants applies the operator's policy.
func (t *term) wants(ctx context.Context, c docket.Case, f *file, m move) (bool, error) {
	g, terms, result := f.head, c.History.Terms, c.State.Result
	if m.Name == "report" && g.Status == settle.Settled {
		if struck, err := t.channel.Struck(ctx, terms.Referee); struck || err != nil {
			return false, err
		}
	}
	switch {
	case m.defends:
		return true, nil
	case t.cfg.Policy == None || t.cfg.Account == nil:
		return false, nil
	case m.Name == "force":
		return false, nil // each replays the game, and its seats could upload one step at every block
	case m.Name == "report":
	case c.Mirror && g.DeadlineS == 0:
		return false, nil // its own keeper settles it
	case m.Name == "agree" && g.Status == settle.Dispute:
		return false, nil // the same history is the candidate, and resolving it costs less
	case t.cfg.Policy == Rated && result != nil && result.Reason == transcript.Void:
		return false, nil
	}
	if t.cfg.Policy == All || !terms.Rated() {
		return t.cfg.Policy == All, nil
	}
	if f.rated == nil {
		rated, err := t.channel.Rated(ctx, terms)
		if err != nil {
			return false, err
		}
		if f.rated = &rated; !rated {
			t.cfg.Log.Info().Stringer("game", g.ID).Msg("not settling the game: the registry does not allow its matchmaker, referee or preset")
		}
	}
	return *f.rated, nil
}

// putsOff reports whether a move had better wait.
func (t *term) putsOff(c docket.Case, f *file, m move) bool {
	switch g := f.head; {
	case m.Name == "submit" && g.Status == settle.Dispute && !c.Refereed:
		// Uploads cost nothing, so seats could feed the keeper a longer history at every block. After
		// the first answer, each waits until only a quarter as much of the window is left, or a few blocks.
		next := answer{g.Epoch, g.Candidate.Transcript, g.DeadlineS - g.NowS}
		if last, ok := t.answers.Get(g.ID); ok && last.epoch == next.epoch && last.against != next.against &&
			4*next.leftS > last.leftS && time.Duration(next.leftS)*time.Second > lastBlocks*t.cfg.BlockTime {
			return true
		}
		t.answers.Add(g.ID, next)
		return false
	case m.defends:
		return false
	case time.Since(f.refusedAt) < retryAfter:
		return true
	case m.Name == "submit" && c.State.Result.Reason != transcript.Void: // a void game cannot be agreed
		f.readyAt = cmp.Or(f.readyAt, time.Now())
		return time.Since(f.readyAt) < t.cfg.ApprovalWait
	}
	return false
}
