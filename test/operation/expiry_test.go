package operation

import (
	"errors"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/internal/fakeclock"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store/pebblestore"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestGuestGamesExpireButNotBeforeTheirTermsLapse(t *testing.T) {
	t.Parallel()
	url := serve(t, "--data", t.TempDir(), "--guest-expiry", "100ms").URL
	casual := func(age time.Duration) table {
		terms := fixture.Terms()
		terms.Referee, terms.Clock, terms.StartAtMs = common.Address{}, byoyomi.Clock{}, time.Now().Add(-age).UnixMilli()
		return table{fixture.NewGame(fixture.Domain, terms), t}
	}
	fresh := casual(0)
	decode[wire.Game](t, fresh.admit(url))
	fresh.play(url, "C3")

	const nearlyLapsed = 15*time.Minute - 3*time.Second
	admitted, uploaded := casual(nearlyLapsed), casual(nearlyLapsed)
	decode[wire.Game](t, admitted.admit(url))
	decode[wire.Game](t, insist(t, http.MethodPut, uploaded.path(url, "/history"), uploaded.Play("C3", "resign").History))
	testkit.Eventually(t, "both games to expire", func() bool {
		gone := 0
		for _, g := range []table{admitted, uploaded} {
			if call(http.MethodGet, g.path(url, ""), nil).code() != wire.NotFound {
				continue
			}
			gone++
			if earlyMs := g.History.Terms.LapsesAtMs() - time.Now().UnixMilli(); earlyMs > slackMs {
				t.Fatalf("a game was dropped %d ms before its terms lapsed", earlyMs)
			}
		}
		return gone == 2
	})
	if a := admitted.admit(url); a.code() != wire.Lapsed {
		t.Errorf("admitting an expired game again got %d %s", a.status, a.body)
	}
	fresh.play(url, "G7")
}

// refereeOn runs a referee in this process on a data folder, with settings that the binary does not offer.
func refereeOn(t *testing.T, data string, cfg referee.Config, use func(*referee.Referee)) {
	s := testkit.Must(pebblestore.Open(filepath.Join(data, "store"), zerolog.Nop()))
	cfg.Store, cfg.Key, cfg.AnyClock = s, fixture.Referee, true
	r := testkit.Must(referee.New(t.Context(), cfg))
	defer func() {
		if err := errors.Join(r.Close(), s.Close()); err != nil {
			t.Error(err)
		}
	}()
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	use(r)
}

func TestAGameThatRetentionDroppedGetsNoSecondRow(t *testing.T) {
	t.Parallel()
	data, terms, then := t.TempDir(), fixture.Terms(), time.Now().Add(-3*time.Hour)
	terms.Matchmaker, terms.StartAtMs = fixture.Matchmaker.Address(), then.UnixMilli()
	g := table{fixture.NewGame(fixture.Domain, terms), t}
	rowsAt := func(r *referee.Referee) int {
		return len(testkit.Must(r.Results(t.Context(), "", common.Address{}, 0)).Results)
	}
	refereeOn(t, data, referee.Config{KeyIsNew: true, Clock: fakeclock.New(then), StartGrace: time.Minute}, func(r *referee.Referee) {
		if _, _, err := r.Admit(t.Context(), wire.Admission{Terms: terms, Signatures: g.History.Signatures}); err != nil {
			t.Fatal(err)
		}
		for _, move := range []string{"C3", "resign"} {
			g.accept(testkit.Must(r.Step(t.Context(), g.State.ID, g.sign(move))).Entry)
		}
		if rows := rowsAt(r); rows != 1 {
			t.Fatalf("the game has %d rows", rows)
		}
	})
	// The binary would take a minute to drop it. A quick heartbeat brings that forward.
	refereeOn(t, data, referee.Config{Retention: time.Hour, Heartbeat: 20 * time.Millisecond}, func(r *referee.Referee) {
		testkit.Eventually(t, "the game and its row to be dropped", func() bool {
			_, err := r.Game(t.Context(), g.State.ID)
			return errors.Is(err, wire.NotFound) && rowsAt(r) == 0
		})
	})

	// The store remembers what may have been dropped, even for a keeper that is no longer given --retention.
	url := serve(t, "--data", data).URL
	if a := insist(t, http.MethodGet, g.path(url, ""), nil); a.code() != wire.NotFound {
		t.Fatalf("the dropped game got %d %s", a.status, a.body)
	}
	live := sit(t, url, time.Minute)
	decode[wire.Game](t, insist(t, http.MethodPut, g.path(url, "/history"), g.History))
	live.play(url, "C3", "resign")
	if rows := get[wire.Results](t, url+"/v1/results").Results; len(rows) != 1 || rows[0].Game != live.State.ID {
		t.Errorf("the feed has %+v", rows)
	}
}
