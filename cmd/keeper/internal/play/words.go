package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

func komi(b transcript.Board) float64 { return float64(b.KomiHalves) / 2 }

// describe gives the terms in a line.
func describe(t transcript.Terms) string {
	text := fmt.Sprintf("%d×%d, komi %v", t.Board.Size, t.Board.Size, komi(t.Board))
	if t.Board.Handicap > 0 {
		text += fmt.Sprint(", handicap ", t.Board.Handicap)
	}
	if t.Board.Territory {
		text += ", territory scoring"
	}
	if !t.Ranked() {
		return text + ", casual"
	}
	return text + ", " + describeClock(t.Clock)
}

// DescribePeer gives the terms of a game with peer clocks in a line.
func DescribePeer(t transcript.Terms) string {
	return describe(t) + ", peer clocks: " + describeClock(t.Clock)
}

// explain gives everything that a seat agrees to by signing an offer.
func explain(o *client.Offer, seat goban.Color, now time.Time) string {
	t := o.Terms
	handicap := "no handicap"
	if client.StarPoints(t) != nil {
		handicap = fmt.Sprintf("Black starts with %d stones on the star points", t.Board.Handicap)
	} else if t.Board.Handicap > 0 {
		handicap = fmt.Sprintf("Black starts with %d stones, placed freely", t.Board.Handicap)
	}
	scoring := "by area (Chinese rules)"
	if t.Board.Territory {
		scoring = "by territory and prisoners (Japanese rules)"
	}
	clock, kind := explainClock(t.Clock), fmt.Sprintf("unrated, timed by referee %v", t.Referee)
	if !t.Ranked() {
		clock, kind = "none", "casual, with no referee"
	} else if t.Rated() {
		kind = fmt.Sprintf("rated by matchmaker %v, timed by referee %v", t.Matchmaker, t.Referee)
	}
	start := "as soon as you accept"
	if at := time.UnixMilli(t.StartAtMs); at.After(now.Add(time.Minute)) {
		start = fmt.Sprintf("in %s, at %s", span(at.Sub(now).Truncate(time.Minute)), at.UTC().Format("2006-01-02 15:04 MST"))
	}
	disputes := "this keeper has no chain"
	if hasChain(o.Domain) {
		disputes = fmt.Sprintf("on chain %d, with %s for each answer", o.Domain.ChainID, span(time.Duration(t.ResponseWindowS)*time.Second))
	}
	var text strings.Builder
	for _, row := range [][2]string{
		{"You play", fmt.Sprintf("%v, against %v", seat, t.Player(seat.Opponent()).Wallet)},
		{"Board", fmt.Sprintf("%d×%[1]d, %s", t.Board.Size, handicap)},
		{"Scoring", fmt.Sprintf("%s, komi %v", scoring, komi(t.Board))},
		{"Clock", clock}, {"Game", kind}, {"Starts", start}, {"Disputes", disputes},
	} {
		fmt.Fprintf(&text, "  %-9s %s\n", row[0]+":", row[1])
	}
	return text.String()
}

func explainClock(c byoyomi.Clock) string {
	ms := func(n uint32) string { return span(time.Duration(n) * time.Millisecond) }
	var stages []string
	for _, s := range c.Stages {
		text := ms(s.TimeMs)
		switch {
		case s.Moves == 1 && s.Periods > 1:
			text = fmt.Sprintf("%d periods of %s", s.Periods, text)
		case s.Moves == 1:
			text += " for a move"
		case s.Moves > 1 && s.Periods > 1:
			text = fmt.Sprintf("%d periods of %s for %d moves", s.Periods, text, s.Moves)
		case s.Moves > 1:
			text += fmt.Sprintf(" for %d moves", s.Moves)
		}
		if s.IncrementMs > 0 {
			text += fmt.Sprintf(" plus %s a move", ms(s.IncrementMs))
		}
		if s.CapMs > 0 {
			text += ", up to " + ms(s.CapMs)
		}
		stages = append(stages, text)
	}
	text := strings.Join(stages, ", then ")
	if c.DelayMs > 0 {
		text += fmt.Sprintf("; the first %s of a turn are free", ms(c.DelayMs))
	}
	if c.ScoringMs > 0 {
		text += fmt.Sprintf("; %s more for each step in scoring", ms(c.ScoringMs))
	}
	if c.LagGainMs == 0 {
		text += "; network lag is not refunded"
	}
	return text
}

// span writes a time in the largest unit that divides it.
func span(d time.Duration) string {
	count, unit := d.Seconds(), "second"
	if d > 0 && d%time.Hour == 0 {
		count, unit = d.Hours(), "hour"
	} else if d > 0 && d%time.Minute == 0 {
		count, unit = d.Minutes(), "minute"
	}
	if count != 1 {
		unit += "s"
	}
	return strconv.FormatFloat(count, 'f', -1, 64) + " " + unit
}

func marksText(b goban.Board, marked []goban.Point) string {
	list := func(points []goban.Point) string { return strings.Trim(fmt.Sprint(points), "[]") }
	dead, neutral := b.SplitMarks(marked)
	text := "no dead stones"
	if len(dead) > 0 {
		text = "dead " + list(dead)
	}
	if len(neutral) > 0 {
		text += ", neutral " + list(neutral)
	}
	return text
}

// prisonersLine is empty under area scoring, where prisoners do not count.
func prisonersLine(s transcript.State) string {
	if !s.Terms.Board.Territory {
		return ""
	}
	return fmt.Sprintf("Prisoners: Black has taken %d, White %d\n", s.Prisoners().Black, s.Prisoners().White)
}
