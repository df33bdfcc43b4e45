package client_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// counted is a signer that counts its signatures, as a wallet's prompts.
type counted struct {
	attest.Signer
	times atomic.Int32
}

func (c *counted) Sign(ctx context.Context, digest common.Hash) (transcript.Signature, error) {
	c.times.Add(1)
	return c.Signer.Sign(ctx, digest)
}

func guest() client.Entrant { return client.Entrant{Key: attest.NewKey()} }

// background starts a call, lets it run until it blocks, and returns a function that waits for its end.
func background(call func() (common.Hash, error)) func() (common.Hash, error) {
	var id common.Hash
	var err error
	done := make(chan struct{})
	go func() { defer close(done); id, err = call() }()
	synctest.Wait()
	return func() (common.Hash, error) { <-done; return id, err }
}

func posted(t *testing.T, keeper *client.Keeper, maker client.Entrant) *client.Challenge {
	c := keeper.Challenge(maker.Player(), goban.White, client.RankedClock(time.Minute))
	c.Terms.Board = transcript.Board{Size: 9, KomiHalves: 13, Territory: true}
	wantError(t, keeper.PostChallenge(t.Context(), c), nil)
	return c
}

func TestAWalletSignsOnceForAChallengeAndItsRematch(t *testing.T) {
	withHouse(t, func(t *testing.T, h *house, keeper *client.Keeper) {
		ctx, wallet := t.Context(), &counted{Signer: fixture.WhiteWallet}
		grant := testkit.Must(keeper.Grant(ctx, wallet, fixture.WhiteKey.Address(), keeper.Info().Referee, 24*time.Hour))
		maker, taker := client.Entrant{Key: fixture.WhiteKey, Grant: grant}, guest()
		c := posted(t, keeper, maker)
		made := background(func() (common.Hash, error) { return keeper.AwaitChallenge(ctx, c, maker) })

		// The link outlives its first hour while the maker waits, and a restart too.
		time.Sleep(70 * time.Minute)
		h.stop()
		h.start()
		link := testkit.Must(keeper.ReadChallenge(ctx, c.ID()))
		id := testkit.Must(keeper.TakeChallenge(ctx, link, taker))
		played := testkit.Must(keeper.History(ctx, id)).Terms
		if testkit.Must(made()) != id || played.Black != taker.Player() || played.White != maker.Player() || played.Board != c.Terms.Board {
			t.Fatalf("the game is %+v", played)
		}
		_, err := keeper.TakeChallenge(ctx, link, guest())
		wantError(t, err, client.Conflict)
		wantError(t, keeper.WithdrawChallenge(ctx, c, maker.Key), client.Conflict)

		declined := background(func() (common.Hash, error) { return keeper.Rematch(ctx, played, taker) })
		if seat := testkit.Must(keeper.RematchOffered(ctx, played)); seat != goban.Black {
			t.Errorf("the offer is %v's", seat)
		}
		wantError(t, keeper.DeclineRematch(ctx, played, attest.NewKey()), transcript.BadSignature)
		wantError(t, keeper.DeclineRematch(ctx, played, maker.Key), nil)
		_, err = declined()
		wantError(t, err, client.NotFound)

		// Both ask at once, and get one game.
		ids := make(chan common.Hash)
		for _, e := range []client.Entrant{maker, taker} {
			go func() { ids <- testkit.Must(keeper.Rematch(ctx, played, e)) }()
		}
		again := <-ids
		if terms := testkit.Must(keeper.History(ctx, again)).Terms; <-ids != again || terms.Black != played.White || terms.Board != played.Board {
			t.Errorf("the rematch is %+v", terms)
		}
		if n := wallet.times.Load(); n != 1 {
			t.Errorf("the wallet signed %d times", n)
		}
	})
}

func TestATakerWhoLeftIsNotPutIntoAGame(t *testing.T) {
	withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
		ctx, maker, last := t.Context(), guest(), guest()
		c := posted(t, keeper, maker)
		_, err := keeper.TakeChallenge(ctx, c, guest())
		wantError(t, err, client.Lapsed)

		for _, withdraws := range []bool{false, true} {
			taker := guest()
			brief, leave := context.WithTimeout(ctx, time.Minute)
			_, err = keeper.TakeChallenge(brief, c, taker)
			leave()
			wantError(t, err, context.DeadlineExceeded)
			_, err = keeper.TakeChallenge(ctx, c, last)
			wantError(t, err, client.Conflict)
			if withdraws {
				wantError(t, keeper.WithdrawChallenge(ctx, c, taker.Key), nil)
			} else {
				time.Sleep(31 * time.Second)
			}
		}

		made := background(func() (common.Hash, error) { return keeper.AwaitChallenge(ctx, c, maker) })
		id := testkit.Must(keeper.TakeChallenge(ctx, c, last))
		if testkit.Must(made()) != id || testkit.Must(keeper.Summary(ctx, id)).Terms.Black != last.Player() {
			t.Error("the maker plays someone else")
		}
	})
}

