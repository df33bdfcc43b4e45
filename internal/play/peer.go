package play

import "github.com/tachiai-go/keeper/transcript"

// DescribePeer gives the terms of a game with peer clocks in a line.
func DescribePeer(t transcript.Terms) string {
	return Describe(t) + ", peer clocks: " + describeClock(t.Clock)
}
