package settle_test

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/firstchannel"
	"github.com/tachiai-go/keeper/test/testkit"
)

var payer = chaintest.Outsider

func TestEachChannelGivesItsRevisionIDsAndSpans(t *testing.T) {
	ctx, chain := t.Context(), chaintest.New(t)
	first := testkit.Must(settle.New(ctx, chain.Eager(), testkit.Must(firstchannel.Deploy(ctx, chain.Eager(), payer, payer.Address(), 5))))
	early, late := settle.Member{ID: common.Hash{1}, FromMs: 1, UntilMs: 2}, settle.Member{ID: common.Hash{1}, FromMs: 5, UntilMs: 9}
	for i, c := range []*settle.Client{first, chain.Channel} {
		terms := fixture.Terms()
		if id := testkit.Must(c.GameID(ctx, terms)); int(c.Revision) != i+1 || id != c.Domain.GameID(terms) {
			t.Errorf("channel %d has revision %d, and gives the id %v", i+1, c.Revision, id)
		}
		testkit.Must(c.Send(ctx, payer, c.Allow(settle.Presets, early)))
		testkit.Must(c.Send(ctx, payer, c.Allow(settle.Presets, late)))
		want := [][]settle.Member{{late}, {early, late}}[i]
		if got := testkit.Must(c.Spans(ctx, settle.Presets, early.ID)); !slices.Equal(got, want) {
			t.Errorf("channel %d has the spans %v", i+1, got)
		}
		if testkit.Must(c.Registered(ctx, common.Hash{1}, nil)) {
			t.Errorf("channel %d has a key that nobody registered", i+1)
		}
	}
}

func TestADeclaredGameIsRebuiltAtEachStage(t *testing.T) {
	ctx, chain := t.Context(), chaintest.New(t)
	read := func(g *fixture.SignedGame) (settle.GameState, settle.Record) {
		t.Helper()
		state := testkit.Must(chain.Channel.Game(ctx, g.State.ID))
		record := testkit.Must(chain.Channel.Rebuild(ctx, state))
		if !reflect.DeepEqual(record.Declaration, new(g.Last())) {
			t.Fatalf("the declaration reads %+v", record.Declaration)
		}
		return state, record
	}
	left, contested := fixture.NewGame(chain.Channel.Domain, fixture.Terms()).Play("E5", "flag"), fixture.NewGame(chain.Channel.Domain, fixture.Terms()).Play("E5", "flag")
	for _, g := range []*fixture.SignedGame{left, contested} {
		chain.Send(testkit.Must(settle.Declare(g.History)))
		if state, record := read(g); !state.Candidate.Declared || state.Candidate.Winner != goban.Black || record.Candidate != nil {
			t.Fatalf("once declared: %+v", state.Candidate)
		}
	}
	chain.Send(testkit.Must(settle.Submit(contested.History, nil)))
	if state, record := read(contested); state.Candidate.Declared || len(record.Candidate.Entries) != 2 {
		t.Fatalf("once contested: %+v", state.Candidate)
	}
	chain.Skip(24 * time.Hour)
	chain.Send(settle.Resolve(chain.Channel.Domain, left.History.Terms, contested.History.Terms))
	for g, entries := range map[*fixture.SignedGame]int{left: 0, contested: 2} {
		if state, record := read(g); state.Settlement.Result.Text != "B+T" || len(record.Anchor.Entries) != entries {
			t.Errorf("settled as %+v, with %d entries in the logs", state.Settlement, len(record.Anchor.Entries))
		}
	}
}

