package redisstore

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"

	"github.com/tachiai-go/keeper/internal/userfile"
)

// The parsers' own errors quote the URL or parts of it, and so might quote a password.
var errURL = errors.New("the URL is not valid: write redis://[USER:PASSWORD@]HOST:PORT[/DB], or rediss:// for TLS; " +
	"add ?master_name=NAME for Sentinel, and addr=HOST:PORT for each further Sentinel or Cluster node; " +
	"percent-encode the punctuation in a password")

// servers hides which of the three kinds of Redis a URL names.
type servers struct {
	client redis.UniversalClient
	// Either single or cluster is client. Under Sentinel, single follows the master.
	single   *redis.Client
	cluster  *redis.ClusterClient
	failover *redis.FailoverOptions
	// sentinels has a client for each address in failover.
	sentinels []*redis.SentinelClient
}

// connect turns go-redis's repeats off. The scripts would bear them, but a repeat could report as
// fenced a write whose first try had landed, and the contract says that a fenced write never happened.
func connect(ctx context.Context, address string, options Options) (*servers, error) {
	u, err := url.Parse(address)
	if err != nil || u.Fragment != "" || u.User == nil && strings.Contains(address, "@") && !u.Query().Has("master_name") {
		return nil, errURL
	}
	switch query := u.Query(); {
	case query.Has("master_name"):
		return connectSentinel(address, options)
	case query.Has("addr"):
		return connectCluster(address, options)
	}
	o, err := redis.ParseURL(address)
	if err != nil {
		return nil, errURL
	}
	if err := options.secure(o.TLSConfig); err != nil {
		return nil, err
	}
	o.MaxRetries, o.DialerRetries, o.ContextTimeoutEnabled, o.Protocol = -1, 1, true, 2
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	c := redis.NewClient(o)
	if err := c.Ping(ctx).Err(); err != nil {
		_ = c.Close()
		return nil, fmt.Errorf("no answer from %s; check the address, the password and whether it takes TLS: %w", o.Addr, err)
	}
	switch info := c.Info(ctx).Val(); {
	case strings.Contains(info, "cluster_enabled:1"):
		_ = c.Close()
		return connectCluster(address, options)
	case strings.Contains(info, "_mode:sentinel"):
		_ = c.Close()
		return nil, fmt.Errorf("%s is a Sentinel: add ?master_name=NAME to the URL", o.Addr)
	}
	return &servers{client: c, single: c}, nil
}

func connectSentinel(address string, options Options) (*servers, error) {
	o, err := redis.ParseFailoverURL(address)
	if err != nil || o.ReplicaOnly || o.RouteByLatency || o.RouteRandomly {
		return nil, errURL
	}
	if err := options.secure(o.TLSConfig); err != nil {
		return nil, err
	}
	o.MaxRetries, o.DialerRetries, o.ContextTimeoutEnabled, o.Protocol = -1, 1, true, 2
	s := &servers{failover: o}
	for _, addr := range o.SentinelAddrs {
		s.sentinels = append(s.sentinels, redis.NewSentinelClient(s.direct(addr, o.SentinelUsername, o.SentinelPassword)))
	}
	s.single = redis.NewFailoverClient(o)
	s.client = s.single
	return s, nil
}

// direct returns the options for one server of a Sentinel group.
func (s *servers) direct(addr, user, password string) *redis.Options {
	return &redis.Options{
		Addr: addr, Username: user, Password: password, TLSConfig: s.failover.TLSConfig,
		MaxRetries: -1, DialerRetries: 1, ContextTimeoutEnabled: true, Protocol: 2,
	}
}

func connectCluster(address string, options Options) (*servers, error) {
	o, err := redis.ParseClusterURL(address)
	if err != nil {
		return nil, errURL
	}
	if err := options.secure(o.TLSConfig); err != nil {
		return nil, err
	}
	o.MaxRetries, o.DialerRetries, o.ContextTimeoutEnabled, o.Protocol = -1, 1, true, 2
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	c := redis.NewClusterClient(o)
	return &servers{client: c, cluster: c}, nil
}

