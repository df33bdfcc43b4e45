// Package peerclock times a casual game between two devices, with no referee. Each seat signs a
// chain of timing records beside its steps, and one pure function, [Judge], turns the two chains
// into clocks and a [Verdict]. Start with [NewSession] to play, and hand the session's [Report] to
// whoever needs the result. docs/peer-clocks.md is the specification.
package peerclock

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/transcript"
)

// Version is the format of the records and reports that this package reads and writes.
const Version = 1

const (
	// A seat's chain may end in two records that prove a fork.
	maxReportRecords    = 2 * (maxRecords + 1)
	maxReportHeartbeats = 16
)

// Report is what a device holds of a game. The order of its records and heartbeats means nothing.
type Report struct {
	// Version has a name of its own in JSON, which tells a report from a history.
	Version    int                   `json:"peerReport"`
	Domain     transcript.Domain     `json:"domain"`
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
	Records    []hexutil.Bytes       `json:"records"`
	Heartbeats []hexutil.Bytes       `json:"heartbeats"`
}

// ParseReport reads a report's JSON. It checks the form alone; [Judge] checks the content.
func ParseReport(data []byte) (Report, error) {
	var r Report
	if err := json.Unmarshal(data, &r); err != nil && r.Version <= Version {
		return Report{}, transcript.BadRequest.Errorf("this is not a report's JSON: %w", err)
	}
	return r, r.checkForm()
}

func (r Report) checkForm() error {
	switch {
	case r.Version > Version:
		return transcript.BadRequest.Errorf("the report has format version %d and this program reads version %d: upgrade it", r.Version, Version)
	case r.Version != Version:
		return transcript.BadRequest.Errorf(`this is not a peer game's report: it lacks "peerReport": %d`, Version)
	case len(r.Records) > maxReportRecords:
		return transcript.BadRequest.Errorf("the report has %d records; no game has more than %d", len(r.Records), maxReportRecords)
	case len(r.Heartbeats) > maxReportHeartbeats:
		return transcript.BadRequest.Errorf("the report has %d heartbeats; send the latest, %d at most", len(r.Heartbeats), maxReportHeartbeats)
	}
	return nil
}

// Judge checks every signature in one or more reports of a game, and returns the verdict on all
// their records together. It also returns one report that holds all that bears on that verdict, to
// be stored in their place. Neither depends on the order of reports or records.
//
// A seat that cheats gets a verdict. An error, which has a [transcript.Code], means a bad report.
func Judge(report Report, more ...Report) (Verdict, Report, error) {
	if err := report.checkForm(); err != nil {
		return Verdict{}, Report{}, err
	}
	g, err := verifyTerms(report.Domain, report.Terms, report.Signatures)
	if err != nil {
		return Verdict{}, Report{}, err
	}
	chains, err := g.chainsOf(append([]Report{report}, more...))
	if err != nil {
		return Verdict{}, Report{}, err
	}
	p, err := g.replay(chains)
	if err != nil {
		return Verdict{}, Report{}, err
	}
	return p.verdict(), p.report(), nil
}

func (g *signedTerms) chainsOf(reports []Report) (chains seats[chain], err error) {
	var signed seats[[]*record]
	opened := map[string]bool{} // two seats' reports are nearly the same, and signatures are the cost
	for _, report := range reports {
		if err := report.checkForm(); err != nil {
			return chains, err
		}
		if id := report.Domain.GameID(report.Terms); id != g.start.ID {
			return chains, transcript.BadRequest.Errorf("the reports are of different games, %v and %v", g.start.ID, id)
		}
		for i, raw := range slices.Concat(report.Records, report.Heartbeats) {
			if opened[string(raw)] {
				continue
			}
			r, err := g.open(raw)
			if err != nil && i >= len(report.Records) {
				return chains, fmt.Errorf("heartbeats[%d]: %w", i-len(report.Records), err)
			} else if err != nil {
				return chains, fmt.Errorf("records[%d]: %w", i, err)
			}
			opened[string(raw)], *signed.of(r.seat) = true, append(*signed.of(r.seat), r)
		}
	}
	for i := range chains {
		chains[i], err = chains[i].with(signed[i]...)
		if err != nil {
			return chains, err
		}
	}
	return chains, nil
}

func (p *replay) report() Report {
	g := p.game
	r := Report{Version, g.domain, g.start.Terms, g.signatures, []hexutil.Bytes{}, []hexutil.Bytes{}}
	for _, c := range p.chains {
		for _, record := range slices.Concat(c.records, c.proof) {
			r.Records = append(r.Records, record.raw)
		}
		for _, beat := range c.beats {
			r.Heartbeats = append(r.Heartbeats, beat.raw)
		}
	}
	return r
}
