package manual

import (
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

const (
	operation = "docs/operation.md"
	// serve is plain keeper serve, in a process that the script can stop.
	serve = "keeper serve 2>serve.log & KEEPER=$!"
)

func TestTheReadmeRefereesACountAndAFlag(t *testing.T) {
	r := newReader(t)
	r.run(`counted.json: valid, \d+ entries, [BW]\+\d.*turn.json: valid, \d+ entries, [BW]\+T`,
		aside(r.block("README.md", "serve")), ready("8080"), r.block("README.md", "games"))
}

func TestAPlayerPlaysTheBotAndThenAFriend(t *testing.T) {
	r := newReader(t)
	r.run(`territory scoring.*game.json: valid, 3 entries, W\+R.*Result: B\+R.*Result: B\+R`,
		serve, ready("8080"),
		"printf 'C3\\nresign\\n' | {", r.block("docs/players.md", "human"), "}",
		"keeper keygen one.key; ADDRESS_OF_TWO=$(keeper keygen two.key --json | jq -r .address)",
		aside(r.block("docs/engines.md", "offer")), "OFFER=$!",
		"until test -s offer.json; do sleep 0.1; done",
		"echo resign | {", r.block("docs/engines.md", "accept"), "}", "wait $OFFER")
}

func TestASubmitterSettlesAGame(t *testing.T) {
	r := newReader(t)
	r.run(`Status +unopened.*agree: mined.*Status +settled.*Result +[BW]\+\d.*declare: mined.*resolve: mined.*Result +[BW]\+T`,
		dev("--settle none"), r.block("docs/settlement.md", "rehearse"), r.block("docs/settlement.md", "settle"),
		r.block("docs/settlement.md", "flag"))
}

func TestAnOperatorSetsUpAKeeperOnAChainAndRestoresItsBackup(t *testing.T) {
	r := newReader(t)
	r.run(`"status":"ok".*No game is unsettled`,
		dev(""), "MATCHMAKER=$(keeper keygen matchmaker.key --json | jq -r .address)",
		r.block(operation, "keys"), r.block(operation, "deploy"),
		aside(r.block(operation, "serve")), ready("8081"),
		"until curl -fs http://127.0.0.1:8081/healthz | grep '\"ok\"' >/dev/null; do sleep 0.1; done",
		r.block(operation, "check"), r.block(operation, "pause"), `keeper unsettled "$REFEREE"`,
		r.block(operation, "restore"), "test -d restored/store")
}

func TestAnOperatorMovesAStoreToRedis(t *testing.T) {
	r := newReader(t)
	r.addresses["127.0.0.1:6379"] = testkit.Redis(t).Addr
	r.run(`moved.json: valid`,
		serve, ready("8080"), "ID=$(keeper play --url http://127.0.0.1:8080 --size 5 --json | jq -r .game)", "kill $KEEPER; wait $KEEPER",
		"cp keeper-data/referee.key .",
		aside(r.block(operation, "move")), ready("8080"),
		"curl -fsS http://127.0.0.1:8080/v1/games/$ID/history -o moved.json; keeper verify moved.json")
}

func TestAnOperatorStartsReplicas(t *testing.T) {
	r := newReader(t)
	r.addresses["127.0.0.1:6379"] = testkit.Redis(t).Addr
	r.run(`"status":"finished"`,
		"keeper keygen referee.key", r.block(operation, "replicas"), ready("8081"), ready("8082"),
		"ID=$(keeper play --url http://127.0.0.1:8081 --size 5 --json | jq -r .game)", "curl -fsS http://127.0.0.1:8082/v1/games/$ID")
}

func TestEnginesPlayAndARecordReplays(t *testing.T) {
	r := newReader(t)
	testkit.Tool(t, "gnugo", "gnugo")
	r.run(`game.json: valid.*game.json: valid`, r.block("docs/engines.md", "engines"), r.block("docs/records.md", "replay"))
}

func TestPeersPlayAndReport(t *testing.T) {
	const page = "docs/peer-clocks.md"
	r := newReader(t)
	r.run(`"status":"confirmed"`,
		serve, ready("8080"),
		"eval $(curl -fsS http://127.0.0.1:8080/v1/info | jq -r '.domain | \"export KEEPER_CHAIN_ID=\\(.chainId) KEEPER_CHANNEL=\\(.verifyingContract)\"')",
		"{", r.block(page, "host"), "} >host.log 2>&1 & HOST=$!", "until test -s host.log; do sleep 0.1; done",
		"echo resign | {", r.block(page, "join"), "}", "wait $HOST", r.block(page, "report"))
}
