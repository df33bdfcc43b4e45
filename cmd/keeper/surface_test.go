package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/tachiai-go/keeper/test/surface"
)

func eachCommand(n *kong.Node, visit func(name string, n *kong.Node)) {
	for _, child := range n.Children {
		visit(child.Path(), child)
		eachCommand(child, visit)
	}
}

func TestTheCommandLineKeepsItsPromises(t *testing.T) {
	var facts []string
	eachCommand(newParser().Model.Node, func(name string, n *kong.Node) {
		var required []string
		for i, arg := range n.Positional {
			facts = append(facts, fmt.Sprintf("%s argument %d %s", name, i+1, arg.Name))
			if arg.Required {
				required = append(required, arg.Name)
			}
		}
		for _, f := range n.Flags {
			if f.Hidden {
				continue
			}
			facts = append(facts, strings.TrimSpace(fmt.Sprintf("%s --%s %s", name, f.Name, strings.Join(f.Envs, " "))))
			for _, value := range strings.FieldsFunc(f.Enum, func(r rune) bool { return r == ',' }) {
				facts = append(facts, fmt.Sprintf("%s --%s takes %s", name, f.Name, value))
			}
			if f.Required {
				required = append(required, "--"+f.Name)
			}
		}
		facts = append(facts, fmt.Sprint(name, " needs only ", required))
	})
	surface.Check(t, "cli", facts)
}

func TestEachCommandsHelpHasAnExample(t *testing.T) {
	eachCommand(newParser().Model.Node, func(name string, n *kong.Node) {
		if len(n.Children) == 0 && !strings.Contains(n.Detail, "keeper "+name) {
			t.Errorf("keeper %s --help has no example", name)
		}
	})
}
