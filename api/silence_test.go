package api

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

func TestASilenceIsCreditedForFiveMinutesAndNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var creditedMs atomic.Int64
		s := &silence{credit: func(ago time.Duration) { creditedMs.Store(ago.Milliseconds()) }}
		for range leastAddresses {
			s.opened()
		}
		for n := range byte(leastAddresses) {
			s.closed(netip.AddrFrom4([4]byte{192, 0, 2, n}), common.Hash{n + 1})
		}
		time.Sleep(time.Hour)
		credited := time.Duration(creditedMs.Load()) * time.Millisecond
		if credited < 5*time.Minute-time.Second || credited > 5*time.Minute {
			t.Errorf("an hour of silence was credited as %v", credited)
		}
	})
}
