package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee"
)

// A reader that takes longer than this over one write is dropped. It loses nothing, since it resumes.
const slowReader = 10 * time.Second

// eventWriter writes one stream of server-sent events. Where it can, it takes the connection over and
// lets the handler return, which frees the buffers and the stack that are most of an idle stream's memory.
type eventWriter struct {
	share
	// response is nil once the stream has taken conn over.
	response http.ResponseWriter
	conn     net.Conn
	// detach lets the handler return. hangUp ends the stream.
	detach, hangUp func()

	// byCursor says that the stream's ids are cursors, and not the seqs of entries.
	byCursor bool
	open     bool
	// running is a game of the stream whose clock was running when last sent, or zero.
	running common.Hash
}

// stream returns an error only if it has written nothing.
func (s *server) stream(req *request, what referee.Following) error {
	place, err := s.limits.stream(req)
	if err != nil {
		return err
	}
	what.Count = place.follows
	ctx, hangUp := context.WithCancel(context.Background())
	unlink := context.AfterFunc(req.Context(), hangUp)
	defer unlink()
	outcome, address := make(chan error, 2), s.streamAddress(req)
	w := &eventWriter{
		share: share{limits: s.limits, client: req.client}, response: req.w, byCursor: what.Player != common.Address{},
		detach: func() { outcome <- nil }, hangUp: hangUp,
	}
	s.silence.opened()
	go func() {
		err := s.follow(ctx, what, w)
		if err == nil && ctx.Err() == nil {
			w.running = common.Hash{} // the keeper is stopping: the stream did not drop
		}
		hangUp()
		s.silence.closed(address, w.running)
		place.release()
		if w.conn != nil {
			_ = w.conn.Close()
		}
		if w.open {
			err = nil
		}
		outcome <- err
	}()
	return <-outcome
}

func (s *server) follow(ctx context.Context, what referee.Following, w *eventWriter) (err error) {
	defer w.finish()
	defer s.survive(func(failure error) { err = failure })
	return s.referee.Follow(w.paced(ctx), what, w.send)
}

// send encodes during the stream's turn, and counts the bytes until the reader has taken them.
func (w *eventWriter) send(events []wire.Event, cursor string) error {
	var out bytes.Buffer
	if !w.open {
		out.WriteString("retry: 500\n")
	}
	if len(events) == 0 {
		out.WriteString(": open\n\n")
	}
	for _, e := range events {
		w.encode(&out, e)
	}
	if cursor != "" {
		fmt.Fprintf(&out, "id: %s\nevent: cursor\ndata: {}\n\n", cursor)
	}
	clear(events) // the entries need not stay in memory beside their text
	if err := w.hold(out.Len()); err != nil {
		return err
	}
	defer w.finish()
	w.endTurn()
	if !w.open {
		w.begin()
	}
	return w.write(out.Bytes())
}

// begin sends the answer's headers.
func (w *eventWriter) begin() {
	w.open = true
	header := w.response.Header()
	header.Set("Content-Type", eventsType)
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	conn, _, err := http.NewResponseController(w.response).Hijack()
	if err != nil {
		return // as under HTTP/2: the handler stays for as long as the stream
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\nConnection: close\r\nDate: " + time.Now().UTC().Format(http.TimeFormat) + "\r\n")
	_ = header.Write(head)
	head.WriteString("\r\n")
	w.response, w.conn = nil, conn
	w.detach()
	_ = w.write(head.Bytes()) // a failure shows again in the next write
	go func() {
		// A reader has nothing more to say, so whatever ends this read ends the stream.
		_, _ = io.ReadFull(conn, make([]byte, 1))
		w.hangUp()
	}()
}

func (w *eventWriter) write(text []byte) error {
	deadline := time.Now().Add(slowReader)
	if w.conn != nil {
		_ = w.conn.SetWriteDeadline(deadline)
		_, err := w.conn.Write(text)
		return err
	}
	control := http.NewResponseController(w.response)
	_ = control.SetWriteDeadline(deadline)
	_, err := w.response.Write(text)
	return errors.Join(err, control.Flush())
}

// encode relies on JSON having no line break but the encoder's last.
func (w *eventWriter) encode(out *bytes.Buffer, e wire.Event) {
	var data any
	switch {
	case e.Entry != nil:
		if !w.byCursor {
			fmt.Fprintf(out, "id: %d\n", e.Entry.Seq)
		}
		out.WriteString("event: entry\ndata: ")
		text, _ := wire.AppendEntry(out.AvailableBuffer(), e.Entry)
		out.Write(append(text, "\n\n"...))
		w.noteClock(e.Entry.Game, e.Entry.DeadlineMs)
		return
	case e.Game != nil:
		out.WriteString("event: game\ndata: ")
		data = e.Game
		w.noteClock(e.Game.ID, e.Game.DeadlineMs)
	default:
		out.WriteString("event: clock\ndata: ")
		data = e.Clock
		w.noteClock(e.Clock.Game, e.Clock.DeadlineMs)
	}
	_ = json.NewEncoder(out).Encode(data)
	out.WriteString("\n")
}

func (w *eventWriter) noteClock(game common.Hash, deadlineMs *int64) {
	if deadlineMs != nil {
		w.running = game
	} else if game == w.running {
		w.running = common.Hash{}
	}
}
