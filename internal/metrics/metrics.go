// Package metrics holds what a keeper reports to Prometheus. There is nothing to set up: call a
// metric where its event happens, as in Freezes.Inc().
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// The referee's and the API's metrics, in the default registry.
var (
	Entries = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "keeper_entries_total", Help: "Entries appended, by kind of step.",
	}, []string{"kind"})
	Refusals = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "keeper_refusals_total", Help: "Requests refused, by code.",
	}, []string{"code"})

	StampSeconds    = latency("keeper_stamp_seconds", "From a step's arrival until its entry is durable.")
	SyncSeconds     = latency("keeper_sync_seconds", "One durable write to the store.")
	FlagLateSeconds = latency("keeper_flag_late_seconds", "From the instant when a flag could fall until it is durable.")

	Pauses       = counter("keeper_pauses_total", "Stamps that carried a pause.")
	PauseSeconds = counter("keeper_pause_seconds_total", "Time credited to players as pauses.")
	WriteErrors  = counter("keeper_write_errors_total", "Writes to the store that failed.")
	Takeovers    = counter("keeper_lease_takeovers_total", "Leases that this replica has taken.")
	Freezes      = counter("keeper_frozen_games_total", "Games frozen because their head may be stale.")

	Leases  = gauge("keeper_leases", "Shards that this replica owns, of 16.")
	Games   = gauge("keeper_live_games", "Ranked games in play on this replica.")
	Streams = gauge("keeper_streams", "Open event streams and long polls.")
)

func latency(name, help string) prometheus.Histogram {
	buckets := []float64{.0005, .001, .002, .005, .01, .02, .05, .1, .25, .5, 1, 5}
	return promauto.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
}

func counter(name, help string) prometheus.Counter {
	return promauto.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
}

func gauge(name, help string) prometheus.Gauge {
	return promauto.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
}
