package claimant

import (
	"fmt"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/planner"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// Advice returns the action of keeper settle that comes next, if one does, and says why.
func (c *Case) Advice() (action, text string) {
	g := c.Chain
	call, _ := c.Next()
	switch {
	case g.Status == settle.Settled:
		return "", "The game is settled, and nothing is left to do."
	case call == nil:
		return c.adviceWithNoCall()
	}
	switch call.Kind {
	case planner.Agree:
		return "agree", `The result is approved: "agree" settles it at once.`
	case planner.Resolve:
		return "resolve", `The deadline has come: "resolve" ends the dispute.`
	case planner.Claim:
		return "claim", fmt.Sprintf(`The deadline has passed with %v due: "claim" settles the game as %v's win.`, g.Due, g.Due.Opponent())
	case planner.Force:
		return "next", `Your history has one more signed step: "next" plays it on chain.`
	case planner.Answer:
		return "answer", `Your history is better than the candidate: "answer" before the deadline, or the candidate stands.`
	case planner.Contest:
		return "contest", `The declared flag is not how your history ends: "contest" it before the deadline, or it stands.`
	case planner.Declare:
		return "declare", `The game was lost on time and is not approved: "declare" it, and "resolve" after the window.`
	}
	return "submit", `The game is over and not approved: "submit" it, and "resolve" after the window.`
}

func (c *Case) adviceWithNoCall() (action, text string) {
	switch g := c.Chain; {
	case c.contestable():
		return "contest", fmt.Sprintf(`The referee has declared that %v lost on time, and your history does not show it. Fetch the newest from the keeper. `+
			`If the flag is false, "contest" it with your seat key before the deadline, or it stands.`, g.Candidate.Winner.Opponent())
	case g.Status == settle.Forced && g.Due == c.Seat:
		return "play", `You are due: "play" a step before the deadline, or you lose.`
	case g.Status == settle.Forced && c.Seat == goban.Empty:
		return "play", fmt.Sprintf(`The due seat, %v, must "play" before the deadline; after it, anyone may "claim".`, g.Due)
	case g.Status == settle.Forced:
		return "claim", `Your opponent is due: "claim" after the deadline, unless a step or the referee comes first. --wait watches for you.`
	case g.Status == settle.Dispute:
		return "resolve", fmt.Sprintf(`"resolve" after the deadline, or let --wait do it. As things stand, the game then %s.`, c.afterDispute())
	case !c.State.WhiteHasMoved():
		return "", `The game is in play off chain. If it has stalled, "dispute" it: White has not moved, so it ends void unless a referee answers.`
	}
	return "", `The game is in play off chain. If the referee or your opponent has stalled it, "dispute" it.`
}

func (c *Case) afterDispute() string {
	switch {
	case c.declared():
		return "settles as " + transcript.NewResult(c.Chain.Candidate.Winner, transcript.Time).Text
	case c.State.Result != nil:
		return "settles as " + c.State.Result.Text
	case c.Chain.Acknowledged:
		return "stays with its referee, whose clock keeps running meanwhile"
	case !c.State.WhiteHasMoved():
		return "is void"
	}
	return fmt.Sprintf("goes to forced play with %v due", c.State.Due)
}

// String says where the game stands, the deadline, and what to do next.
func (c *Case) String() string {
	var b strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&b, "%-10s%s\n", label, fmt.Sprintf(format, args...))
	}
	g := c.Chain
	row("Game", "%v", g.ID)
	row("Status", "%v, epoch %d, anchor at entry %d (block %d)", g.Status, g.Epoch, g.Anchor.Seq, g.Block)
	if s := g.Settlement; s != nil {
		text, own := s.Result.Text, c.State.Result
		if own != nil && own.Winner == s.Result.Winner && own.Reason == s.Result.Reason && (s.Entries == c.State.Seq || s.Entries == 0) {
			text = own.Text // the chain keeps no margin, and no count of entries for a casual agreement
		}
		row("Result", "%s (reason %d), %s", text, s.Result.Reason, either(s.Rated, "rated", "unrated"))
	} else if c.State.Result != nil {
		row("History", "%d entries, %s", c.State.Seq, c.State.Result.Text)
	} else {
		row("History", "%d entries, in %s, %v due", c.State.Seq, c.State.Phase, c.State.Due)
	}
	if best := g.Candidate; c.declared() {
		row("Candidate", "%d entries, %s, declared by the referee and not replayed", best.Seq, transcript.NewResult(best.Winner, transcript.Time).Text)
	} else if best != nil {
		row("Candidate", "%d entries, %s, %s", best.Seq, either(best.Finished, "finished", "unfinished"), either(g.Acknowledged, "acknowledged", "not acknowledged"))
	}
	if g.DeadlineS != 0 {
		left := time.Duration(g.DeadlineS-g.NowS) * time.Second
		row("Deadline", "%s, %s", time.Unix(g.DeadlineS, 0).UTC().Format(time.RFC3339), either(g.Expired(), "passed", "in "+left.String()))
	}
	if g.Status == settle.Forced {
		row("Last step", "%v", c.Best.Entries[len(c.Best.Entries)-1].Step)
		if c.State.Proposal != nil {
			row("Dead", "%v", c.State.Proposal)
		}
		b.WriteString(diagram.Of(c.State))
	}
	if c.Evidence != nil {
		row("Evidence", `The referee signed two histories: "report" strikes it, and voids the game unless it is settled.`)
	}
	_, advice := c.Advice()
	row("Next", "%s", advice)
	return b.String()
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
