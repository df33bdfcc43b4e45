// Package web serves the keeper's page, where people play, watch and defend
// games. Start with [Handler].
//
// "npm run build" builds the page from src into dist. The build is committed,
// so that installing the keeper needs no Node.
package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
)

//go:embed dist
var embedded embed.FS

// policy lets the page load its own files and call its own keeper, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// suggestPolicy is for the worker that suggests dead stones. It alone may
// compile WebAssembly.
const suggestPolicy = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'"

// Handler serves the page. It finds the keeper's API relative to its own
// address, so mount it beside /v1.
func Handler() http.Handler {
	dist, err := fs.Sub(embedded, "dist")
	if err != nil {
		panic(err) // Only a malformed name fails, and this one is constant.
	}
	files := http.FileServerFS(dist)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		if path.Base(r.URL.Path) == "suggest.js" {
			h.Set("Content-Security-Policy", suggestPolicy)
		}
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		// The files keep their names across releases, so a cached copy could outlive an upgrade.
		h.Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
