package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/test/testkit"
)

func parseServe(t *testing.T, file string, args ...string) (serveCmd, error) {
	path := filepath.Join(t.TempDir(), "keeper.yaml")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	parsed, err := newParser().Parse(append([]string{"serve", "--config", path}, args...))
	if err != nil {
		return serveCmd{}, err
	}
	return parsed.Selected().Target.Interface().(serveCmd), nil
}

func TestAFlagOverridesAVariableWhichOverridesTheFile(t *testing.T) {
	t.Setenv("KEEPER_REGION", "variable")
	t.Setenv("KEEPER_LISTEN", "variable")
	c := testkit.Must(parseServe(t, "region: file\nlisten: file\ndata: file\n", "--listen", "flag"))
	if got := c.Listen + " " + c.Region + " " + c.Data; got != "flag variable file" {
		t.Errorf("got %s", got)
	}
}

func TestASettingsFileAsPeopleTypeIt(t *testing.T) {
	c := testkit.Must(parseServe(t, "\ufeff# note\r\nstartGrace: 2s\r\nany_clock: yes\r\nretention:\r\nmax-games: 12\r\n"+
		"matchmakers:\r\n  - 0x0000000000000000000000000000000000000001\r\nproxies: 10.0.0.1\r\n"))
	if c.StartGrace != 2*time.Second || !c.AnyClock || c.MaxGames != 12 || c.Matchmakers[0][19] != 1 || c.Proxies[0].String() != "10.0.0.1/32" {
		t.Errorf("got %+v", c.settings)
	}
}

func TestTheSampleSettingsHoldWithEveryLineUncommented(t *testing.T) {
	sample := string(testkit.Must(os.ReadFile(testkit.Root("configs", "keeper.yaml"))))
	var lines []string
	for line := range strings.Lines(sample) {
		if rest, ok := strings.CutPrefix(line, "# "); ok && strings.Contains(rest, ": ") && rest[:1] == strings.ToLower(rest[:1]) || line == "# peers:\n" {
			line = rest
		}
		lines = append(lines, line)
	}
	c := testkit.Must(parseServe(t, strings.Join(lines, "")))
	if !c.Presets["turn-10"].Equal(byoyomi.PerTurn(10*time.Second)) || len(c.Peers) != 1 || len(c.Matchmakers) != 1 || strings.Count(c.RPC, ",") != 1 {
		t.Errorf("got %+v", c.settings)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"region: a\nlisen: b":                        "line 2: lisen",
		"start-grace: 30":                            "line 1: start-grace",
		"start-grace: 1s\nstartGrace: 2s":            "set twice",
		"log-level: loud":                            "log-level",
		"matchmakers: [0x12]":                        "line 1: matchmakers",
		"presets: {a: {stages: [{timeSeconds: 1}]}}": "timeSeconds",
		"\n":                       "empty",
		"region: a\n---\nlisen: b": "line 3: lisen",
		"just some words":          "YAML",
	} {
		if _, err := parseServe(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want it to name %s", file, err, want)
		}
	}
}

func TestExportAndImportFindTheStoreInServesFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keeper.yaml")
	if err := os.WriteFile(path, []byte("region: eu\ndata: file\nredis: redis://127.0.0.1:1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("KEEPER_CONFIG", path)
	parse := func(args ...string) any { return testkit.Must(newParser().Parse(args)).Selected().Target.Interface() }
	if c := parse("export", "out").(exportCmd); c.Data != "file" || c.Redis != "redis://127.0.0.1:1" {
		t.Errorf("export got %+v", c.storeFlags)
	}
	if c := parse("import", "in", "--data", "flag").(importCmd); c.Data != "flag" || c.Redis != "redis://127.0.0.1:1" {
		t.Errorf("import got %+v", c.storeFlags)
	}
	if _, err := newParser().Parse([]string{"dev"}); err == nil || !strings.Contains(err.Error(), "line 3: redis") {
		t.Errorf("dev, which has no such store, got %v", err)
	}
}
