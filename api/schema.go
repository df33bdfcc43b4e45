package api

import (
	"cmp"
	"encoding"
	"path"
	"reflect"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/transcript"
)

// schemas describes Go types as encoding/json writes them. It reads the tags doc, enum, minimum and maximum.
type schemas struct {
	named map[string]object
	names map[reflect.Type]string
}

func newSchemas() *schemas {
	// These would share a name with a type of the protocol.
	return &schemas{named: map[string]object{}, names: map[reflect.Type]string{
		reflect.TypeFor[wire.Entry](): "LiveEntry", reflect.TypeFor[wire.Clock](): "LiveClock", reflect.TypeFor[wire.Result](): "ResultRow",
	}}
}

func (s *schemas) of(t reflect.Type) object { return s.ofTagged(t, "") }

func (s *schemas) ofTagged(t reflect.Type, tag reflect.StructTag) object {
	switch {
	case t.Kind() == reflect.Pointer:
		return s.ofTagged(t.Elem(), tag)
	case t == reflect.TypeFor[goban.Color]():
		return object{"type": []string{"string", "null"}, "enum": []any{goban.Black.String(), goban.White.String(), nil}}
	case t == reflect.TypeFor[transcript.Kind]():
		var kinds []string
		for kind := transcript.Play; kind <= transcript.Abort; kind++ {
			kinds = append(kinds, kind.String())
		}
		return object{"type": "string", "enum": kinds}
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return object{"type": "string"}
	}
	switch t.Kind() {
	case reflect.Bool:
		return object{"type": "boolean"}
	case reflect.Float32, reflect.Float64:
		return object{"type": "number"}
	case reflect.Slice, reflect.Array:
		return object{"type": []string{"array", "null"}, "items": s.of(t.Elem())}
	case reflect.Map:
		return object{"type": "object", "additionalProperties": s.of(t.Elem())}
	case reflect.Struct:
		return s.ofStruct(t)
	}
	schema := object{"type": "integer"}
	if t.Bits() > 16 {
		schema["format"] = "int64"
	}
	least, most := boundsOf(t, tag)
	if least != nil {
		schema["minimum"] = *least
	}
	if most != nil {
		schema["maximum"] = *most
	}
	return schema
}

// ofStruct returns a reference, and describes the struct if it is new.
func (s *schemas) ofStruct(t reflect.Type) object {
	if s.names[t] == "" {
		name := cmp.Or(t.Name(), "Object")
		name = strings.ToUpper(name[:1]) + name[1:]
		if path.Base(t.PkgPath()) == "peerclock" {
			name = "Peer" + name
		}
		for s.named[name] != nil {
			name += "_"
		}
		s.names[t] = name
	}
	name := s.names[t]
	if s.named[name] == nil {
		properties, required := object{}, []string{}
		s.named[name] = object{"type": "object", "properties": properties}
		s.addFields(t, properties, &required)
		if len(required) > 0 {
			s.named[name]["required"] = required
		}
	}
	return object{"$ref": "#/components/schemas/" + name}
}

func (s *schemas) addFields(t reflect.Type, properties object, required *[]string) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			s.addFields(field.Type, properties, required)
			continue
		}
		if !field.IsExported() || name == "-" {
			continue
		}
		name = cmp.Or(name, field.Name)
		schema := s.ofField(field)
		if !strings.Contains(options, "omit") {
			*required = append(*required, name)
			if field.Type.Kind() == reflect.Pointer {
				allowNull(schema)
			}
		}
		properties[name] = schema
	}
}

func (s *schemas) ofField(field reflect.StructField) object {
	schema := s.ofTagged(field.Type, field.Tag)
	if doc := field.Tag.Get("doc"); doc != "" {
		schema["description"] = doc
	}
	if enum := field.Tag.Get("enum"); enum != "" {
		values, isList := schema["items"].(object)
		if !isList {
			values = schema
		}
		values["enum"] = strings.Split(enum, ",")
	}
	return schema
}

func allowNull(schema object) {
	if name, ok := schema["type"].(string); ok {
		schema["type"] = []string{name, "null"}
	} else if ref, ok := schema["$ref"]; ok {
		schema["anyOf"] = []object{{"$ref": ref}, {"type": "null"}}
		delete(schema, "$ref")
	}
}
