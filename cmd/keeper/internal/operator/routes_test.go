package operator

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

// A caller beyond loopback can send any Host, so only the listener's own address decides.
func TestAListenerBeyondLoopbackNeedsAToken(t *testing.T) {
	const token = "0123456789abcdef"
	keeper := Keeper{Export: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
	for _, c := range []struct {
		listen      net.IP
		token, path string
		want        int
	}{
		{net.IPv4zero, "", "/export", http.StatusForbidden},
		{net.IPv6unspecified, "", "/debug/pprof/", http.StatusForbidden},
		{net.IPv4(10, 0, 0, 1), "", "/export", http.StatusForbidden},
		{net.IPv4zero, "", "/metrics", http.StatusOK},
		{net.IPv4zero, token, "/export", http.StatusOK},
		{net.IPv6loopback, "", "/export", http.StatusOK},
	} {
		ask, answer := httptest.NewRequest(http.MethodGet, "http://localhost:9090"+c.path, nil), httptest.NewRecorder()
		ask.Header.Set("Authorization", "Bearer "+c.token)
		Routes(keeper, &net.TCPAddr{IP: c.listen, Port: 9090}, c.token).ServeHTTP(answer, ask)
		if answer.Code != c.want {
			t.Errorf("%+v: got %d", c, answer.Code)
		}
	}
}
