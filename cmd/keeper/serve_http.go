package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	stdlog "log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/listener"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/operator"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/backup"
	"github.com/tachiai-go/keeper/referee"
)

const (
	// maxHeaderBytes has room for a URL with 200 ids, a cursor and cookies.
	maxHeaderBytes = 24 << 10
	// spareConnections is how many an address may have beyond its streams.
	spareConnections = 500
	// writeTimeout outlasts the longest poll. A stream moves it with each event.
	writeTimeout = 90 * time.Second
)

// servers are a keeper's listeners: the public one, and the operator's if it is set.
type servers struct {
	settings         *settings
	url, advertised  string
	public, operator net.Listener
	token            string
	running          []*http.Server
	failed           chan error
	log              zerolog.Logger
}

// listen opens the listeners, so that their addresses are known before anything is served.
func (s *settings) listen(log zerolog.Logger) (_ *servers, err error) {
	all := &servers{settings: s, log: log, failed: make(chan error, 3)}
	all.token, err = s.token()
	if err != nil {
		return nil, err
	}
	all.public, err = net.Listen("tcp", s.Listen)
	if err != nil {
		return nil, fmt.Errorf("--listen: %w", err)
	}
	if s.OperatorListen != "" {
		all.operator, err = net.Listen("tcp", s.OperatorListen)
		if err != nil {
			all.close()
			return nil, fmt.Errorf("--operator-listen: %w", err)
		}
		fmt.Printf("operator's routes at http://%s\n", all.operator.Addr())
	}
	addr := all.public.Addr().(*net.TCPAddr)
	all.url = "http://" + addr.String()
	if addr.IP.IsUnspecified() {
		host, _ := os.Hostname()
		all.url = "http://" + net.JoinHostPort("localhost", strconv.Itoa(addr.Port))
		all.advertised = "http://" + net.JoinHostPort(host, strconv.Itoa(addr.Port))
	}
	all.advertised = cmp.Or(strings.TrimSuffix(s.Advertise, "/"), all.advertised, all.url)
	return all, nil
}

// serve returns when ctx ends or a listener fails. The servers run on until close.
func (s *servers) serve(ctx context.Context, public http.Handler, ref *referee.Referee, games store.Portable, data string) error {
	keeper := operator.Keeper{
		Export:    backup.Handler(games),
		Unsettled: unsettledRoute(ref),
		Controls:  map[string]func(context.Context) error{"pause": ref.Pause, "resume": ref.Resume, "release": ref.Release},
	}
	if s.operator != nil {
		s.serveOperator(s.operator, keeper, s.token)
	}
	if withdraw, err := s.serveLocalControls(keeper, ref, data); err != nil {
		s.log.Warn().Err(err).Msg("keeper pause, resume and release cannot find this keeper by its data folder; they need --operator")
	} else {
		defer withdraw()
	}
	s.servePublic(public, ref)
	fmt.Println("listening on", s.url)
	select {
	case err := <-s.failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

func (s *servers) servePublic(handler http.Handler, ref *referee.Referee) {
	log := s.log.Sample(&zerolog.BurstSampler{Burst: 1, Period: time.Second})
	capped := listener.New(s.public, listener.Config{
		PerAddress: s.settings.maxStreams() + spareConnections, Total: listener.Room(), Proxies: s.settings.proxies(),
		Failed: func(ago time.Duration, err error) {
			log.Error().Err(err).Msg("cannot accept connections; clocks are paused")
			ref.Unreachable(ago)
		},
	})
	s.start(capped, &http.Server{Handler: handler, ConnState: capped.Track, WriteTimeout: writeTimeout})
}

// serveOperator has caps too, or whoever can read the metrics could use up the keeper's files.
func (s *servers) serveOperator(l net.Listener, keeper operator.Keeper, token string) {
	capped := listener.New(l, listener.Config{PerAddress: 16, Total: 32, Failed: func(time.Duration, error) {}})
	s.start(capped, &http.Server{Handler: operator.Routes(keeper, l.Addr(), token), ConnState: capped.Track})
}

// serveLocalControls lets keeper pause work with no settings. It serves the operator's routes on a
// loopback port, under a new token, and leaves both in the data folder.
func (s *servers) serveLocalControls(keeper operator.Keeper, ref *referee.Referee, data string) (withdraw func(), _ error) {
	local, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	remote := operator.At(local.Addr().String(), rand.Text())
	s.serveOperator(local, keeper, remote.Token)
	return operator.Announce(data, remote, fmt.Sprintf("%x", sha256.Sum256([]byte(ref.ReplicaSecret()))))
}

func (s *servers) start(l net.Listener, server *http.Server) {
	server.ErrorLog = stdlog.New(s.log, "", 0)
	server.MaxHeaderBytes, server.ReadHeaderTimeout, server.IdleTimeout = maxHeaderBytes, 15*time.Second, 2*time.Minute
	server.BaseContext = func(net.Listener) context.Context { return s.log.WithContext(context.Background()) }
	s.running = append(s.running, server)
	go func() { s.failed <- server.Serve(l) }()
}

// close gives the requests in hand a moment to finish.
func (s *servers) close() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	for _, server := range s.running {
		_ = server.Shutdown(ctx)
		_ = server.Close()
	}
	for _, l := range []net.Listener{s.public, s.operator} {
		if l != nil {
			_ = l.Close()
		}
	}
}
