package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/web"
)

func get(path string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	web.Handler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer
}

func ExampleHandler() {
	mux := http.NewServeMux()
	mux.Handle("/", web.Handler())

	answer := httptest.NewRecorder()
	mux.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/", nil))
	fmt.Println(answer.Code, answer.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}

func TestTheBuildIsServedUnderItsPolicy(t *testing.T) {
	for path, kind := range map[string]string{"/app.js": "javascript", "/style.css": "text/css", "/icon.svg": "image/svg", "/deadstones.wasm": "application/wasm"} {
		answer := get(path)
		if got := answer.Header().Get("Content-Type"); answer.Code != http.StatusOK || !strings.Contains(got, kind) {
			t.Errorf("%s: status %d, type %q", path, answer.Code, got)
		}
		if got := answer.Header().Get("Content-Security-Policy"); !strings.HasPrefix(got, "default-src 'none'") {
			t.Errorf("%s: policy %q", path, got)
		}
	}
	if code := get("/src/main.tsx").Code; code != http.StatusNotFound {
		t.Errorf("a source file: status %d", code)
	}
}

func TestOnlyTheSuggestingWorkerMayCompileCode(t *testing.T) {
	for path, want := range map[string]bool{"/": false, "/app.js": false, "/offline.js": false, "/suggest.js": true} {
		policy := get(path).Header().Get("Content-Security-Policy")
		if strings.Contains(policy, "unsafe") != want {
			t.Errorf("%s: policy %q", path, policy)
		}
	}
}
