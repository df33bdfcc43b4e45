package api

import (
	"cmp"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/tachiai-go/keeper/internal/wire"
)

// object is a JSON object of the OpenAPI document.
type object = map[string]any

// documentRoute serves the OpenAPI document, which is made from the operations and their Go types.
func (s *server) documentRoute() {
	text := sync.OnceValue(func() []byte {
		text, _ := json.Marshal(document(s.operations)) // it holds only maps, lists and scalars
		return text
	})
	s.router.Get("/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/openapi+json")
		_, _ = w.Write(text())
	})
}

func document(operations []operation) object {
	types, paths := newSchemas(), map[string]object{}
	for _, op := range operations {
		method, path, _ := strings.Cut(op.route, " ")
		if paths[path] == nil {
			paths[path] = object{}
		}
		paths[path][strings.ToLower(method)] = op.describe(types)
	}
	return object{
		"openapi": "3.1.0", "paths": paths, "components": object{"schemas": types.named},
		"info": object{
			"title": "Tachiai keeper", "version": "1",
			"description": "Referees ranked games of Go. Hashes, addresses and signatures are 0x hex; times are integers, their unit in their name.",
		},
	}
}

func (op operation) describe(types *schemas) object {
	responses := op.responses(types)
	described := object{"operationId": op.name, "summary": op.summary, "responses": responses}
	var parameters []object
	for segment := range strings.SplitSeq(op.route, "/") {
		if name, ok := strings.CutPrefix(segment, "{"); ok {
			parameters = append(parameters, object{"in": "path", "name": strings.TrimSuffix(name, "}"), "required": true, "schema": object{"type": "string"}})
		}
	}
	if strings.HasPrefix(op.route, http.MethodGet) {
		for field := range op.input.Fields() {
			parameters = append(parameters, object{"in": "query", "name": field.Tag.Get("query"), "explode": false, "schema": types.ofField(field)})
		}
	} else if op.input != reflect.TypeFor[none]() {
		described["requestBody"] = object{"required": true, "content": content("application/json", types.of(op.input))}
	}
	if op.mediaType == eventsType {
		parameters = append(parameters, object{"in": "header", "name": "Last-Event-ID", "description": "It overrides after.", "schema": object{"type": "string"}})
	}
	if parameters != nil {
		described["parameters"] = parameters
	}
	return described
}

func (op operation) responses(types *schemas) object {
	about, schema := "OK", object{"type": "string"}
	switch op.mediaType {
	case "":
		schema = types.of(op.answer)
	case eventsType:
		about = "Server-sent events named game, entry and clock, whose data are these in turn. A wallet's stream also has events named cursor, which carry only an id."
		schema = object{"anyOf": []object{
			types.of(reflect.TypeFor[wire.Game]()), types.of(reflect.TypeFor[wire.Entry]()), types.of(reflect.TypeFor[wire.Clock]()),
		}}
	}
	answer := content(cmp.Or(op.mediaType, "application/json"), schema)
	responses := object{
		"200":     object{"description": about, "content": answer},
		"default": object{"description": "A refusal", "content": content(problemType, types.of(reflect.TypeFor[wire.Problem]()))},
	}
	if op.creates {
		responses["200"] = object{"description": "The keeper had it already", "content": answer}
		responses["201"] = object{"description": "It is new", "content": answer}
	}
	return responses
}

func content(mediaType string, schema object) object {
	return object{mediaType: object{"schema": schema}}
}
