package metrics

// The metrics of the listeners.
var (
	BytesInFlight     = gauge("keeper_bytes_in_flight", "Large bodies that are arriving, and large answers not yet read.")
	Connections       = gauge("keeper_connections", "Open connections.")
	ConnectionsClosed = counter("keeper_connections_evicted_total", "Connections closed to make room for new ones.")
	AcceptErrors      = counter("keeper_accept_errors_total", "Failures to accept a connection, during which clocks are paused.")
	ProbeErrors       = counter("keeper_probe_errors_total", "Probes through the public URL that failed, during which clocks are paused.")
	Silences          = counter("keeper_silences_total", "Times when every stream dropped at once and nobody was heard.")
)
