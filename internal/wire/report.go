package wire

import "github.com/tachiai-go/keeper/peerclock"

// JudgedReport is all that a keeper holds of a game with peer clocks, and its verdict on that.
// It is itself a report, so anyone can check the verdict.
type JudgedReport struct {
	Verdict peerclock.Verdict `json:"verdict" doc:"Count its result only if its status is confirmed."`
	peerclock.Report
}
