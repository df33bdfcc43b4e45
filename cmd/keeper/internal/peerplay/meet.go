// Package peerplay is the work of keeper play in a peer game: two processes meet over TCP, sign
// terms, and each seats a player in a [peerclock.Session]. Start with [Run].
package peerplay

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	meetingVersion = 1
	maxMessage     = 8 << 10
	meetingTime    = time.Minute
	redialAfter    = 250 * time.Millisecond
)

// message is one line of JSON before a connection turns into a link. The guest sends Player, the
// host an Offer that it has signed, and the guest that Offer with its own signature too. A guest
// that comes back sends Game alone.
type message struct {
	Version int                `json:"peerPlay"`
	Player  *transcript.Player `json:"player,omitempty"`
	Offer   *client.Offer      `json:"offer,omitempty"`
	Game    common.Hash        `json:"game,omitzero"`
	Refusal string             `json:"refusal,omitempty"`
}

// conn reads through one buffer, since frames may arrive on the heels of the last message.
type conn struct {
	net.Conn
	in *bufio.Reader
}

// meet gives a new connection a deadline, and closes it with ctx, until met is called.
func meet(ctx context.Context, c net.Conn) (_ conn, met func()) {
	_ = c.SetDeadline(time.Now().Add(meetingTime))
	stop := context.AfterFunc(ctx, func() { c.Close() })
	return conn{c, bufio.NewReaderSize(c, maxMessage)}, func() { stop(); _ = c.SetDeadline(time.Time{}) }
}

func (c conn) Read(b []byte) (int, error) { return c.in.Read(b) }

func (c conn) say(m message) error {
	m.Version = meetingVersion
	return json.NewEncoder(c).Encode(m)
}

func (c conn) hear() (m message, err error) {
	line, err := c.in.ReadSlice('\n')
	switch {
	case err != nil:
		return m, fmt.Errorf("no word from %v: %w", c.RemoteAddr(), err)
	case json.Unmarshal(line, &m) != nil || m.Version != meetingVersion:
		return m, fmt.Errorf("%v does not speak version %d of keeper play's peer games", c.RemoteAddr(), meetingVersion)
	case m.Refusal != "":
		return m, fmt.Errorf("%v refuses: %.200q", c.RemoteAddr(), m.Refusal)
	}
	return m, nil
}

func (c conn) refuse(why error) {
	_ = c.say(message{Refusal: why.Error()}) // a courtesy
	c.Close()
}

// table is a game that both sides have signed.
type table struct {
	Offer   *client.Offer
	Session *peerclock.Session
	// connect keeps the session supplied with links until ctx ends.
	connect func(ctx context.Context)
	// serving is read-locked by each link, so that play can wait for their last frames to leave.
	serving sync.RWMutex
}

func (t *table) serve(link net.Conn) error {
	t.serving.RLock()
	defer t.serving.RUnlock()
	return t.Session.Serve(link)
}

// host waits on a listener for a guest, and offers it the other seat of the terms. The listener
// stays in use, for a guest that loses its connection, until ctx ends.
func host(ctx context.Context, l net.Listener, offer client.Offer, seat goban.Color, key attest.Signer, notices io.Writer) (*table, error) {
	context.AfterFunc(ctx, func() { l.Close() })
	for {
		raw, err := l.Accept()
		if err != nil {
			return nil, cause(ctx, err)
		}
		c, met := meet(ctx, raw)
		t, err := welcome(ctx, c, offer, seat, key)
		met()
		if err != nil {
			fmt.Fprintln(notices, "Still waiting:", err)
			c.refuse(err)
			continue
		}
		t.connect = func(ctx context.Context) {
			go t.serve(c) //nolint:errcheck // the guest dials again
			for raw, err := l.Accept(); err == nil; raw, err = l.Accept() {
				go t.welcomeBack(ctx, raw)
			}
		}
		return t, nil
	}
}

func welcome(ctx context.Context, c conn, offer client.Offer, seat goban.Color, key attest.Signer) (*table, error) {
	hello, err := c.hear()
	if err != nil {
		return nil, err
	}
	if hello.Player == nil {
		return nil, errors.New("no game is under way here")
	}
	terms := &offer.Terms
	terms.Black, terms.White, terms.StartAtMs = client.Player(key, key), *hello.Player, time.Now().UnixMilli()
	if seat == goban.White {
		terms.Black, terms.White = terms.White, terms.Black
	}
	if err := offer.Sign(ctx, key); err != nil {
		return nil, err
	}
	if err := c.say(message{Offer: &offer}); err != nil {
		return nil, err
	}
	answer, err := c.hear()
	if err != nil {
		return nil, err
	}
	if answer.Offer != nil {
		offer.Signatures = answer.Offer.Signatures
	}
	return newTable(ctx, &offer, key)
}

func newTable(ctx context.Context, offer *client.Offer, key attest.Signer) (*table, error) {
	session, err := peerclock.NewSession(ctx, offer.Domain, offer.Terms, offer.Signatures, key)
	return &table{Offer: offer, Session: session}, err
}

func (t *table) welcomeBack(ctx context.Context, raw net.Conn) {
	c, met := meet(ctx, raw)
	hello, err := c.hear()
	met()
	if err != nil || hello.Game != t.Offer.ID() {
		c.refuse(errors.New("another game is under way here"))
		return
	}
	_ = t.serve(c) // the guest dials again
}

// join connects to a host, and signs its terms if accept has nothing against them.
func join(ctx context.Context, address string, key attest.Signer, accept func(*client.Offer) error) (*table, error) {
	dialer := net.Dialer{Timeout: 5 * time.Second}
	raw, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("nobody hosts a game there: %w", err)
	}
	c, met := meet(ctx, raw)
	t, err := visit(ctx, c, key, accept)
	met()
	if err != nil {
		c.refuse(err)
		return nil, cause(ctx, err)
	}
	t.connect = func(ctx context.Context) {
		for err := t.serve(c); err != nil; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(redialAfter):
			}
			if again, failed := dialer.DialContext(ctx, "tcp", address); failed == nil {
				_ = conn{Conn: again}.say(message{Game: t.Offer.ID()}) // Serve finds a broken connection
				err = t.serve(again)
			}
		}
	}
	return t, nil
}

func visit(ctx context.Context, c conn, key attest.Signer, accept func(*client.Offer) error) (*table, error) {
	own := client.Player(key, key)
	if err := c.say(message{Player: &own}); err != nil {
		return nil, err
	}
	m, err := c.hear()
	if err != nil {
		return nil, err
	}
	// Terms that name this wallet with another key would let someone else play in its name.
	if m.Offer == nil || (m.Offer.Terms.Black != own && m.Offer.Terms.White != own) {
		return nil, errors.New("the host offers no seat to this key")
	}
	if err := m.Offer.Sign(ctx, key); err != nil {
		return nil, err
	}
	// The signature leaves only once the terms have passed as those of a peer game.
	t, err := newTable(ctx, m.Offer, key)
	if err == nil {
		err = accept(m.Offer)
	}
	if err != nil {
		return nil, err
	}
	return t, c.say(message{Offer: m.Offer})
}

// cause prefers the reason for which ctx ended to the error of the connection that this closed.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
