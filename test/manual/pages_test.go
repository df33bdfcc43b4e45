package manual

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

// pages returns the manual's files, relative to the checkout.
func pages() []string {
	paths := []string{"README.md", "CHANGELOG.md", "sdk/README.md", "settle/contracts/gas.md"}
	for _, path := range testkit.Must(filepath.Glob(testkit.Root("docs", "*.md"))) {
		paths = append(paths, "docs/"+filepath.Base(path))
	}
	return paths
}

var (
	fenced      = regexp.MustCompile("(?s)```.*?```")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// anchors returns the fragments that GitHub makes of a page's headings.
func anchors(page string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(read(page), ""), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksResolve(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	for _, page := range pages() {
		for _, match := range link.FindAllStringSubmatch(fenced.ReplaceAllString(read(page), ""), -1) {
			path, anchor := match[1], match[2]
			target, inRepository := strings.CutPrefix(path, "https://github.com/tachiai-go/keeper/blob/main/")
			switch {
			case inRepository:
			case strings.Contains(path, "://"):
				continue
			case path == "":
				target = page
			default:
				target = filepath.Join(filepath.Dir(page), path)
			}
			if _, err := os.Stat(testkit.Root(target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, target)
			} else if anchor != "" && !slices.Contains(anchors(target), anchor) {
				t.Errorf("%s links to %s#%s, which is no heading", page, target, anchor)
			}
		}
	}
}

func TestEveryFlagThatAPageNamesExists(t *testing.T) {
	var help []byte
	for command := range strings.SplitSeq("serve,dev,play,replay,verify,settle,deploy,registry allow,registry end,export,import,bench", ",") {
		help = append(help, testkit.Must(exec.Command(testkit.Binary(t), append(strings.Fields(command), "--help")...).Output())...)
	}
	known := regexp.MustCompile(`--[a-z-]+`).FindAllString(string(help), -1)
	named := regexp.MustCompile("`(?:keeper [^`]*?)?(--[a-z][a-z-]*)")
	for _, page := range pages() {
		for _, match := range named.FindAllStringSubmatch(fenced.ReplaceAllString(read(page), ""), -1) {
			if !slices.Contains(known, match[1]) {
				t.Errorf("%s names %s, which no command has", page, match[1])
			}
		}
	}
}
