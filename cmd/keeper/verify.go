package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

type verifyCmd struct {
	Files     []string `arg:"" name:"file" help:"Histories, as GET /v1/games/{id}/history gives them, or reports of peer games."`
	FromChain bool     `help:"Accept what only the chain has checked: a contract wallet's signature or standing key, and a history rebuilt from logs, which holds only the last signatures."`
	JSON      bool     `help:"Print one line of JSON for each file."`
}

func (verifyCmd) Help() string {
	return "Checks every signature, rule and clock, and names the first bad entry of each file. Of a peer game's report it gives the verdict.\n\nExample:\n\n\tkeeper verify game.json"
}

// verdict is the report on one file.
type verdict struct {
	File        string             `json:"file"`
	Valid       bool               `json:"valid"`
	Game        common.Hash        `json:"game,omitzero"`
	Entries     uint32             `json:"entries"`
	Forced      uint32             `json:"forced,omitempty"`
	Result      *transcript.Result `json:"result"`
	Peer        *peerclock.Verdict `json:"peer,omitempty"`
	FirstBadSeq uint32             `json:"firstBadSeq,omitempty"`
	Code        transcript.Code    `json:"code,omitempty"`
	Error       string             `json:"error,omitempty"`
}

func (c verifyCmd) Run(ctx context.Context) (err error) {
	// Files are checked on all cores, and reported in the order given.
	pending := make(chan chan verdict, 2*runtime.GOMAXPROCS(0))
	go func() {
		defer close(pending)
		for _, file := range c.Files {
			done := make(chan verdict, 1)
			pending <- done
			go func() { done <- c.check(file) }()
		}
	}()
	for done := range pending {
		v := <-done
		if !v.Valid {
			err = errReported
		}
		failed := errors.Join(ctx.Err(), c.print(v))
		if failed != nil {
			return failed
		}
	}
	return err
}

func (c verifyCmd) check(file string) verdict {
	v := verdict{File: file}
	data, err := userfile.Read(file, userfile.MaxHistory)
	if err == nil {
		err = c.judge(data, &v)
	}
	v.Valid = err == nil
	if v.Valid {
		return v
	}
	v.Error = err.Error()
	v.Code, _ = errors.AsType[transcript.Code](err)
	if bad, ok := errors.AsType[*transcript.EntryError](err); ok {
		v.FirstBadSeq = bad.Seq
	}
	return v
}

// judge reads the file as a history, and as a peer game's report only if that fails.
func (c verifyCmd) judge(data []byte, v *verdict) error {
	h, err := transcript.ParseHistory(data)
	if err != nil && bytes.Contains(data, []byte(`"peerReport"`)) {
		return judgeReport(data, v)
	} else if err != nil {
		return err
	}
	end, err := c.verifier().History(h)
	v.Game, v.Entries = end.ID, end.Seq
	if err == nil {
		v.Forced, v.Result = end.Forced, end.Result
	}
	return err
}

func judgeReport(data []byte, v *verdict) error {
	report, err := peerclock.ParseReport(data)
	if err != nil {
		return err
	}
	peer, _, err := peerclock.Judge(report)
	if err != nil {
		return err
	}
	v.Game, v.Entries, v.Peer = peer.Game, uint32(len(peer.History.Entries)), &peer
	if peer.Status == peerclock.Confirmed {
		v.Result = peer.Result
	}
	return nil
}

func (c verifyCmd) verifier() attest.Verifier {
	if !c.FromChain {
		return attest.Verifier{}
	}
	return attest.Verifier{Sparse: true, Wallet: func(common.Address, common.Hash, transcript.Signature) error { return nil }}
}

func (c verifyCmd) print(v verdict) (err error) {
	switch {
	case c.JSON:
		err = printJSON(v)
	case !v.Valid:
		_, err = fmt.Printf("%s: INVALID: %s\n", v.File, v.Error)
	case v.Peer != nil:
		_, err = fmt.Printf("%s: valid, %d entries, peer clocks: %v\n", v.File, v.Entries, v.Peer)
	case v.Result == nil:
		_, err = fmt.Printf("%s: valid, %d entries, unfinished\n", v.File, v.Entries)
	default:
		_, err = fmt.Printf("%s: valid, %d entries, %s\n", v.File, v.Entries, v.Result.Text)
	}
	if err == nil && !c.JSON && v.Forced > 0 {
		_, err = fmt.Printf("%s: only the chain can confirm that its %d unstamped steps were forced: see keeper settle\n", v.File, v.Forced)
	}
	return err
}
