package transcript

import (
	"errors"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fields"
)

var errSummary = errors.New("the bytes are not a summary of a game on these terms")

// AppendSummary appends all of the state but its terms and the board's earlier positions. A keeper
// stores it, so that it can take a game up again without replaying it.
func (s State) AppendSummary(b []byte) []byte {
	c := fields.Writer(s.Board.AppendSummary(b))
	s.code(&c)
	return c.Bytes
}

// ReadSummary returns the state that [State.AppendSummary] wrote. Applying a play to it may fail
// with [goban.ErrPastUnknown]; everything else goes as it would after a replay.
func ReadSummary(d Domain, t Terms, summary []byte) (State, error) {
	s, err := NewState(d, t)
	if err != nil {
		return s, err
	}
	board, rest, ok := goban.ReadSummary(s.Board.Size(), summary)
	c := fields.Reader(rest)
	s.Board = board
	s.code(&c)
	if !ok || c.Short || len(c.Bytes) > 0 {
		return State{}, errSummary
	}
	return s, nil
}

// code lists the fields of a summary, which is a stored format.
func (s *State) code(c *fields.Codec) {
	c.Fixed(s.Line[:])
	c.Fixed(s.Transcript[:])
	for _, n := range []*uint32{&s.Seq, &s.Forced, &s.support} {
		fields.Int(c, n)
	}
	for _, seat := range []*goban.Color{&s.Due, &s.Button, &s.proposer, &s.lastSeat} {
		fields.Int(c, seat)
	}
	fields.Int(c, &s.Moves)
	fields.Int(c, &s.Passes)
	fields.Int(c, &s.cost[0])
	fields.Int(c, &s.cost[1])
	c.Bool(&s.Resumed)
	s.Clocks.code(c)

	scoring, proposed, over := s.Phase == Scoring, s.Proposal != nil, s.Result != nil
	c.Bool(&scoring)
	c.Bool(&proposed)
	c.Bool(&over)
	if scoring {
		s.Phase = Scoring
	}
	if proposed {
		s.Proposal = codePoints(c, s.Proposal, s.Board.Size())
	}
	if over {
		s.Phase, s.Result = Over, codeResult(c, s.Result)
	}
}

func codePoints(c *fields.Codec, points []goban.Point, size int) []goban.Point {
	count := uint16(len(points))
	fields.Int(c, &count)
	coded := make([]goban.Point, count)
	for i := range coded {
		var index int
		if !c.Reading {
			index = points[i].Index(size)
		}
		fields.Int(c, &index)
		coded[i] = goban.PointAt(index, size)
	}
	return coded
}

func codeResult(c *fields.Codec, written *Result) *Result {
	var r Result
	if written != nil {
		r = *written
	}
	fields.Int(c, &r.Winner)
	fields.Int(c, &r.Reason)
	length := uint8(len(r.Text))
	fields.Int(c, &length)
	text := make([]byte, length)
	copy(text, r.Text)
	c.Fixed(text)
	r.Text = string(text)
	return &r
}

func (k *Clocks) code(c *fields.Codec) {
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		clock := k.Of(seat)
		fields.Int(c, &clock.Stage)
		fields.Int(c, &clock.RemainingMs)
		fields.Int(c, &clock.Moves)
		fields.Int(c, &clock.Periods)
		fields.Int(c, &clock.QuotaMs)
	}
	fields.Int(c, &k.UsedMs)
	fields.Int(c, &k.AtMs)
	fields.Int(c, &k.StartedAtMs)
}

// AppendBinary appends the clocks as a keeper stores them.
func (k Clocks) AppendBinary(b []byte) ([]byte, error) {
	c := fields.Writer(b)
	k.code(&c)
	return c.Bytes, nil
}

// UnmarshalBinary reads what [Clocks.AppendBinary] wrote.
func (k *Clocks) UnmarshalBinary(b []byte) error {
	c := fields.Reader(b)
	k.code(&c)
	if c.Short || len(c.Bytes) > 0 {
		return errors.New("the bytes are not clocks")
	}
	return nil
}
