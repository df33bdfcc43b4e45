package referee

import (
	"context"
	"errors"

	"github.com/tachiai-go/keeper/referee/internal/game"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

// AddReport takes a report of a game with peer clocks, from anyone. It judges the report together
// with those before it, so nothing is gained by leaving records out or by reporting first.
func (r *Referee) AddReport(ctx context.Context, report peerclock.Report) (wire.JudgedReport, error) {
	if d := r.cfg.Domain; report.Domain != d {
		return wire.JudgedReport{}, transcript.InvalidTerms.Errorf("the report is not for this keeper's domain: chain %d, channel %v", d.ChainID, d.VerifyingContract)
	}
	id := report.Domain.GameID(report.Terms)
	for ctx.Err() == nil {
		if err := r.Owns(id); err != nil {
			return wire.JudgedReport{}, err
		}
		if judged, err := r.tryReport(ctx, id, report); !errors.Is(err, game.ErrReportCrossed) {
			return judged, err
		}
	}
	return wire.JudgedReport{}, ctx.Err()
}

// tryReport checks signatures before it joins the game's queue, where slow work would look like an outage.
func (r *Referee) tryReport(ctx context.Context, id common.Hash, report peerclock.Report) (judged wire.JudgedReport, err error) {
	g, err := r.load(ctx, id, noEntries)
	if err != nil {
		return judged, err
	}
	var earlier []peerclock.Report
	if held := g.PeerReport(); held != nil {
		earlier = append(earlier, *held)
	}
	judged.Verdict, judged.Report, err = peerclock.Judge(report, earlier...)
	if err != nil {
		return judged, err
	}
	steps, end, err := stepsToHold(judged.Verdict)
	if err != nil {
		return judged, err
	}
	event := game.Report{Upload: r.uploadOf(steps, end), Judged: judged, Earlier: g.PeerReport()}
	_, err = r.happen(id, event, r.originOf(ctx, report.Terms, id))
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

// Report returns what has been reported of a game with peer clocks, and the verdict on it.
func (r *Referee) Report(ctx context.Context, id common.Hash) (wire.JudgedReport, error) {
	g, err := r.read(ctx, id, nil)
	if err != nil {
		return wire.JudgedReport{}, err
	}
	if g.Doc.Peer == nil {
		return wire.JudgedReport{}, wire.NotFound.Errorf("nobody has reported peer clocks for game %v", id)
	}
	return *g.Doc.Peer, nil
}
