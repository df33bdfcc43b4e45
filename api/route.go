package api

import (
	"bytes"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
)

// operation describes a route, both to serve it and for the OpenAPI document.
type operation struct {
	// route is "METHOD /path". An {id} in it is read into the request's id.
	route, name, summary string
	// work says which turn for the processor the handler waits for.
	work work
	// wholeGame allows a body as large as a history.
	wholeGame bool
	// creates says that the answer may be 201.
	creates bool

	// These are for the document. handle fills in those that are unset.
	input, answer reflect.Type
	mediaType     string
}

// none is the input of a route that takes no query and no body.
type none struct{}

// rawAnswer is an answer that is not JSON.
type rawAnswer []byte

// handle serves a route and documents it. The input of a GET is a struct of query parameters (see
// readQuery). Any other method's input is its JSON body; a handler that takes none reads req.body itself.
func handle[In, Out any](s *server, op operation, handler func(req *request, in In) (Out, error)) {
	if op.input == nil {
		op.input = reflect.TypeFor[In]()
	}
	op.answer = reflect.TypeFor[Out]()
	s.register(op, func(req *request) error {
		if err := s.accept(req, op); err != nil {
			return err
		}
		in, err := inputOf[In](req)
		if err != nil {
			return err
		}
		out, err := handler(req, in)
		if err != nil {
			return err
		}
		return req.answer(out)
	})
}

// register routes requests to serve, which returns an error only if it has written nothing.
func (s *server) register(op operation, serve func(*request) error) {
	s.operations = append(s.operations, op)
	method, path, _ := strings.Cut(op.route, " ")
	s.router.MethodFunc(method, path, func(w http.ResponseWriter, r *http.Request) {
		req := s.newRequest(w, r)
		defer req.finish()
		w.Header().Set("Cache-Control", "no-store")
		if err := serve(req); err != nil {
			req.endTurn()
			s.refuse(w, err)
		}
	})
}

// accept counts a request against its address, reads it whole, and waits for its turn.
func (s *server) accept(req *request, op operation) error {
	if strings.HasPrefix(req.URL.Path, "/v1/") {
		if err := s.limits.request(req); err != nil {
			return err
		}
	}
	if err := req.read(op); err != nil {
		return err
	}
	return req.awaitTurn(op.work)
}

// inputOf reads every body as JSON, whatever its Content-Type. So curl needs no header, and a
// browser that sends none needs no preflight.
func inputOf[In any](req *request) (in In, err error) {
	if _, nothing := any(in).(none); nothing {
		return in, nil
	}
	if req.Method == http.MethodGet {
		err = readQuery(req.URL.Query(), &in)
		return in, err
	}
	if err := json.Unmarshal(req.body, &in); err != nil {
		return in, unreadable("body: " + err.Error())
	}
	return in, nil
}

// answer encodes out during the request's turn, and sends it after, when a slow reader holds nobody up.
func (req *request) answer(out any) error {
	text, raw := out.(rawAnswer)
	if !raw {
		var buffer bytes.Buffer
		if err := json.NewEncoder(&buffer).Encode(out); err != nil {
			return err
		}
		text = buffer.Bytes()
		req.header().Set("Content-Type", "application/json")
	}
	req.body = nil
	if err := req.hold(len(text)); err != nil {
		return err
	}
	req.endTurn()
	req.w.WriteHeader(req.status)
	_, _ = req.w.Write(text)
	return nil
}
