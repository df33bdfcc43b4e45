package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"

	"github.com/tachiai-go/keeper/internal/userfile"
)

// maxSettingsFile has room for a thousand matchmakers. The sample file takes 3 KiB.
const maxSettingsFile = 64 << 10

// refusedError is input that the parser refuses, though the command was used rightly.
type refusedError struct{ error }

// settingsFile gives a command its --config.
type settingsFile struct {
	Config string `placeholder:"FILE" help:"A YAML file of settings, named as keeper serve's flags are. Flags and KEEPER_* variables override it."`
}

// BeforeResolve is kong's hook: it makes the settings file the last source of each flag's value.
func (*settingsFile) BeforeResolve(ctx *kong.Context) error {
	known := ctx.Flags()
	if ctx.Command() != "dev" { // other commands find the keeper or its store in serve's file
		serve := slices.IndexFunc(ctx.Model.Children, func(n *kong.Node) bool { return n.Name == "serve" })
		known = slices.Concat(ctx.Model.Children[serve].Flags, known)
	}
	flags := map[string]*kong.Flag{}
	for _, f := range known {
		flags[settingKey(f.Name)] = f
	}
	file, _ := ctx.FlagValue(flags["config"]).(string)
	if file == "" {
		return nil
	}
	delete(flags, "config")
	delete(flags, "help")
	values, err := readSettings(file, flags)
	if err != nil {
		return refusedError{fmt.Errorf("%s: %w", file, err)}
	}
	ctx.AddResolver(kong.ResolverFunc(func(_ *kong.Context, _ *kong.Path, f *kong.Flag) (any, error) {
		if slices.ContainsFunc(f.Envs, func(name string) bool { return os.Getenv(name) != "" }) {
			return nil, nil
		}
		return values[f], nil
	}))
	return nil
}

// settingKey makes start-grace, start_grace and startGrace one key.
func settingKey(name string) string {
	return strings.ToLower(strings.NewReplacer("-", "", "_", "").Replace(name))
}

// readSettings returns each value as it would be typed after its flag.
func readSettings(file string, flags map[string]*kong.Flag) (map[*kong.Flag]any, error) {
	text, err := userfile.Read(file, maxSettingsFile)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		// Going on with the defaults would start another store, under a new key.
		return nil, errors.New("it is empty: mend it, or leave --config out to use the defaults")
	}
	pairs, err := readPairs(text)
	if err != nil {
		return nil, fmt.Errorf("it must be YAML, one 'setting: value' to a line, with plain spaces and no tabs or no-break spaces: %w", err)
	}
	values := map[*kong.Flag]any{}
	for pair := range slices.Chunk(pairs, 2) {
		key, value := pair[0], pair[1]
		f := flags[settingKey(key.Value)]
		_, repeated := values[f]
		switch {
		case f == nil:
			err = errors.New("no such setting; keeper serve --help lists them")
		case repeated:
			err = errors.New("set twice")
		case value.ShortTag() == "!!null":
			values[f] = nil
		default:
			values[f], err = flagValue(f, value)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %.60s: %w", key.Line, key.Value, err)
		}
	}
	return values, nil
}

// readPairs returns keys and values in turn, from every document of the file: a line of --- ends none of the settings.
func readPairs(text []byte) (pairs []*yaml.Node, _ error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return pairs, nil
		} else if err != nil {
			return nil, err
		}
		for _, top := range document.Content {
			if top.Kind != yaml.MappingNode && top.ShortTag() != "!!null" {
				return nil, fmt.Errorf("line %d is not a setting", top.Line)
			}
			pairs = append(pairs, top.Content...)
		}
	}
}

// flagValue also tries the value on its flag, so that an error can name the line.
func flagValue(f *kong.Flag, node *yaml.Node) (string, error) {
	var value string
	var err error
	switch {
	case f.PlaceHolder == "JSON":
		var tree any
		var text []byte
		err = node.Decode(&tree)
		if err == nil {
			text, err = json.Marshal(tree)
		}
		value = string(text)
	case (f.IsSlice() || f.Name == "rpc") && node.Kind == yaml.SequenceNode: // --rpc is a list in one string
		var items []string
		err = node.Decode(&items)
		value = kong.JoinEscaped(items, ',')
	default:
		err = node.Decode(&value)
	}
	if err == nil {
		err = f.Mapper.Decode(&kong.DecodeContext{Value: f.Value, Scan: kong.ScanFromTokens(kong.Token{Type: kong.FlagValueToken, Value: value})}, reflect.New(f.Target.Type()).Elem())
	}
	return value, err
}
