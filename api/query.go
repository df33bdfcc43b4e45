package api

import (
	"encoding"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// readQuery fills each field of a struct from the parameter that its query tag names, and checks the
// tags enum, minimum and maximum. An empty parameter counts as absent. A list has commas between its items.
func readQuery(query url.Values, into any) error {
	for field, value := range reflect.ValueOf(into).Elem().Fields() {
		name := field.Tag.Get("query")
		texts := []string{query.Get(name)}
		if value.Kind() == reflect.Slice {
			texts = strings.Split(strings.Join(query[name], ","), ",")
		}
		for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
			target := value
			if value.Kind() == reflect.Slice {
				value.Set(reflect.Append(value, reflect.Zero(value.Type().Elem())))
				target = value.Index(value.Len() - 1)
			}
			if err := readParameter(text, target, field.Tag); err != nil {
				return unreadable(fmt.Sprintf("the parameter %s: %v", name, err))
			}
		}
	}
	return nil
}

func readParameter(text string, into reflect.Value, tag reflect.StructTag) error {
	if reader, ok := into.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return reader.UnmarshalText([]byte(text))
	}
	if into.Kind() == reflect.String {
		if enum := tag.Get("enum"); enum != "" && !slices.Contains(strings.Split(enum, ","), text) {
			return errors.New("it must be one of " + enum)
		}
		into.SetString(text)
		return nil
	}
	number, err := strconv.ParseInt(text, 10, 64)
	converted := reflect.ValueOf(number).Convert(into.Type())
	least, most := boundsOf(into.Type(), tag)
	switch {
	case err != nil:
		return errors.New("it must be a whole number")
	case least != nil && number < *least:
		return fmt.Errorf("it must be at least %d", *least)
	case most != nil && number > *most:
		return fmt.Errorf("it must be at most %d", *most)
	case converted.Convert(reflect.TypeFor[int64]()).Int() != number:
		return errors.New("it is too large")
	}
	into.Set(converted)
	return nil
}

// boundsOf returns an integer's limits: those of its tags, or else those of a narrow or unsigned type.
func boundsOf(t reflect.Type, tag reflect.StructTag) (least, most *int64) {
	unsigned, bits := reflect.Zero(t).CanUint(), t.Bits()
	switch {
	case unsigned && bits <= 16:
		least, most = new(int64(0)), new(int64(1)<<bits-1)
	case unsigned:
		least = new(int64(0))
	case bits <= 16:
		least, most = new(int64(-1)<<(bits-1)), new(int64(1)<<(bits-1)-1)
	}
	if n, err := strconv.ParseInt(tag.Get("minimum"), 10, 64); err == nil {
		least = &n
	}
	if n, err := strconv.ParseInt(tag.Get("maximum"), 10, 64); err == nil {
		most = &n
	}
	return least, most
}
