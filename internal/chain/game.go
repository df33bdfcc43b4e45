package chain

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/chain/policy"
	"github.com/tachiai-go/keeper/internal/chain/watcher"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// notes is what the leader remembers of a game. All of it can be lost at the cost of some repeated work.
type notes struct {
	policy.Memory
	// compared holds the candidate and the keeper's transcript that the referee last compared.
	compared [2]common.Hash
	// Until idleUntilS, in the chain's time, the game is skipped unless it changes on chain.
	idleUntilS int64
	refusals   refusals
}

func (l *leader) notesOf(id common.Hash) *notes {
	n, known := l.notes.Get(id)
	if !known {
		n = &notes{}
		l.notes.Add(id, n)
	}
	return n
}

// task is a call that the keeper is to pay for.
type task struct {
	planner.Call
	game  common.Hash
	terms transcript.Terms
	// rated marks a game for which the account keeps a reserve. A mirror has none, since anyone can upload one.
	rated bool
}

// result is what came of dealing with a game.
type result struct {
	tasks []task
	// owedByS is the deadline of a call that the game needs, whether or not the keeper can pay.
	owedByS int64
	// waits means that a call is put off. Otherwise, with no task, why says what keeps the game from settling.
	waits bool
	why   wire.Why
	peril peril
	// undefended marks a rated game that is not settled, at a keeper with no account.
	undefended bool
	// again asks for another turn at the next tick, and notHeld means that the keeper has no such game.
	again, notHeld bool
}

// dealWith takes one game from the watcher's reading to the calls that are due.
func (l *leader) dealWith(ctx context.Context, r watcher.Reading) (result, error) {
	id, n := r.Head.ID, l.notesOf(r.Head.ID)
	c, err := l.referee.Case(ctx, id)
	switch {
	case errors.Is(err, wire.NotFound):
		return result{notHeld: true}, nil
	case err != nil:
		return result{}, err
	case r.Head.Block < c.Seen.HeadBlock:
		return result{again: true}, nil // the node lags behind what another replica saw
	}
	// Without the logs, the game can still be held and answered for.
	missing, unread := l.watcher.Missing(ctx, r, c.History, c.Refereed || c.Frozen)
	fact := l.factOf(r, missing, c)

	if isNews(fact, c, n) {
		updated, err := l.referee.Observe(ctx, id, fact)
		if err == nil {
			c = updated
			n.noteCompared(fact, c)
		}
		unread = errors.Join(unread, err)
	}
	rated := fact.Rated && !c.Mirror
	res, err := l.decide(ctx, c, r.Head, rated, n)
	applied := sameState(fact, c.Seen) || isBlank(fact, c)
	res.again = missing.Searching || !applied
	done := err == nil && applied && len(res.tasks) == 0 && !res.waits && !missing.Searching && atRest(r)
	n.refusals.sawState(r.Head.Digest)
	if rated {
		refused := res.why == wire.Refused || n.refusals.repeated() && (len(res.tasks) > 0 || res.waits)
		res.peril = perilOf(c, r.Head, done && res.why == wire.Contradicted, refused)
		res.undefended = l.cfg.Account == nil && r.Head.Status != settle.Settled
	}
	err = errors.Join(unread, err)
	if err != nil || !applied {
		return res, err
	}

	// Take the game off the list of those that need attention, or put it back on.
	fact.Anchor, fact.Candidate, fact.Done, fact.Why = nil, nil, "", ""
	if done {
		fact.Done, fact.Why = c.Stage, res.why
	}
	if sameRecord(fact, c.Seen) {
		return res, nil
	}
	c, err = l.referee.Observe(ctx, id, fact)
	res.again = res.again || !sameRecord(fact, c.Seen)
	return res, err
}

// decide plans a game's calls, and picks those to pay for now.
func (l *leader) decide(ctx context.Context, c onchain.Case, g settle.GameState, rated bool, n *notes) (res result, _ error) {
	calls, err := planner.Next(l.plannerCase(c, g), g)
	if err != nil {
		return res, err
	}
	for _, call := range calls {
		res.owedByS = cmp.Or(res.owedByS, call.DeadlineS)
		call.Defends = call.Defends || l.policy.EndsAContest(call, c, g)
		action, why := l.policy.Decide(call, c, g, &n.Memory, time.Now())
		if action == policy.Pay && call.Kind == planner.Report && g.Status == settle.Settled {
			// All that this report could still do is strike the referee.
			struck, err := l.channel.Struck(ctx, c.History.Terms.Referee)
			if struck || err != nil {
				return res, err
			}
		}
		switch action {
		case policy.Pay:
			res.tasks = append(res.tasks, task{Call: call, game: g.ID, terms: c.History.Terms, rated: rated})
		case policy.Wait:
			res.waits = true
		case policy.Decline:
			res.why = why
		}
	}
	// A game that is only held for doubt may yet be released, and then need a call.
	res.waits = res.waits || c.Frozen && c.InPlay && g.DeadlineS != 0
	switch {
	case c.State.Result == nil || g.Status == settle.Settled:
		res.why = ""
	case res.why == "" && c.Frozen:
		res.why = wire.StepsLost
	case res.why == "":
		res.why = wire.Contradicted
	}

	// Most disputes are the keeper's own flags waiting out their windows. Those are looked at less often.
	n.idleUntilS = 0
	if len(calls) == 0 && c.Refereed && c.State.Result != nil && g.Candidate != nil && g.Candidate.Transcript == c.State.Transcript {
		n.idleUntilS = g.NowS + (g.DeadlineS-g.NowS)/4
	}
	return res, nil
}

func (s *Service) plannerCase(c onchain.Case, g settle.GameState) planner.Case {
	planned := planner.Case{
		History: c.History, State: c.State, Revision: uint8(s.Revision()), Refereed: c.Refereed, Frozen: c.Frozen, Force: c.Force,
		Epoch: c.Settlement.Epoch, Acknowledge: c.Acknowledge, Reopen: c.Reopen,
	}
	if len(c.Evidence) > 0 && !policy.ReportsLater(c, g) {
		planned.Evidence = &c.Evidence[0]
	}
	return planned
}

// atRest reports whether only another call can change a game.
func atRest(r watcher.Reading) bool {
	head, confirmed := r.Head, r.Confirmed
	return head.Status == confirmed.Status && head.Epoch == confirmed.Epoch && (head.DeadlineS == 0 || confirmed.Expired())
}

// NextCall implements [onchain.Service]. It goes by what the keeper has seen, so a request costs the node nothing.
func (s *Service) NextCall(c onchain.Case) (wire.NextCall, error) {
	next := wire.NextCall{Settlement: c.Settlement}
	if c.Settlement.Settling || c.Settlement.Status == wire.Settled {
		return next, nil
	}
	head, _ := s.health.blocks()
	g := stateOf(c.State.ID, c.Settlement, int64(head.Time))
	call, notBeforeS, err := planner.Upcoming(s.plannerCase(c, g), g)
	if call != nil {
		next.Call, next.To, next.Data, next.NotBeforeMs = call.Name, &call.To, call.Data, 1000*notBeforeS
	}
	return next, err
}
