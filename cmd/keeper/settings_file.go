package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"

	"github.com/tachiai-go/keeper/internal/textfile"
)

const maxSettingsFile = 1 << 20

// refusedError is input that the parser refuses, though the command was used rightly.
type refusedError struct{ error }

// settingsFile gives a command its --config.
type settingsFile struct {
	Config string `placeholder:"FILE" help:"A YAML file of settings, named as keeper serve's flags are. Flags and KEEPER_* variables override it."`
}

// BeforeResolve is kong's hook: it makes the settings file the last source of each flag's value.
func (*settingsFile) BeforeResolve(ctx *kong.Context) error {
	known := ctx.Flags()
	if ctx.Command() != "dev" { // export and import find their store in serve's file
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
	text, err := textfile.Read(file, maxSettingsFile)
	if err != nil {
		return nil, err
	}
	var nodes map[string]yaml.Node
	if err := yaml.Unmarshal(text, &nodes); err != nil {
		return nil, fmt.Errorf("it must be YAML, one 'setting: value' to a line, with plain spaces and no tabs or no-break spaces: %w", err)
	}
	values := map[*kong.Flag]any{}
	for key, node := range nodes {
		f := flags[settingKey(key)]
		switch {
		case f == nil:
			err = errors.New("no such setting; keeper serve --help lists them")
		case values[f] != nil:
			err = errors.New("set twice")
		case node.Tag != "!!null":
			values[f], err = flagValue(f, &node)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %.60s: %w", node.Line, key, err)
		}
	}
	return values, nil
}

// flagValue also tries the value on its flag, so that an error can name the line.
func flagValue(f *kong.Flag, node *yaml.Node) (string, error) {
	var value string
	var err error
	switch {
	case f.PlaceHolder == "JSON":
		var tree any
		var text []byte
		if err = node.Decode(&tree); err == nil {
			text, err = json.Marshal(tree)
		}
		value = string(text)
	case f.IsSlice() && node.Kind == yaml.SequenceNode:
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
