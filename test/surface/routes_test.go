package surface

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestTheOpenAPIDocumentKeepsItsPromises(t *testing.T) {
	ref := testkit.Must(referee.New(context.Background(), referee.Config{Key: fixture.Referee}))
	defer ref.Close()
	answer := httptest.NewRecorder()
	api.New(ref, api.Config{}).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	var doc struct {
		Paths      map[string]map[string]map[string]any
		Components struct{ Schemas map[string]any }
	}
	if err := json.Unmarshal(answer.Body.Bytes(), &doc); err != nil {
		t.Fatal(err)
	}
	var facts []string
	for path, operations := range doc.Paths {
		for method, operation := range operations {
			route := strings.ToUpper(method) + " " + path
			facts = slices.Concat(facts, flatten(route, operation), demands(operation["requestBody"], doc.Components.Schemas))
		}
	}
	for name, schema := range doc.Components.Schemas {
		facts = append(facts, flatten(name, schema)...)
	}
	Check(t, "openapi", facts)
}

// flatten returns a line for each leaf, prose apart.
func flatten(at string, node any) (facts []string) {
	switch node := node.(type) {
	case map[string]any:
		if name, ok := node["name"].(string); ok {
			at += " " + name
		}
		for key, child := range node {
			if _, text := child.(string); !text || !slices.Contains([]string{"description", "summary", "format", "name"}, key) {
				facts = append(facts, flatten(at+" "+key, child)...)
			}
		}
	case []any:
		for _, child := range node {
			facts = append(facts, flatten(at, child)...)
		}
	default:
		facts = append(facts, strings.NewReplacer(" properties ", ".", "#/components/schemas/", "").Replace(fmt.Sprint(at, " ", node)))
	}
	return facts
}

// demands gives the required fields of each schema in a request as one fact, since there one more is a break.
func demands(node any, schemas map[string]any) (facts []string) {
	object, _ := node.(map[string]any)
	for key, child := range object {
		if ref, ok := child.(string); ok && key == "$ref" {
			name := strings.TrimPrefix(ref, "#/components/schemas/")
			child = schemas[name]
			facts = append(facts, fmt.Sprint(name, " in a request needs only ", child.(map[string]any)["required"]))
		}
		facts = append(facts, demands(child, schemas)...)
	}
	return facts
}
