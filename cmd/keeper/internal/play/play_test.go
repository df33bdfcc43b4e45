package play

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func TestClocksAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"canadian": "canadian", "1m": "turn-60", "5m+5x30s": "byoyomi-rapid", "5M + 5 × 30S": "byoyomi-rapid",
		"1.5s": "1.5s a turn", "0+3x10s": "10s a turn with 3 periods", "1h+1x1m": "1h0m0s, then 1m0s a turn",
	} {
		if clock, err := ParseClock(text, byoyomi.Presets()); err != nil || describeClock(clock) != want {
			t.Errorf("%q gave %q, %v", text, describeClock(clock), err)
		}
	}
	for _, text := range []string{"", "30", "0s", "-1s", "5m+30s", "5m+300x30s", "5m+0x30s", "9999h"} {
		if _, err := ParseClock(text, byoyomi.Presets()); !strings.Contains(fmt.Sprint(err), "is no clock") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAnOfferIsAcceptedAsMailedAndOnlyForTheOwnKey(t *testing.T) {
	keeper, stop, err := reach(t.Context(), "", "")
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	host, guest := fixture.BlackKey, Player{Chooser: bot.Simple{}, Key: fixture.WhiteKey}
	path := filepath.Join(t.TempDir(), "offer.json")
	try := func(guestsKey attest.Signer, mail func([]byte) []byte) error {
		offer := keeper.Offer(client.Player(host, host), client.Player(guest.Key, guestsKey), client.RankedClock(time.Minute))
		for _, err := range []error{
			offer.Sign(t.Context(), host), writeJSON(path, offerFile{1, offer}), os.WriteFile(path, mail(testkit.Must(os.ReadFile(path))), 0o600),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
		_, err := accept(t.Context(), keeper, path, guest, &Console{Notices: io.Discard}, false)
		return err
	}
	edit := func(old, with string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(old), []byte(with)) }
	}
	utf16 := func(b []byte) []byte {
		return testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(edit(",", ",\r\n")(b)))
	}
	for want, err := range map[string]error{
		"<nil>":            try(guest.Key, utf16),
		"has no seat":      try(fixture.Key("stranger"), edit("", "")),
		"signatures.black": try(guest.Key, edit(`"komiHalves":15`, `"komiHalves":1`)),
		"another keeper":   try(guest.Key, edit(`"chainId":1`, `"chainId":2`)),
		"upgrade it":       try(guest.Key, edit(`"version":1`, `"version":2`)),
		"is not an offer":  try(guest.Key, func(b []byte) []byte { return b[:100] }),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, with no %q", err, want)
		}
	}
}

func TestAnOfferIsShownInWordsAndSignedOnlyAfterYes(t *testing.T) {
	keeper, stop, err := reach(t.Context(), "", "")
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	host, guest := fixture.BlackKey, Player{Chooser: bot.Simple{}, Key: fixture.WhiteKey}
	offer := keeper.Offer(client.Player(host, host), client.Player(guest.Key, guest.Key), byoyomi.Presets()["byoyomi-rapid"])
	offer.Terms.Board = transcript.Board{Size: 13, Handicap: 2, KomiHalves: 1, Territory: true}
	path := filepath.Join(t.TempDir(), "offer.json")
	if err := errors.Join(offer.Sign(t.Context(), host), writeJSON(path, offerFile{1, offer})); err != nil {
		t.Fatal(err)
	}
	for _, typed := range []string{"", "\n", "no\n", " Yes\r\n"} {
		var shown strings.Builder
		_, err := accept(t.Context(), keeper, path, guest, &Console{In: strings.NewReader(typed), Notices: &shown}, true)
		_, unknown := keeper.Summary(t.Context(), offer.ID())
		if yes := strings.Contains(typed, "Yes"); (err == nil) != yes || (unknown == nil) != yes {
			t.Errorf("%q gave %v, and the keeper says %v", typed, err, unknown)
		}
		for _, words := range []string{"white, against " + host.Address().Hex(), "13×13, Black starts with 2 stones", "(Japanese rules), komi 0.5", "5 minutes, then 5 periods of 30 seconds", "[y/N]"} {
			if !strings.Contains(shown.String(), words) {
				t.Fatalf("there is no %q in:\n%s", words, &shown)
			}
		}
	}
}
