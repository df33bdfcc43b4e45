package byoyomi

import (
	"math"
	"time"
)

// Presets returns the clocks that every keeper offers, by name.
func Presets() map[string]Clock {
	return map[string]Clock{
		"turn-60":       PerTurn(time.Minute),
		"byoyomi-blitz": Japanese(30*time.Second, 5, 10*time.Second),
		"byoyomi-rapid": Japanese(5*time.Minute, 5, 30*time.Second),
		"byoyomi-10m":   Japanese(10*time.Minute, 5, 30*time.Second),
		"byoyomi-live":  Japanese(20*time.Minute, 5, 30*time.Second),
		"fischer-blitz": Fischer(30*time.Second, 5*time.Second, 5*time.Minute),
		"fischer-rapid": Fischer(5*time.Minute, 7*time.Second, 50*time.Minute),
		"canadian":      Canadian(10*time.Minute, 25, 5*time.Minute),
	}
}

// PerTurn gives exactly that long for each turn, with no lag refund and no extra time for scoring.
func PerTurn(turn time.Duration) Clock {
	return Clock{Stages: []Stage{{TimeMs: ms(turn), Moves: 1, Periods: 1}}}
}

// Japanese gives main time and then periods of byo-yomi. Like [Canadian] and [Fischer], it
// compensates lag and gives a minute for each step in scoring, as the presets do.
func Japanese(main time.Duration, periods uint8, period time.Duration) Clock {
	return overtime(main, Stage{TimeMs: ms(period), Moves: 1, Periods: periods})
}

// Canadian gives main time and then blocks of so many moves.
func Canadian(main time.Duration, moves uint16, block time.Duration) Clock {
	return overtime(main, Stage{TimeMs: ms(block), Moves: moves, Periods: 1})
}

// Fischer adds an increment after each move, up to a limit unless that is 0.
func Fischer(main, increment, limit time.Duration) Clock {
	return compensated(main, increment, Stage{TimeMs: ms(main), IncrementMs: ms(increment), CapMs: ms(limit)})
}

func overtime(main time.Duration, quota Stage) Clock {
	perMove := time.Duration(quota.TimeMs) * time.Millisecond / time.Duration(max(quota.Moves, 1))
	if main == 0 {
		return compensated(main, perMove, quota)
	}
	return compensated(main, perMove, Stage{TimeMs: ms(main)}, quota)
}

// compensated scales the lag quota with the length of a 40-move game, so that refunds stay small
// beside a fast clock.
func compensated(main, perMove time.Duration, stages ...Stage) Clock {
	estimateMs := int64(ms(main + 40*perMove))
	return Clock{Stages: stages, ScoringMs: 60_000, LagGainMs: uint16(min(maxLagGainMs, 4*estimateMs/1000+150))}
}

// ms turns a duration that does not fit into one that Validate refuses.
func ms(d time.Duration) uint32 {
	if d < 0 {
		return math.MaxUint32
	}
	return uint32(min(d.Milliseconds(), math.MaxUint32))
}
