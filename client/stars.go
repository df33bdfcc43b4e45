package client

import (
	"bytes"
	"context"
	"slices"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// starMark begins the salt of terms whose handicap goes on the star points. The referee lets Black
// place a handicap anywhere, so this is an agreement between the players, which both sign.
const starMark = "star pts"

// UseStarPoints puts the handicap of unsigned terms on the star points. Set their board first.
func UseStarPoints(t *transcript.Terms) error {
	marked := *t
	copy(marked.Salt[:], starMark)
	if t.Board.Handicap > 0 && StarPoints(marked) == nil {
		return transcript.InvalidTerms.Errorf("a %d×%[1]d board has no %d star points: use fewer, or a free handicap", t.Board.Size, t.Board.Handicap)
	}
	*t = marked
	return nil
}

// StarPoints returns where the players agreed that the handicap goes, in the order of GTP's
// fixed_handicap. It returns nil if the handicap is free, or there is none.
func StarPoints(t transcript.Terms) []goban.Point {
	size, stones := t.Board.Size, int(t.Board.Handicap)
	most, near := 9, uint8(4)
	if size == 7 || size%2 == 0 {
		most = 4
	}
	if size < 13 {
		near = 3
	}
	if !bytes.HasPrefix(t.Salt[:], []byte(starMark)) || size < 7 || stones == 0 || stones > most {
		return nil
	}
	far, middle := size+1-near, (size+1)/2
	points := []goban.Point{
		{Col: near, Row: near}, {Col: far, Row: far}, {Col: near, Row: far}, {Col: far, Row: near},
		{Col: near, Row: middle}, {Col: far, Row: middle}, {Col: middle, Row: near}, {Col: middle, Row: far},
	}
	if stones > 4 && stones%2 == 1 {
		return append(points[:stones-1], goban.Point{Col: middle, Row: middle})
	}
	return points[:stones]
}

// KeepStarPoints keeps an agreement on the star points; call it on joining. Black places the stones.
// White waits for them, and if one is elsewhere it aborts the game and reports false. With a free
// handicap it does nothing.
func (g *Game) KeepStarPoints(ctx context.Context) (kept bool, err error) {
	points := StarPoints(g.State().Terms)
	free := func(s *transcript.State) []goban.Point {
		return slices.DeleteFunc(slices.Clone(points), func(p goban.Point) bool { return s.Board.At(p) != goban.Empty })
	}
	for s := g.State(); points != nil && s.Result == nil && s.Moves <= len(points); {
		switch {
		case len(points)-len(free(&s)) < s.Moves && g.seat == goban.White:
			return false, g.keeper.Abort(ctx, g.id, g.key)
		case s.Moves == len(points):
			return len(free(&s)) == 0, nil
		case g.seat == goban.Black:
			s, err = g.Turn(ctx)
			if err == nil && s.Result == nil && s.Moves < len(points) {
				err = g.Submit(ctx, s, transcript.Step{Kind: transcript.Play, Point: free(&s)[0]})
				s = g.State()
			}
		default:
			seen := s.Line
			s, err = g.await(ctx, func(now *transcript.State) bool { return now.Line != seen })
		}
		if err != nil {
			return false, err
		}
	}
	return true, nil
}
