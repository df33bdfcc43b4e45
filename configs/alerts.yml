# Prometheus rules. They expect a job named "keeper" that scrapes each replica's --operator-listen,
# with a label "region" that is the same for the replicas of one store.
groups:
  - name: referee
    rules:
      - alert: KeeperDown
        expr: up{job="keeper"} == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} does not answer. Restart it; its clocks are paused unless a replica has its games."}
      - alert: KeeperCannotWrite
        expr: rate(keeper_write_errors_total[2m]) > 0 or rate(keeper_refusals_total{code="unavailable"}[2m]) > 0
        for: 3m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} refuses steps, and clocks are paused. Its log names the store's error."}
      - alert: KeeperUnreachable
        expr: rate(keeper_probe_errors_total[1m]) > 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} cannot reach itself at its --public-url, and clocks are paused. Check the proxy."}
      - alert: KeeperCannotAccept
        expr: rate(keeper_accept_errors_total[1m]) > 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} cannot accept connections, and clocks are paused. Raise its limit on open files."}
      - alert: KeeperLostEveryStream
        expr: increase(keeper_silences_total[15m]) > 0
        labels: {severity: ticket}
        annotations: {summary: "Every stream on {{ $labels.instance }} dropped at once. Check the proxy, and set --public-url."}
      - alert: KeeperShardsUnowned
        expr: sum by (region) (keeper_leases) < 16
        for: 1m
        labels: {severity: page}
        annotations: {summary: "Only {{ $value }} of 16 shards have a referee. Check the store."}
      - alert: KeeperGamesFrozen
        expr: increase(keeper_frozen_games_total[15m]) > 0 or (keeper_frozen_games_total > 0 and time() - process_start_time_seconds < 900)
        labels: {severity: page}
        annotations: {summary: "Games were frozen because the store may have lost entries. Find out why."}
      - alert: KeeperGamesHeld
        expr: rate(keeper_refusals_total{code="held"}[2m]) > 0
        for: 3m
        labels: {severity: page}
        annotations: {summary: "Players wait on games that {{ $labels.instance }} holds. If its store is the newest, run keeper release."}
      - alert: KeeperClocksPaused
        expr: rate(keeper_pauses_total[5m]) > 0
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "Clocks keep being paused on {{ $labels.instance }}. See /healthz: was a keeper pause left on?"}
      - alert: KeeperLeasesFlapping
        expr: sum by (region) (increase(keeper_lease_takeovers_total[15m])) > 100
        labels: {severity: ticket}
        annotations: {summary: "Replicas keep taking each other's games. Check that each reaches the others' --advertise URLs."}
      - alert: KeeperSlowSteps
        expr: histogram_quantile(0.99, rate(keeper_stamp_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Steps are slow on {{ $labels.instance }}. If keeper_sync_seconds is too, it is the store."}
      - alert: KeeperLateFlags
        expr: histogram_quantile(0.99, rate(keeper_flag_late_seconds_bucket[15m])) > 0.25
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "Flags fall late on {{ $labels.instance }}. Add a replica."}
      - alert: KeeperFull
        expr: rate(keeper_refusals_total{code="full"}[5m]) > 0
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.instance }} turns games away. Add a replica, or raise --max-games or --max-guest-games."}

  - name: chain
    rules:
      # With no chain the lag is always 0, and the other series are absent.
      - alert: KeeperChainStale
        expr: keeper_chain_lag_seconds > 120
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} sees no new blocks, and so no disputes. Mend the node, or change --rpc."}
      - alert: KeeperDisputeDeadlineNear
        expr: keeper_dispute_deadline_seconds < 120
        labels: {severity: page}
        annotations: {summary: "A dispute must be answered within {{ $value }} s. Check the balance and --max-fee, or answer with keeper settle."}
      - alert: KeeperBalanceLow
        expr: keeper_account_balance_wei < keeper_account_advised_balance_wei
        for: 5m
        labels: {severity: page}
        annotations: {summary: "The paying account may not afford to answer disputes. Fund it."}
      - alert: KeeperReserveSpent
        expr: keeper_account_balance_wei < keeper_account_reserve_wei
        labels: {severity: page}
        annotations: {summary: "The account holds less than it keeps for defending rated games. Fund it now."}
