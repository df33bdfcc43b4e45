package play

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
)

var byoyomiForm = regexp.MustCompile(`^(.+)\+(\d+)[x×](.+)$`)

// clockAt is [ParseClock] with a keeper's presets. It refuses a clock that the keeper would.
func clockAt(keeper *client.Keeper, text string) (byoyomi.Clock, error) {
	info, presets := keeper.Info(), map[string]byoyomi.Clock{}
	for _, p := range info.Presets {
		presets[p.Name] = p.Clock
	}
	if _, named := presets[text]; named {
		return keeper.Preset(text)
	}
	clock, err := ParseClock(text, presets)
	if err == nil && !info.AnyClock && !slices.ContainsFunc(info.Presets, func(p client.Preset) bool { return p.Clock.Equal(clock) }) {
		err = fmt.Errorf("this keeper admits only its presets: use one of %s, or run it with --any-clock", names(presets))
	}
	return clock, err
}

func names(presets map[string]byoyomi.Clock) string {
	return strings.Join(slices.Sorted(maps.Keys(presets)), ", ")
}

// ParseClock reads a time for each turn ("30s"), byo-yomi ("5m+3x30s"), or the name of a preset.
func ParseClock(text string, presets map[string]byoyomi.Clock) (byoyomi.Clock, error) {
	if clock, ok := presets[text]; ok {
		return clock, nil
	}
	tidy := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if turn, err := time.ParseDuration(tidy); err == nil {
		return checked(text, byoyomi.PerTurn(turn))
	}
	if m := byoyomiForm.FindStringSubmatch(tidy); m != nil {
		main, badMain := time.ParseDuration(m[1])
		periods, badPeriods := strconv.ParseUint(m[2], 10, 8)
		period, badPeriod := time.ParseDuration(m[3])
		if badMain == nil && badPeriods == nil && badPeriod == nil {
			return checked(text, byoyomi.Japanese(main, uint8(periods), period))
		}
	}
	return byoyomi.Clock{}, fmt.Errorf("%q is no clock: give a time for each turn (30s), byo-yomi (5m+3x30s), or one of %s", text, names(presets))
}

func checked(text string, clock byoyomi.Clock) (byoyomi.Clock, error) {
	if clock.Validate() != nil {
		return clock, fmt.Errorf("%q is no clock: it needs a turn or a period, of 1 ms to 30 days", text)
	}
	return clock, nil
}

func describeClock(c byoyomi.Clock) string {
	for name, preset := range byoyomi.Presets() {
		if preset.Equal(c) {
			return name
		}
	}
	span := func(ms uint32) time.Duration { return time.Duration(ms) * time.Millisecond }
	var stages []string
	for _, s := range c.Stages {
		text := span(s.TimeMs).String()
		switch {
		case s.Moves == 1:
			text += " a turn"
		case s.Moves > 1:
			text += fmt.Sprintf(" for %d moves", s.Moves)
		}
		if s.IncrementMs > 0 {
			text += fmt.Sprintf(" + %v a move", span(s.IncrementMs))
		}
		if s.Periods > 1 {
			text += fmt.Sprintf(" with %d periods", s.Periods)
		}
		stages = append(stages, text)
	}
	return strings.Join(stages, ", then ")
}
