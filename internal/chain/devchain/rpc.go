package devchain

import (
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/go-chi/cors"
)

// register offers what a public node does. The admin and debug methods, which write files, stay out.
func (c *Chain) register() error {
	logs := filters.NewFilterAPI(filters.NewFilterSystem(c.eth.APIBackend, filters.Config{}))
	for _, api := range append(c.eth.APIs(), rpc.API{Namespace: "eth", Service: logs}) {
		if api.Namespace != "eth" && api.Namespace != "net" {
			continue
		}
		if err := c.rpc.RegisterName(api.Namespace, api.Service); err != nil {
			return err
		}
	}
	return nil
}

// Handler serves JSON-RPC over HTTP and WebSocket, to pages of any origin.
func (c *Chain) Handler() http.Handler {
	socket := c.rpc.WebsocketHandler([]string{"*"})
	return cors.AllowAll().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
			socket.ServeHTTP(w, r)
			return
		}
		c.rpc.ServeHTTP(w, r)
	}))
}

// Listen serves [Chain.Handler] on an address, whose port may be 0, and returns its http:// URL.
func (c *Chain) Listen(address string) (string, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: c.Handler(), ReadHeaderTimeout: 10 * time.Second}
	c.mu.Lock()
	c.servers = append(c.servers, server)
	c.mu.Unlock()
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String(), nil
}