func TestRebuildAsksAnotherNodeForLogsThatOneOmits(t *testing.T) {
	ctx, chain := t.Context(), chaintest.New(t)
	g := fixture.NewGame(chain.Channel.Domain, fixture.Terms()).Play("E5", "resign")
	chain.Send(testkit.Must(settle.Submit(g.History, nil)))
	forgetful := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		_, _ = body.ReadFrom(r.Body)
		if strings.Contains(body.String(), "eth_getLogs") {
			_, _ = w.Write([]byte(`{"jsonrpc":"2.0","id":1,"result":[]}`))
			return
		}
		forwarded := httptest.NewRequest(r.Method, "/", &body)
		forwarded.Header = r.Header
		chain.Handler().ServeHTTP(w, forwarded)
	}))
	defer forgetful.Close()
	socket := "ws" + strings.TrimPrefix(testkit.Must(chain.Listen("127.0.0.1:0")), "http")
	for urls, complete := range map[string]bool{forgetful.URL: false, forgetful.URL + "," + socket: true} {
		c := testkit.Must(settle.Dial(ctx, urls, chain.Channel.Domain))
		if _, err := c.Rebuild(ctx, testkit.Must(c.Game(ctx, g.State.ID))); (err == nil) != complete {
			t.Errorf("through %s: %v", urls, err)
		}
		c.Close()
	}
}

func TestAWalletThatIsNotYetDeployedRegistersAndOpens(t *testing.T) {
	ctx, chain := t.Context(), chaintest.New(t)
	c := chain.Channel
	// The factory makes a contract of whatever it is sent. The wallet accepts every signature.
	const factoryCode, walletCode = "365f5f37365f5ff0", "6d631626ba7e60e01b5f5260205ff35f52600e6012f3"
	factory := testkit.Must(settle.SendCreation(ctx, c, payer, common.FromHex("67"+factoryCode+"5f5260086018f3")))
	wallet, inner := crypto.CreateAddress(factory, 1), []byte{1, 2, 3}
	var fields abi.Arguments
	for _, name := range []string{"address", "bytes", "bytes"} {
		fields = append(fields, abi.Argument{Type: testkit.Must(abi.NewType(name, "", nil))})
	}
	suffix := common.FromHex(strings.Repeat("6492", 16))
	wrapped := append(testkit.Must(fields.Pack(factory, common.FromHex(walletCode), inner)), suffix...)

	terms := fixture.Terms()
	terms.Black.Wallet = wallet
	key := fixture.StandingKey(terms, goban.Black)
	if _, err := c.Send(ctx, payer, settle.Register(c.Domain, key, wrapped)); !errors.As(err, new(*settle.Revert)) {
		t.Fatalf("before the wallet is deployed: %v", err)
	}
	if _, _, err := c.PrepareWallet(ctx, wallet, suffix); err == nil {
		t.Error("a bare suffix was taken for a signature")
	}
	sig, deploy, err := c.PrepareWallet(ctx, wallet, wrapped)
	if err != nil || !bytes.Equal(sig, inner) {
		t.Fatalf("unwrapped to %v: %v", sig, err)
	}
	chain.Send(*deploy)
	if _, again, err := c.PrepareWallet(ctx, wallet, wrapped); again != nil || err != nil {
		t.Fatalf("a deployed wallet is to be deployed again: %v", err)
	}

	g := fixture.NewGame(c.Domain, terms)
	envelope := func(walletSig []byte) []byte {
		return testkit.Must(attest.Grant{StandingKey: key, Signature: walletSig}.SignTerms(ctx, fixture.BlackKey, c.Domain, terms))
	}
	g.History.Signatures.Black = envelope(wrapped)
	chain.Send(settle.Open(c.Domain, terms, g.History.Signatures))
	record := testkit.Must(c.Rebuild(ctx, testkit.Must(c.Game(ctx, g.State.ID))))
	if !bytes.Equal(record.Anchor.Signatures.Black, envelope(inner)) {
		t.Error("the channel was given an envelope with a wrapped signature in it")
	}

	before := chain.Head()
	chain.Send(settle.Register(c.Domain, key, wrapped))
	digest := c.Domain.StandingKey(key)
	if testkit.Must(c.Registered(ctx, digest, before)) || !testkit.Must(c.Registered(ctx, digest, nil)) {
		t.Error("the key is not registered from its block on")
	}
}

func TestAGameOfNoChannelIsNotSentAsAContract(t *testing.T) {
	call := testkit.Must(settle.Submit(fixture.NewGame(fixture.Domain, fixture.Terms()).Play("resign").History, nil))
	if _, err := new(settle.Client).Send(t.Context(), payer, call); err == nil || !strings.Contains(err.Error(), "no channel") {
		t.Fatal(err)
	}
}
