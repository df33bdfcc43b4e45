package compat

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/tachiai-go/keeper/internal/testkit"
)

const module = "github.com/tachiai-go/keeper/"

// layers are the public packages. Each imports only those after it.
var layers = []string{"api", "settle", "referee", "client", "peerclock", "attest", "transcript", "byoyomi", "goban"}

func load(mode packages.LoadMode, patterns ...string) []*packages.Package {
	loaded := testkit.Must(packages.Load(&packages.Config{Mode: packages.NeedName | mode, Dir: testkit.Root()}, patterns...))
	if packages.PrintErrors(loaded) > 0 {
		panic("the packages do not build")
	}
	return loaded
}

var imports = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, p := range load(packages.NeedImports|packages.NeedDeps, "./...") {
		for dep := range packages.Postorder([]*packages.Package{p}) {
			if dep != p {
				all[strings.TrimPrefix(p.PkgPath, module)] = append(all[strings.TrimPrefix(p.PkgPath, module)], dep.PkgPath)
			}
		}
	}
	return all
})

func TestImportsPointDownTheLayers(t *testing.T) {
	for i, name := range layers {
		for _, above := range layers[:i] {
			if slices.Contains(imports()[name], module+above) {
				t.Errorf("%s imports %s", name, above)
			}
		}
	}
	for _, name := range []string{"byoyomi", "goban"} {
		for _, dep := range imports()[name] {
			if first, _, _ := strings.Cut(dep, "/"); strings.Contains(first, ".") {
				t.Errorf("%s imports %s, which is not in the standard library", name, dep)
			}
		}
	}
}

func TestTheClientPullsInNoStoreServerOrChainNode(t *testing.T) {
	for _, dep := range imports()["client"] {
		for _, heavy := range []string{"pebble", "redis", "/store", "go-chi", "huma", "prometheus", "go-ethereum/core", "go-ethereum/eth", "go-ethereum/rpc"} {
			if strings.Contains(dep, heavy) {
				t.Errorf("client imports %s", dep)
			}
		}
	}
}

func TestTheGoAPIKeepsItsPromises(t *testing.T) {
	var public []string
	for name := range imports() {
		if !strings.Contains(name, "internal/") && !strings.HasPrefix(name, "cmd/") && !strings.HasPrefix(name, "examples/") && !strings.HasSuffix(name, "/test") {
			public = append(public, module+name)
		}
	}
	api := goAPI{seen: map[*types.Named]bool{}}
	for _, p := range load(packages.NeedTypes, public...) {
		for _, name := range p.Types.Scope().Names() {
			switch object := p.Types.Scope().Lookup(name); {
			case !object.Exported():
			case isConst(object):
				api.add("const %s.%s %s = %v", p.Name, name, api.text(object.Type()), object.(*types.Const).Val().ExactString())
			default:
				api.add("%s.%s %s", p.Name, name, api.text(object.Type()))
			}
		}
	}
	Check(t, "go", api.facts)
}

func isConst(o types.Object) bool { _, ok := o.(*types.Const); return ok }

// goAPI also lists the internal types that public ones lead to, since programs use their fields.
type goAPI struct {
	facts []string
	seen  map[*types.Named]bool
}

func (a *goAPI) add(format string, args ...any) {
	a.facts = append(a.facts, fmt.Sprintf(format, args...))
}

// text names a type, leaving out the names of parameters, and lists what it leads to.
func (a *goAPI) text(t types.Type) string {
	list := func(vars *types.Tuple) string {
		var texts []string
		for v := range vars.Variables() {
			texts = append(texts, a.text(v.Type()))
		}
		return "(" + strings.Join(texts, ", ") + ")"
	}
	switch t := types.Unalias(t).(type) {
	case *types.Signature:
		return "func" + list(t.Params()) + map[bool]string{true: "..."}[t.Variadic()] + " " + list(t.Results())
	case *types.Named:
		for argument := range t.TypeArgs().Types() {
			a.text(argument)
		}
		a.members(t)
	case interface{ Elem() types.Type }:
		a.text(t.Elem())
	}
	return short(types.Unalias(t))
}

func short(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

func (a *goAPI) members(t *types.Named) {
	// No outside program can make or get a store, so that interface is free to change.
	if p := t.Obj().Pkg(); p == nil || !strings.HasPrefix(p.Path(), module) || p.Name() == "store" || a.seen[t] {
		return
	}
	a.seen[t] = true
	name, methods := short(t), types.NewMethodSet(types.NewPointer(t))
	switch u := t.Underlying().(type) {
	case *types.Struct:
		for i := range u.NumFields() {
			if f := u.Field(i); f.Exported() {
				a.add("%s.%s %s", name, f.Name(), a.text(f.Type()))
			}
		}
	case *types.Interface:
		// One more method would break every outside implementation.
		methods = types.NewMethodSet(t)
		a.add("%s is an interface of %d methods", name, u.NumMethods())
	default:
		a.add("%s is %s", name, a.text(u))
	}
	if types.Comparable(t) {
		a.add("%s is comparable", name)
	}
	for m := range methods.Methods() {
		if m.Obj().Exported() {
			a.add("%s.%s %s", name, m.Obj().Name(), a.text(m.Type()))
		}
	}
}
