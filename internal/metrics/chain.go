package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// The chain's metrics. Every replica reports ChainLag and the account's money; the rest come from the one that sends.
var (
	ChainLag            = gauge("keeper_chain_lag_seconds", "The age of the newest block that this replica has seen.")
	ChainBehind         = gauge("keeper_chain_behind_blocks", "Blocks whose logs are still to be caught up on.")
	Contested           = gauge("keeper_contested_games", "Games in a dispute or in forced play that the keeper is attending to.")
	WaitingTransactions = gauge("keeper_waiting_transactions", "Transactions that are sent and not yet mined.")

	// These have no series while there is nothing to measure, where a zero would raise an alarm.
	Balance         = optional("keeper_account_balance_wei", "What the paying account holds.")
	AdvisedBalance  = optional("keeper_account_advised_balance_wei", "The balance under which the account counts as low, at the chain's present fees.")
	Reserve         = optional("keeper_account_reserve_wei", "The part of the balance that is kept for defending rated games.")
	DisputeDeadline = optional("keeper_dispute_deadline_seconds", "The time to the nearest deadline that the keeper has yet to meet with a call.")

	Transactions = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "keeper_transactions_total", Help: "Confirmed transactions, by call and by whether they succeeded.",
	}, []string{"call", "status"})
)

func optional(name, help string) *prometheus.GaugeVec {
	return promauto.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, nil)
}