func TestAKeeperCannotHaveOtherTermsSigned(t *testing.T) {
	stranger := guest().Player()
	for name, c := range map[string]struct {
		lie        func(said *wire.Challenge, reads int)
		signatures int32
	}{
		"the maker's seat":   {func(said *wire.Challenge, _ int) { said.Take.Seat = goban.Empty }, 0},
		"a start next month": {func(said *wire.Challenge, _ int) { said.Take.StartAtMs += 30 * 86_400_000 }, 0},
		"a second taker":     {func(said *wire.Challenge, reads int) { said.Take.Player.Key[0] += byte(reads) }, 1},
		"another board": {func(said *wire.Challenge, reads int) {
			said.Terms.Board.Size, said.Take.Player.Key[0] = 19, byte(reads)
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			withMock(t, nil, func(t *testing.T, m *mock) {
				keeper, key := m.dial(), &counted{Signer: fixture.WhiteKey}
				maker := client.Entrant{Key: key}
				chosen := keeper.Challenge(maker.Player(), goban.White, client.RankedClock(time.Minute))
				chosen.Terms.Board.Size = 9
				var reads int
				var last wire.Take
				m.HandleFunc("GET /v1/challenges/{id}", func(w http.ResponseWriter, _ *http.Request) {
					said := wire.Challenge{Terms: chosen.Terms, Status: wire.ChallengeTaken, Take: &wire.Take{Seat: goban.Black, Player: stranger, StartAtMs: time.Now().UnixMilli()}}
					reads++
					c.lie(&said, reads)
					last = *said.Take
					answer(w, said)
				})
				m.HandleFunc("POST /v1/challenges/{id}/accept", func(w http.ResponseWriter, r *http.Request) {
					if !attest.SignedBy(key.Address(), fixture.Domain.GameID(testkit.Must(last.Complete(chosen.Terms))), decode[wire.Acceptance](r).Signature) {
						t.Error("the maker signed terms that it did not choose")
					}
					refuse(w, wire.Conflict)
				})
				if _, err := keeper.AwaitChallenge(t.Context(), chosen, maker); err == nil || key.times.Load() != c.signatures {
					t.Errorf("it signed %d times, and gave %v", key.times.Load(), err)
				}
				if name == "another board" {
					_, err := keeper.ReadChallenge(t.Context(), chosen.ID())
					wantError(t, err, client.ErrUntrue)
				}
			})
		})
	}
}

func TestStarPointsAreThoseOfGTP(t *testing.T) {
	for _, want := range []string{
		"19: D4 Q16", "19: D4 Q16 D16", "19: D4 Q16 D16 Q4 K10", "19: D4 Q16 D16 Q4 D10 Q10", "19: D4 Q16 D16 Q4 D10 Q10 K10",
		"19: D4 Q16 D16 Q4 D10 Q10 K4 K16 K10", "13: D4 K10 D10 K4 G7", "9: C3 G7 C7 G3 C5 G5 E3 E7", "8: C3 F6 C6 F3",
	} {
		terms := transcript.Terms{Board: transcript.Board{Handicap: uint8(strings.Count(want, " "))}}
		testkit.Must(fmt.Sscan(strings.Split(want, ":")[0], &terms.Board.Size))
		if client.StarPoints(terms) != nil {
			t.Error("the handicap is not free by default")
		}
		wantError(t, client.UseStarPoints(&terms), nil)
		if got := fmt.Sprintf("%d: %s", terms.Board.Size, strings.Trim(fmt.Sprint(client.StarPoints(terms)), "[]")); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
	wantError(t, client.UseStarPoints(&transcript.Terms{Board: transcript.Board{Size: 7, Handicap: 5}}), transcript.InvalidTerms)
}

func TestWhiteAbortsIfTheHandicapLeavesTheStarPoints(t *testing.T) {
	for _, honest := range []bool{true, false} {
		withHouse(t, func(t *testing.T, _ *house, keeper *client.Keeper) {
			ctx, offer := t.Context(), offerAt(keeper)
			offer.Terms.Board.Handicap = 3
			wantError(t, client.UseStarPoints(&offer.Terms), nil)
			black, white := seatBoth(t, keeper, offer)
			wantError(t, black.Play(ctx, "G7"), nil)
			if honest {
				testkit.Must(black.KeepStarPoints(ctx))
			} else {
				wantError(t, black.Play(ctx, "E5"), nil)
			}
			kept := testkit.Must(white.KeepStarPoints(ctx))
			if s := due(t, white).State(); kept != honest || (s.Result == nil) != honest || (honest && s.Moves != 3) {
				t.Errorf("kept: %v, after %d moves, with the result %v", kept, s.Moves, s.Result)
			}
		})
	}
}

// The TypeScript SDK's test has the same id, so players of either find each other's offer.
func TestTheIDOfARematch(t *testing.T) {
	withMock(t, nil, func(t *testing.T, m *mock) {
		played := testkit.Must(transcript.ParseHistory(testkit.Must(os.ReadFile(testkit.Root("testdata/vectors/valid/per-turn-flag.json"))))).Terms
		var asked string
		m.HandleFunc("GET /v1/challenges/{id}", func(w http.ResponseWriter, r *http.Request) {
			asked = r.PathValue("id")
			refuse(w, wire.NotFound)
		})
		if seat := testkit.Must(m.dial().RematchOffered(t.Context(), played)); seat != goban.Empty || asked != "0x0f1f82c1ca6d3dfba335c404e11f75a5493d192ede41ee310001de4474f732bc" {
			t.Errorf("it asked for %s, and found an offer by %v", asked, seat)
		}
	})
}
