package play

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/referee"
)

// Reach dials a keeper or, with no URL, starts one on loopback that keeps its games in memory and
// lasts until stop is called. Both players are at hand then, so its clocks start at once.
func Reach(ctx context.Context, url string, options ...client.Option) (keeper *client.Keeper, stop func(), err error) {
	stop = func() {}
	if url == "" {
		if url, stop, err = throwaway(ctx); err != nil {
			return nil, nil, err
		}
	}
	if keeper, err = client.Dial(ctx, url, options...); err != nil {
		stop()
		return nil, nil, err
	}
	return keeper, stop, nil
}

func throwaway(ctx context.Context) (url string, stop func(), err error) {
	ref, err := referee.New(ctx, referee.Config{Key: attest.NewKey(), KeyIsNew: true, AnyClock: true, StartGrace: 100 * time.Millisecond})
	if err != nil {
		return "", nil, err
	}
	var listener net.Listener
	if err = ref.Start(); err == nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		_ = ref.Close()
		return "", nil, err
	}
	server := &http.Server{Handler: api.New(ref, api.Config{})}
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String(), func() { _ = server.Close(); _ = ref.Close() }, nil
}
