# Settings for `keeper serve --config configs/keeper.yaml`. Every flag of `keeper serve --help` is a
# key here. A KEEPER_* variable overrides this file, and a flag overrides both.

listen: 127.0.0.1:8080
region: eu-west
data: keeper-data
# The mark, which shows a store that has gone backwards, is kept here. Never restore it with the store.
# state: /var/lib/tachiai-state

# Where players reach this keeper. It probes itself there, and pauses the clocks while that fails.
# public-url: https://keeper.example.org

# Metrics, live exports, profiles and controls. Beyond loopback, all but the metrics need the token.
# operator-listen: 127.0.0.1:9090
# operator-token-file: /etc/tachiai/operator.token

# Without this or KEEPER_REFEREE_KEY, a key is made in the data folder on first run.
# referee-key-file: /etc/tachiai/referee.key
# retiring-key-files: [/etc/tachiai/referee-old.key]

# The chain; docs/settlement.md explains these. The account pays for gas, and is never a referee key.
# rpc: [https://rpc.example.org, https://spare.example.org] # in order of preference
# channel: "0x3333333333333333333333333333333333333333"
# chain-id: 1
# account-key-file: /etc/tachiai/account.key
# settle: rated
# block-time: 12s
# confirmations: 6 # on a rollup, safe or finalized

# Unless set, these follow from the chain and the balance, and a rated game's deadline is met at any price.
# max-fee: 500 # gwei
# defence-budget: 0.1 # ether a day, for games that are not rated
# min-response-window: 1h

# The clock starts this long after admission if nobody has moved.
start-grace: 30s
# After an outage, clocks stay paused this long so that players can reconnect.
reconnect-grace: 5s
# Games that nobody can dispute any more are dropped after this long. 0 keeps them.
retention: 2160h

# Clocks to offer beside the shipped ones, written as the terms sign them.
presets:
  turn-10:
    stages: [{timeMs: 10000, moves: 1, periods: 1}]
  club: # 15 min + 3 × 20 s
    stages:
      - {timeMs: 900000}
      - {timeMs: 20000, moves: 1, periods: 3}
    scoringMs: 60000
    lagGainMs: 1000

# If set, only these matchmakers' ranked games are admitted. Unless set, the registry's are trusted.
# matchmakers: ["0x1111111111111111111111111111111111111111"]

# Games that no trusted matchmaker signed share this many places, and are dropped when left alone this long.
# max-guest-games: 10000
# guest-expiry: 168h

# Other regions, for matchmakers to choose among.
# peers:
#   - {region: us-east, url: "https://us.example.org", referee: "0x2222222222222222222222222222222222222222"}

# Behind a proxy, name it, or all clients share its limits.
# proxies: [10.0.0.0/8]
