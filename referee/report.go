package referee

import (
	"context"
	"errors"
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

var errReportCrossed = errors.New("another report was stored meanwhile")

// AddReport takes a report of a game with peer clocks, from anyone. It judges the report together
// with those before it, so nothing is gained by leaving records out or by reporting first.
func (r *Referee) AddReport(ctx context.Context, report peerclock.Report) (wire.JudgedReport, error) {
	if d := r.cfg.Domain; report.Domain != d {
		return wire.JudgedReport{}, transcript.InvalidTerms.Errorf("the report is not for this keeper's domain: chain %d, channel %v", d.ChainID, d.VerifyingContract)
	}
	id := report.Domain.GameID(report.Terms)
	for ctx.Err() == nil {
		if err := r.owns(id); err != nil {
			return wire.JudgedReport{}, err
		}
		if judged, err := r.tryReport(ctx, id, report); !errors.Is(err, errReportCrossed) {
			return judged, err
		}
	}
	return wire.JudgedReport{}, ctx.Err()
}

// tryReport checks signatures before it joins the game's queue, where slow work would look like an outage.
func (r *Referee) tryReport(ctx context.Context, id common.Hash, report peerclock.Report) (judged wire.JudgedReport, err error) {
	n, err := r.load(ctx, id, lastOnly)
	if err != nil {
		return judged, err
	}
	var earlier []peerclock.Report
	if held := n.peerReport(); held != nil {
		earlier = append(earlier, *held)
	}
	if judged.Verdict, judged.Report, err = peerclock.Judge(report, earlier...); err != nil {
		return judged, err
	}
	steps, end, err := stepsToHold(judged.Verdict)
	if err != nil {
		return judged, err
	}
	_, err = r.upsert(id, func(c *change) error {
		switch {
		case !reflect.DeepEqual(c.peerReport(), n.peerReport()):
			return errReportCrossed
		case reflect.DeepEqual(c.peerReport(), &judged.Report):
			return nil
		}
		return c.keepReport(judged, steps, end)
	})
	return judged, err
}

// stepsToHold returns the steps that join the casual game. One that would end it waits until the
// verdict confirms that ending, or a move made out of time would reach the results feed as a win.
func stepsToHold(v peerclock.Verdict) (transcript.History, transcript.State, error) {
	h := v.History
	end, err := h.Replay()
	if err == nil && end.Result != nil && (v.Status != peerclock.Confirmed || v.Ending != peerclock.OnBoard) {
		h.Entries = h.Entries[:len(h.Entries)-1]
		end, err = h.Replay()
	}
	return h, end, err
}

func (c *change) keepReport(judged wire.JudgedReport, steps transcript.History, end transcript.State) error {
	held, err := c.heldHistory()
	if err != nil {
		return err
	}
	if !c.exists() {
		start, _ := transcript.NewState(steps.Domain, steps.Terms)
		c.create(start, steps.Signatures)
	}
	if err := c.merge(held, steps, end); err != nil {
		return err
	}
	doc := c.edit()
	judged.Verdict.History = transcript.History{}
	doc.Peer = &judged
	// A game lost on time has no last step to start its retention.
	if c.r.chain == nil && judged.Verdict.Status != peerclock.Unfinished {
		doc.FinalMs = c.nowMs
	}
	return nil
}

func (n *snapshot) peerReport() *peerclock.Report {
	if !n.exists() || n.doc.Peer == nil {
		return nil
	}
	return &n.doc.Peer.Report
}

// Report returns what has been reported of a game with peer clocks, and the verdict on it.
func (r *Referee) Report(ctx context.Context, id common.Hash) (wire.JudgedReport, error) {
	n, err := r.read(ctx, id, nil)
	if err != nil {
		return wire.JudgedReport{}, err
	}
	if n.doc.Peer == nil {
		return wire.JudgedReport{}, wire.NotFound.Errorf("nobody has reported peer clocks for game %v", id)
	}
	return *n.doc.Peer, nil
}
