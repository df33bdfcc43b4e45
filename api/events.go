package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-chi/chi/v5"

	"github.com/tachiai-go/keeper/internal/wire"
)

// A reader that takes longer than this over one write is dropped. It loses nothing, since it resumes.
const slowReader = 10 * time.Second

func (s *server) gameEvents(w http.ResponseWriter, r *http.Request) {
	id, err := gameID(chi.URLParam(r, "id"))
	var after uint32
	if err == nil {
		// A browser that reconnects repeats the first URL, so its header is the newer word.
		after, err = seqOf(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("after")))
	}
	if err == nil {
		err = s.stream(w, r, id, map[common.Hash]uint32{id: after}, common.Address{})
	}
	if err != nil {
		s.refuse(w, err)
	}
}

func (s *server) events(w http.ResponseWriter, r *http.Request) {
	games, player, err := followed(r)
	if err == nil {
		err = s.stream(w, r, common.Hash{}, games, player)
	}
	if err != nil {
		s.refuse(w, err)
	}
}

// followed reads games=ID,ID:AFTER and player=WALLET.
func followed(r *http.Request) (games map[common.Hash]uint32, player common.Address, _ error) {
	query, games := r.URL.Query(), map[common.Hash]uint32{}
	for _, item := range strings.FieldsFunc(strings.Join(query["games"], ","), func(c rune) bool { return c == ',' }) {
		text, after, _ := strings.Cut(item, ":")
		id, err := gameID(text)
		if err == nil {
			games[id], err = seqOf(after)
		}
		if err != nil {
			return nil, player, err
		}
	}
	if query.Has("player") && player.UnmarshalText([]byte(query.Get("player"))) != nil {
		return nil, player, unreadable("player is a wallet: 0x and 40 hex digits")
	}
	if len(games) == 0 && player == (common.Address{}) {
		return nil, player, unreadable("name some games, or a player")
	}
	return games, player, nil
}

func seqOf(text string) (uint32, error) {
	seq, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 32)
	if err != nil {
		return 0, unreadable("after and Last-Event-ID are an entry's seq")
	}
	return uint32(seq), nil
}

// stream returns an error only if it has written nothing.
func (s *server) stream(w http.ResponseWriter, r *http.Request, counted common.Hash, games map[common.Hash]uint32, player common.Address) error {
	done, err := s.limits.stream(requestOf(r.Context()), counted)
	if err != nil {
		return err
	}
	defer done()
	open, control := false, http.NewResponseController(w)
	err = s.referee.Follow(r.Context(), games, player, func(events []wire.Event) error {
		var out bytes.Buffer
		if !open {
			open = true
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("Cache-Control", "no-cache, no-transform")
			w.Header().Set("X-Accel-Buffering", "no")
			out.WriteString("retry: 500\n")
		}
		if len(events) == 0 {
			out.WriteString(": open\n\n")
		}
		for _, e := range events {
			writeEvent(&out, e)
		}
		_ = control.SetWriteDeadline(time.Now().Add(slowReader))
		if _, err := out.WriteTo(w); err != nil {
			return err
		}
		return control.Flush()
	})
	if open {
		return nil
	}
	return err
}

// writeEvent relies on JSON having no line break.
func writeEvent(out *bytes.Buffer, e wire.Event) {
	var data []byte
	switch {
	case e.Entry != nil:
		fmt.Fprintf(out, "id: %d\nevent: entry\n", e.Entry.Seq)
		data, _ = wire.AppendEntry(make([]byte, 0, 1024), e.Entry)
	case e.Game != nil:
		out.WriteString("event: game\n")
		data, _ = json.Marshal(e.Game)
	default:
		out.WriteString("event: clock\n")
		data, _ = json.Marshal(e.Clock)
	}
	fmt.Fprintf(out, "data: %s\n\n", data)
}
