package play

import (
	"bytes"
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
	"github.com/tachiai-go/keeper/internal/bot"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/testkit"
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
	keeper, stop, err := Reach(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	host, guest := fixture.BlackKey, Player{Chooser: bot.Simple{}, Key: fixture.WhiteKey}
	path := filepath.Join(t.TempDir(), "offer.json")
	accept := func(guestsKey attest.Signer, mail func([]byte) []byte) error {
		offer := keeper.Offer(client.Player(host, host), client.Player(guest.Key, guestsKey), client.RankedClock(time.Minute))
		for _, err := range []error{
			offer.Sign(t.Context(), host), writeJSON(path, offerFile{1, offer}), os.WriteFile(path, mail(testkit.Must(os.ReadFile(path))), 0o600),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
		_, err := Accept(t.Context(), keeper, path, guest, io.Discard)
		return err
	}
	edit := func(old, with string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(old), []byte(with)) }
	}
	utf16 := func(b []byte) []byte {
		return testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(edit(",", ",\r\n")(b)))
	}
	for want, err := range map[string]error{
		"<nil>":            accept(guest.Key, utf16),
		"has no seat":      accept(fixture.Key("stranger"), edit("", "")),
		"signatures.black": accept(guest.Key, edit(`"komiHalves":15`, `"komiHalves":1`)),
		"upgrade it":       accept(guest.Key, edit(`"version":1`, `"version":2`)),
		"is not an offer":  accept(guest.Key, func(b []byte) []byte { return b[:100] }),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, with no %q", err, want)
		}
	}
}
