package byoyomi_test

import (
	"fmt"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
)

// A minute of main time, then three periods of 30 seconds.
func Example() {
	clock := byoyomi.Japanese(time.Minute, 3, 30*time.Second)
	seat := clock.Start()
	for _, usedMs := range []int64{45_000, 45_000, 30_001, 60_001} {
		var inTime bool
		seat, inTime = clock.Spend(seat, usedMs)
		if !inTime {
			fmt.Println("out of time")
			break
		}
		fmt.Printf("%d ms and %d periods; the next turn may take %d ms\n", seat.RemainingMs, seat.Periods, clock.Allowance(seat))
	}
	// Output:
	// 15000 ms and 0 periods; the next turn may take 105000 ms
	// 30000 ms and 3 periods; the next turn may take 90000 ms
	// 30000 ms and 2 periods; the next turn may take 60000 ms
	// out of time
}
