package main

import (
	"fmt"
	"runtime/debug"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

// version is set by the release script; other builds take it from the module.
var version string

type versionCmd struct {
	JSON bool `help:"Print one line of JSON."`
}

func (versionCmd) Help() string { return "Example:\n\n\tkeeper version --json" }

func (c versionCmd) Run() error {
	build, _ := debug.ReadBuildInfo()
	name := version
	if name == "" {
		name = build.Main.Version
	}
	if c.JSON {
		return printJSON(map[string]any{"version": name, "go": build.GoVersion, "historyFormat": transcript.Version, "storeFormat": store.Version, "peerReportFormat": peerclock.Version})
	}
	_, err := fmt.Printf("keeper %s, %s, history format %d, store format %d, peer report format %d\n", name, build.GoVersion, transcript.Version, store.Version, peerclock.Version)
	return err
}
