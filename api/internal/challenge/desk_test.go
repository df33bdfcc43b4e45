package challenge

import (
	"encoding/json"
	"errors"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

var here = netip.MustParseAddr("192.0.2.1")

// withDesks gives a test two desks on one store, as two replicas have.
func withDesks(t *testing.T, test func(t *testing.T, one, two *Desk)) {
	synctest.Test(t, func(t *testing.T) {
		ref := testkit.Must(referee.New(t.Context(), referee.Config{Key: fixture.Referee, Domain: fixture.Domain}))
		defer ref.Close()
		test(t, New(ref), New(ref))
	})
}

func openTerms() transcript.Terms {
	terms := fixture.Terms()
	terms.White, terms.StartAtMs, terms.Clock, terms.ResponseWindowS = transcript.Player{}, 0, byoyomi.PerTurn(time.Minute), 3600
	return terms
}

func want(t *testing.T, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got the error %v, not %v", got, wanted)
	}
}

func errOf[T any](_ T, err error) error { return err }

func TestOnlyTheMakerCompletesATakeAndTheSignatureIsHiddenUntilThen(t *testing.T) {
	withDesks(t, func(t *testing.T, one, two *Desk) {
		ctx, terms := t.Context(), openTerms()
		id := testkit.Must(one.Open(ctx, terms, here)).ID
		take := wire.SignedTake{Take: wire.Take{Seat: goban.White, Player: fixture.Terms().White, StartAtMs: time.Now().UnixMilli()}}
		game := fixture.Domain.GameID(testkit.Must(take.Complete(terms)))
		take.Signature = testkit.Must(fixture.WhiteKey.Sign(ctx, game))
		want(t, errOf(two.Take(ctx, id, take)), transcript.BadSignature)
		take.Signature = testkit.Must(fixture.WhiteWallet.Sign(ctx, game))
		usurper := take
		usurper.Seat = goban.Black
		want(t, errOf(two.Take(ctx, id, usurper)), transcript.InvalidTerms)

		time.AfterFunc(5*time.Second, func() { testkit.Must(two.Take(ctx, id, take)) })
		began := time.Now()
		taken := testkit.Must(one.Wait(ctx, id, wire.ChallengeOpen, time.Minute))
		if shown := string(testkit.Must(json.Marshal(taken))); taken.Status != wire.ChallengeTaken || time.Since(began) > 6*time.Second || strings.Contains(shown, take.Signature.String()) {
			t.Fatalf("after %v the other replica shows %s", time.Since(began), shown)
		}

		want(t, errOf(one.Accept(ctx, id, wire.Acceptance{Game: game, Signature: take.Signature})), transcript.BadSignature)
		answer := testkit.Must(fixture.BlackWallet.Sign(ctx, game))
		want(t, errOf(one.Accept(ctx, id, wire.Acceptance{Game: id, Signature: answer})), wire.Conflict)
		want(t, errOf(one.Accept(ctx, id, wire.Acceptance{Game: game, Signature: answer})), nil)
		if got := testkit.Must(two.Get(ctx, id)).Signatures; got.Black.String() != answer.String() || got.White.String() != take.Signature.String() {
			t.Errorf("the signatures are %v", got)
		}
	})
}

func TestAChallengeThatCouldNotBeAdmittedIsRefused(t *testing.T) {
	withDesks(t, func(t *testing.T, one, _ *Desk) {
		for _, spoil := range []func(*transcript.Terms){
			func(t *transcript.Terms) { t.Matchmaker = fixture.Matchmaker.Address() },
			func(t *transcript.Terms) { t.StartAtMs = 1 },
			func(t *transcript.Terms) { t.Black = transcript.Player{} },
			func(t *transcript.Terms) { t.Board.Size = 21 },
			func(t *transcript.Terms) { t.Clock = byoyomi.PerTurn(time.Second) },
		} {
			terms := openTerms()
			spoil(&terms)
			want(t, errOf(one.Open(t.Context(), terms, here)), transcript.InvalidTerms)
		}
	})
}

func TestAnAddressHasItsLimitOverAllReplicasUntilItsChallengesEnd(t *testing.T) {
	withDesks(t, func(t *testing.T, one, two *Desk) {
		ctx, terms := t.Context(), openTerms()
		var id common.Hash
		for n := range perAddress {
			terms.Salt[0]++
			id = testkit.Must([]*Desk{one, two}[n%2].Open(ctx, terms, here)).ID
		}
		want(t, errOf(one.Open(ctx, terms, here)), nil)
		terms.Salt[0]++
		want(t, errOf(one.Open(ctx, terms, here)), wire.RateLimited)
		want(t, two.Withdraw(ctx, id, wire.Abort{Signature: testkit.Must(fixture.BlackKey.Sign(ctx, fixture.Domain.Digests(id).Abort()))}), nil)
		want(t, errOf(one.Get(ctx, id)), wire.NotFound)
		id = testkit.Must(one.Open(ctx, terms, here)).ID

		time.Sleep(time.Hour)
		want(t, errOf(one.Get(ctx, id)), wire.NotFound)
		terms.Salt[0]++
		want(t, errOf(one.Open(ctx, terms, here)), nil)
		if left := testkit.Must(one.registers.Get(ctx, registerOf(id))); left != nil {
			t.Errorf("the store still has %s", left)
		}
	})
}

func TestAFullPageMakesRoomAtTheCostOfWhoeverHasMost(t *testing.T) {
	var page []row
	var n byte
	nowMs := int64(1)
	add := func(by owner) error {
		n++
		next, _, err := place(page, row{ID: common.Hash{n}, Owner: by, UntilMs: lifeMs}, nowMs)
		if err == nil {
			page = next
		}
		return err
	}
	for i := range perPage {
		want(t, add(owner(i%2)), nil)
	}
	for by := owner(2); by < perPage; by++ {
		want(t, add(by), nil)
	}
	want(t, add(perPage), wire.Full)
	page[5].AgreedMs = nowMs
	want(t, add(perPage), wire.Full) // a seat may have yet to hear of that agreement
	nowMs += collectMs
	want(t, add(perPage), nil)
	if size := len(testkit.Must(json.Marshal(page))); len(page) != perPage || size > 8<<10 {
		t.Errorf("the page has %d rows in %d bytes", len(page), size)
	}
}
