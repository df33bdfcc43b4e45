package api

import (
	"context"
	"net/http"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humachi"
	"github.com/go-chi/chi/v5"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

func newDocument(router chi.Router) huma.API {
	cfg := huma.DefaultConfig("Tachiai keeper", "1")
	cfg.Info.Description = "Referees ranked games of Go. Hashes, addresses and signatures are 0x hex; times are integers, their unit in their name."
	// No $schema field in answers, and no docs page, which would load its script from elsewhere.
	cfg.CreateHooks, cfg.DocsPath, cfg.SchemasPath = nil, "", ""
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	schemas.RegisterTypeAlias(reflect.TypeFor[goban.Color](), reflect.TypeFor[seatSchema]())
	schemas.RegisterTypeAlias(reflect.TypeFor[transcript.Kind](), reflect.TypeFor[kindSchema]())
	cfg.Components.Schemas = schemas
	return humachi.New(router, cfg)
}

// schemaName tells apart the types that share a name across packages.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch pkg := path.Base(t.PkgPath()); {
	case pkg == "peerclock":
		return "Peer" + name
	case pkg == "wire" && (name == "Entry" || name == "Clock"):
		return "Live" + name
	case pkg == "wire" && name == "Result":
		return "ResultRow"
	}
	return name
}

type seatSchema uint8

func (seatSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Nullable: true, Enum: []any{goban.Black.String(), goban.White.String(), nil}}
}

type kindSchema uint8

func (kindSchema) Schema(huma.Registry) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	for kind := transcript.Play; kind <= transcript.Abort; kind++ {
		schema.Enum = append(schema.Enum, kind.String())
	}
	return schema
}

// route serves a handler at "METHOD /path", and documents it by its types. Bodies are not checked
// against the schema, since the protocol's own checks give better errors.
func route[In, Out any](s *server, doc huma.API, pattern, name, summary string, handle func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(pattern, " ")
	op := huma.Operation{Method: method, Path: path, OperationID: name, Summary: summary, SkipValidateBody: true, MaxBodyBytes: -1, BodyReadTimeout: -1}
	huma.Register(doc, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, s.problemOf(err)
		}
		return out, nil
	})
}

// describe adds what huma cannot see: the plain handlers, and bodies that it does not parse or write.
func describe(doc huma.API) {
	spec := doc.OpenAPI()
	schemas := spec.Components.Schemas
	schemaOf := func(v any) *huma.Schema { return schemas.Schema(reflect.TypeOf(v), true, "") }
	content := func(mediaType string, schema *huma.Schema) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{mediaType: {Schema: schema}}
	}
	body := func(v any) *huma.RequestBody {
		return &huma.RequestBody{Required: true, Content: content("application/json", schemaOf(v))}
	}
	text := &huma.Schema{Type: huma.TypeString}
	param := func(in, name, about string) *huma.Param {
		return &huma.Param{In: in, Name: name, Description: about, Required: in == "path", Schema: text}
	}
	answers := func(about string, c map[string]*huma.MediaType) map[string]*huma.Response {
		return map[string]*huma.Response{
			"200":     {Description: about, Content: c},
			"default": {Description: "Error", Content: content(problemType, schemaOf(problem{}))},
		}
	}
	events := answers("Server-sent events named game, entry and clock, whose data are these in turn.",
		content("text/event-stream", &huma.Schema{AnyOf: []*huma.Schema{schemaOf(wire.Game{}), schemaOf(wire.Entry{}), schemaOf(wire.Clock{})}}))

	spec.AddOperation(&huma.Operation{
		Method: http.MethodPost, Path: "/v1/games/{id}/steps", OperationID: "step", Summary: "Play a signed step",
		Parameters: []*huma.Param{param("path", "id", "")}, RequestBody: body(wire.Submission{}),
		Responses: answers("The durable entry; the same one again for a resend.", content("application/json", schemaOf(wire.Entry{}))),
	})
	spec.AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: "/v1/games/{id}/events", OperationID: "followGame", Summary: "Follow a game", Responses: events,
		Parameters: []*huma.Param{param("path", "id", ""), param("query", "after", "A seq."), param("header", "Last-Event-ID", "A seq; it overrides after.")},
	})
	spec.AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: "/v1/events", OperationID: "followGames", Summary: "Follow many games", Responses: events,
		Parameters: []*huma.Param{
			param("query", "games", "Up to 200 ids with commas between, each as ID or ID:AFTER."),
			param("query", "player", "A wallet, whose unfinished and new games are followed."),
		},
	})
	spec.Paths["/v1/games/{id}/history"].Put.RequestBody = body(transcript.History{})
	spec.Paths["/v1/games/{id}/sgf"].Get.Responses = answers("The record.", content(sgfType, text))
	admit := spec.Paths["/v1/games"].Post.Responses
	admit["200"].Description = "The game was admitted before."
	admit["201"] = &huma.Response{Description: "The game is new.", Content: admit["200"].Content}

	for name, schema := range schemas.Map() {
		schema.AdditionalProperties = nil // later releases add fields
		if name == "Game" || name == "LiveEntry" {
			result := schema.Properties["result"]
			schema.Properties["result"] = &huma.Schema{Description: result.Description, AnyOf: []*huma.Schema{{Ref: result.Ref}, {Type: "null"}}}
		}
	}
}
