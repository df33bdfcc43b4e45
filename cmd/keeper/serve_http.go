package main

import (
	"cmp"
	"context"
	"fmt"
	stdlog "log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/backup"
	"github.com/tachiai-go/keeper/internal/store"
)

// servers are a keeper's listeners: the public one, and the operator's if it is set.
type servers struct {
	url, advertised  string
	public, operator net.Listener
	running          []*http.Server
	log              zerolog.Logger
}

func (s *settings) listen(log zerolog.Logger) (_ *servers, err error) {
	all := &servers{log: log}
	if all.public, err = net.Listen("tcp", s.Listen); err != nil {
		return nil, fmt.Errorf("--listen: %w", err)
	}
	if s.OperatorListen != "" {
		if all.operator, err = net.Listen("tcp", s.OperatorListen); err != nil {
			all.close()
			return nil, fmt.Errorf("--operator-listen: %w", err)
		}
		fmt.Printf("operator's routes at http://%s\n", all.operator.Addr())
	}
	addr := all.public.Addr().(*net.TCPAddr)
	all.url = "http://" + addr.String()
	if host, _ := os.Hostname(); addr.IP.IsUnspecified() {
		all.url = "http://" + net.JoinHostPort("localhost", strconv.Itoa(addr.Port))
		all.advertised = "http://" + net.JoinHostPort(host, strconv.Itoa(addr.Port))
	}
	all.advertised = cmp.Or(strings.TrimSuffix(s.Advertise, "/"), all.advertised, all.url)
	return all, nil
}

// serve returns when ctx ends or a listener fails. The servers run on until close.
func (s *servers) serve(ctx context.Context, public, operator http.Handler) error {
	failed := make(chan error, 2)
	start := func(l net.Listener, handler http.Handler, writeTimeout time.Duration) {
		server := &http.Server{
			Handler: handler, ErrorLog: stdlog.New(s.log, "", 0), MaxHeaderBytes: 64 << 10,
			ReadHeaderTimeout: 15 * time.Second, WriteTimeout: writeTimeout, IdleTimeout: 2 * time.Minute,
			BaseContext: func(net.Listener) context.Context { return s.log.WithContext(context.Background()) },
		}
		s.running = append(s.running, server)
		go func() { failed <- server.Serve(l) }()
	}
	// The write timeout outlasts the longest poll; a stream moves it with each event.
	start(s.public, public, 90*time.Second)
	if s.operator != nil {
		start(s.operator, operator, 0)
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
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

func operatorRoutes(s store.Portable) http.Handler {
	router := chi.NewRouter()
	router.Handle("/metrics", promhttp.Handler())
	router.Method(http.MethodGet, "/export", backup.Handler(s))
	router.Mount("/debug", middleware.Profiler())
	return router
}
