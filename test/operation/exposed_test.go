package operation

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/tachiai-go/keeper/test/testkit"
)

func TestAListenerBeyondLoopbackWithNoTokenServesOnlyTheMetrics(t *testing.T) {
	t.Parallel()
	k := serve(t, "--data", t.TempDir(), "--operator-listen", "0.0.0.0:0")
	// Even a local program is refused, since it may be a proxy.
	local := "http://127.0.0.1:" + testkit.Must(url.Parse(operatorOf(t, k))).Port()
	for _, route := range privateRoutes {
		if got := statusOf(t, route[0], local+route[1]); got != http.StatusForbidden {
			t.Errorf("%v got %d", route, got)
		}
	}
	if got := statusOf(t, "GET", local+"/metrics"); got != http.StatusOK {
		t.Errorf("the metrics got %d", got)
	}
}
