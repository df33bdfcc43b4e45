package client

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
)

// maxEvent is far above a game on the largest board.
const maxEvent = 1 << 20

// errEnough ends a stream from the reader's side.
var errEnough = errors.New("the reader has had enough")

// Events follows some games on one stream, reconnecting until ctx ends. Each connection gives every
// game as it stands and then its entries from the first, so an entry replaces any held at or after
// its seq. Nothing is checked: [Keeper.Watch] does that.
func (k *Keeper) Events(ctx context.Context, games ...common.Hash) iter.Seq2[Event, error] {
	return k.events(ctx, url.Values{"games": {joinIDs(games)}})
}

// PlayerEvents follows a wallet's unfinished games, and its new ones. After a broken connection it
// goes on where it was, with the games that began or ended meanwhile. An entry may come twice.
func (k *Keeper) PlayerEvents(ctx context.Context, wallet common.Address) iter.Seq2[Event, error] {
	return k.events(ctx, url.Values{"player": {wallet.Hex()}})
}

func (k *Keeper) events(ctx context.Context, selection url.Values) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		query := maps.Clone(selection)
		handle := func(e Event) error {
			if !yield(e, nil) {
				return errEnough
			}
			return nil
		}
		err := retry(ctx, func() error {
			err := k.listen(ctx, request{path: "/v1/events", query: query}, handle, func(cursor string) { query.Set("after", cursor) })
			if errors.Is(err, CursorExpired) && query.Has("after") {
				query.Del("after") // the keeper cannot resume from there, so every game comes afresh
				return temporary{error: err}
			}
			return err
		})
		if !errors.Is(err, errEnough) {
			yield(Event{}, err)
		}
	}
}

// listen hands on the events of one connection, until that or handle fails. It calls passed, unless
// that is nil, with each place from which the stream can be resumed.
func (k *Keeper) listen(ctx context.Context, r request, handle func(Event) error, passed func(cursor string)) error {
	body, err := k.open(ctx, r)
	if err != nil {
		return err
	}
	defer body.Close()
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxEvent)
	var name, id string
	var data []byte
	for lines.Scan() && len(data) <= maxEvent {
		field, value, _ := bytes.Cut(lines.Bytes(), []byte(":"))
		value = bytes.TrimPrefix(value, []byte(" "))
		switch {
		case string(field) == "event":
			name = string(value)
		case string(field) == "id":
			id = string(value)
		case string(field) == "data":
			data = append(append(data, value...), '\n')
		case len(lines.Bytes()) == 0:
			if err := dispatch(name, data, handle); err != nil {
				return err
			}
			if name == "cursor" && passed != nil {
				passed(id)
			}
			name, data = "", data[:0]
		}
	}
	if len(data) > maxEvent || errors.Is(lines.Err(), bufio.ErrTooLong) {
		return untrue(errors.New("an event is over 1 MiB"))
	}
	return temporary{error: fmt.Errorf("the stream broke off: %w", cmp.Or(lines.Err(), io.EOF))}
}

// dispatch skips the kinds of event that a later keeper may add.
func dispatch(name string, data []byte, handle func(Event) error) error {
	var e Event
	into := map[string]any{"game": &e.Game, "entry": &e.Entry, "clock": &e.Clock}[name]
	if into == nil || len(data) == 0 {
		return nil
	}
	if err := json.Unmarshal(data, into); err != nil {
		return untrue(fmt.Errorf("an event %q: %w", name, err))
	}
	if e == (Event{}) {
		return nil
	}
	return handle(e)
}
