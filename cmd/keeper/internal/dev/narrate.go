package dev

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/transcript"
)

var endings = map[transcript.Reason]string{
	transcript.AgreedCount: "counted and agreed", transcript.PlayedOut: "played out", transcript.MoveLimit: "counted at the move limit",
	transcript.Resignation: "resigned", transcript.Time: "flagged", transcript.Void: "aborted",
}

// narrate tells of a row of the results feed.
func (w *World) narrate(ctx context.Context, out io.Writer, row client.Outcome) error {
	name := row.Game.Hex()[:10]
	switch row.Type {
	case client.OutcomeFinished:
		ending := endings[row.Result.Reason]
		if row.Terms.Board.Territory && row.Result.Reason < transcript.Resignation {
			ending += " by territory"
		}
		fmt.Fprintf(out, "game %s %s after %d moves: %s\n", name, ending, row.Moves, row.Result.Text)
	case client.OutcomeSettled:
		costs, err := w.costs(ctx, row)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "game %s settled on chain: %s, reason %d, %s\n", name, row.Result.Text, row.Result.Reason, costs)
	case client.OutcomeUnsettled:
		fmt.Fprintf(out, "game %s will not be settled by the keeper: %s\n", name, row.Why)
	case client.OutcomeReverted:
		fmt.Fprintf(out, "game %s is no longer settled: the chain has dropped that block\n", name)
	}
	return nil
}

// costs lists the gas of a settled game's transactions, from the chain's own receipts.
func (w *World) costs(ctx context.Context, row client.Outcome) (string, error) {
	head := w.Chain.Head().Number.Uint64()
	const lookBack = 24 * 60 * 60
	events, err := w.Channel.Events(ctx, head-min(head, lookBack), head, row.Game)
	if err != nil {
		return "", err
	}
	// A transaction is named by its first event after Opened.
	calls := map[string]string{"Declared": "declare", "Submitted": "submit", "Acknowledged": "acknowledge", "Resolved": "resolve", "Forced": "force", "Reopened": "reopen", "Reported": "report", "Settled": "agree"}
	if row.Result.Reason == transcript.Abandonment {
		calls["Settled"] = "claim"
	}
	var costs []string
	var total uint64
	var last common.Hash
	for _, e := range events {
		if calls[e.Name] == "" || e.Log.TxHash == last {
			continue
		}
		receipt, err := w.Chain.Client.TransactionReceipt(ctx, e.Log.TxHash)
		if err != nil {
			return "", err
		}
		costs, total, last = append(costs, fmt.Sprintf("%s %d", calls[e.Name], receipt.GasUsed)), total+receipt.GasUsed, e.Log.TxHash
	}
	return fmt.Sprintf("%d gas (%s)", total, strings.Join(costs, " + ")), nil
}