// maxPEM is far above a system's whole bundle of certificates.
const maxPEM = 8 << 20

// secure adds the options' certificates to a URL's TLS settings.
func (o Options) secure(config *tls.Config) error {
	if config == nil && o.CAFile+o.CertFile+o.KeyFile != "" {
		return errors.New("certificates are given, but the URL has no TLS: begin it with rediss://")
	}
	if o.CAFile != "" {
		pem, err := userfile.Read(o.CAFile, maxPEM)
		if err != nil {
			return err
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(pem) {
			return fmt.Errorf("%s has no certificate in PEM form", o.CAFile)
		}
	}
	if o.CertFile+o.KeyFile != "" {
		cert, certErr := userfile.Read(o.CertFile, maxPEM)
		key, keyErr := userfile.Read(o.KeyFile, maxPEM)
		pair, err := tls.X509KeyPair(cert, key)
		if err := cmp.Or(certErr, keyErr, err); err != nil {
			return fmt.Errorf("--redis-cert and --redis-cert-key: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return nil
}

// master returns the server that holds a slot. A pipeline must stay on one connection to it, for WAIT.
func (s *servers) master(ctx context.Context, slot int) (*redis.Client, error) {
	if s.cluster != nil {
		return s.cluster.MasterForKey(ctx, key(slot, ""))
	}
	return s.single, nil
}

// doubt is told of every failure, after which a Cluster's slots may have moved.
func (s *servers) doubt(ctx context.Context) {
	if s.cluster != nil {
		s.cluster.ReloadState(ctx)
	}
}

// replica is one that Sentinel or the Cluster knows of.
type replica struct {
	addr string
	down bool
}

// replicas lists those that a failover of a master would choose from. One server alone has none.
func (s *servers) replicas(ctx context.Context, master *redis.Client) (all []replica, err error) {
	if s.cluster != nil {
		id, err := master.ClusterMyID(ctx).Result()
		if err != nil {
			return nil, err
		}
		lines, err := master.Do(ctx, "cluster", "replicas", id).StringSlice()
		for _, line := range lines {
			if fields := strings.Fields(line); len(fields) > 2 {
				addr, _, _ := strings.Cut(fields[1], "@")
				all = append(all, replica{addr, hasFlag(fields[2], "fail")})
			}
		}
		return all, err
	}
	for _, sentinel := range s.sentinels {
		ctx, cancel := context.WithTimeout(ctx, patience/3)
		var list []map[string]string
		list, err = sentinel.Replicas(ctx, s.failover.MasterName).Result()
		cancel()
		if err != nil {
			continue
		}
		for _, r := range list {
			all = append(all, replica{net.JoinHostPort(r["ip"], r["port"]), hasFlag(r["flags"], "s_down")})
		}
		break
	}
	return all, err
}

func hasFlag(flags, flag string) bool { return strings.Contains(","+flags+",", ","+flag+",") }

// eachReplica calls visit on each replica that could be promoted and can be reached.
func (s *servers) eachReplica(ctx context.Context, visit func(context.Context, *redis.Client) error) error {
	ifReached := func(ctx context.Context, c *redis.Client) error {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if err := visit(ctx, c); errors.As(err, new(unsafeError)) {
			return err
		}
		return nil
	}
	if s.cluster != nil {
		return s.cluster.ForEachSlave(ctx, ifReached)
	}
	replicas, err := s.replicas(ctx, s.single)
	for _, r := range replicas {
		if err == nil && !r.down {
			c := redis.NewClient(s.direct(r.addr, s.failover.Username, s.failover.Password))
			err = errors.Join(ifReached(ctx, c), c.Close())
		}
	}
	return err
}

func (s *servers) close() error {
	for _, sentinel := range s.sentinels {
		_ = sentinel.Close()
	}
	return s.client.Close()
}
