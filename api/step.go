package api

import (
	"encoding/json"
	"net/http"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-chi/chi/v5"

	"github.com/tachiai-go/keeper/internal/wire"
)

// step is a plain handler because nothing may stand between a step's last byte and its time, and
// because the limits treat it apart: a step that could be a game's next entry is always heard, and
// only a refusal counts against its sender.
func (s *server) step(w http.ResponseWriter, r *http.Request) {
	req := s.requestFrom(r)
	entry, err := s.playStep(w, r, req)
	if err != nil {
		if limited := s.limits.request(req); limited != nil {
			err = limited
		}
		s.refuse(w, err)
		return
	}
	buffer := answers.Get().(*[]byte)
	defer answers.Put(buffer)
	*buffer, _ = wire.AppendEntry((*buffer)[:0], &entry)
	*buffer = append(*buffer, '\n')
	w.Header()["Content-Type"] = contentJSON
	_, _ = w.Write(*buffer)
}

var (
	answers     = sync.Pool{New: func() any { return new([]byte) }}
	contentJSON = []string{"application/json"}
)

func (s *server) playStep(w http.ResponseWriter, r *http.Request, req *request) (wire.Entry, error) {
	id, err := gameID(chi.URLParam(r, "id"))
	if err == nil {
		err = s.readBody(w, r, req, maxBody)
	}
	if err != nil {
		return wire.Entry{}, err
	}
	var sub wire.Submission
	if err := json.Unmarshal(req.body, &sub); err != nil {
		return wire.Entry{}, unreadable("body: " + err.Error())
	}
	if s.limits.exhausted(req) && !s.inside.Awaits(id, sub.Parent) {
		return wire.Entry{}, errTooManyRequests
	}
	return atOwner(r.Context(), s, req, id, func() (wire.Entry, error) { return s.referee.Step(r.Context(), id, sub) })
}

func gameID(text string) (id common.Hash, _ error) {
	if id.UnmarshalText([]byte(text)) != nil {
		return id, unreadable("a game's id is 0x and 64 hex digits")
	}
	return id, nil
}
