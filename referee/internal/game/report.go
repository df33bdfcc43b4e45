package game

import (
	"errors"
	"reflect"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

// ErrReportCrossed means that another report was stored while this one was being judged.
var ErrReportCrossed = errors.New("another report was stored meanwhile")

// Report is a report of a game with peer clocks, judged together with those before it.
type Report struct {
	// Upload has the steps that join the casual game.
	Upload
	Judged wire.JudgedReport
	// Earlier is the stored report that it was judged with, or nil.
	Earlier *peerclock.Report
}

// PeerReport returns all that has been reported of the game, or nil.
func (g *Snapshot) PeerReport() *peerclock.Report {
	if !g.Exists() || g.Doc.Peer == nil {
		return nil
	}
	return &g.Doc.Peer.Report
}

func (e Report) happen(d *draft) error {
	switch {
	case !reflect.DeepEqual(d.PeerReport(), e.Earlier):
		return ErrReportCrossed
	case reflect.DeepEqual(d.PeerReport(), &e.Judged.Report):
		return nil
	case d.Exists() && len(e.Judged.Records)+len(e.Judged.Heartbeats) == 0:
		// Anyone can make such a report from the public terms. Storing it would make the game expire.
		return nil
	}
	return d.try(func() error {
		if err := e.Upload.happen(d); err != nil {
			return err
		}
		doc := d.edit()
		e.Judged.Verdict.History = transcript.History{}
		doc.Peer, doc.Uploaded = &e.Judged, true
		// A game lost on time has no last step to start its retention.
		if !d.HasChain && e.Judged.Verdict.Status != peerclock.Unfinished {
			doc.FinalMs = d.Now.Ms
		}
		return d.fits()
	})
}
