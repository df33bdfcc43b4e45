package testkit

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
)

// FreePort returns a loopback port for a program that cannot pick its own, or must get it again
// after a restart. It is below the ephemeral range, so no outgoing connection takes it meanwhile.
func FreePort(t testing.TB) string {
	t.Helper()
	for range 100 {
		port := strconv.Itoa(10000 + rand.IntN(22000))
		if l, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			_ = l.Close()
			return port
		}
	}
	t.Fatal("found no free port")
	return ""
}

// RedisServer is a real redis-server with its own folder. It can be killed, paused and restarted.
type RedisServer struct {
	*Process
	// URL is what --redis takes to reach this server alone.
	URL, Addr, Dir string
	// Client is for the test's own commands.
	Client *redis.Client
	args   []string
}

// Redis starts a server that is set as a keeper needs. Each of settings is a further line of its
// configuration, such as "appendfsync no".
func Redis(t testing.TB, settings ...string) *RedisServer {
	t.Helper()
	durable := []string{"appendonly yes", "appendfsync always", `save ""`, "repl-diskless-sync-delay 0"}
	return startRedis(t, append(durable, settings...))
}

func startRedis(t testing.TB, settings []string, flags ...string) *RedisServer {
	t.Helper()
	port := FreePort(t)
	r := &RedisServer{URL: "redis://127.0.0.1:" + port, Addr: "127.0.0.1:" + port, Dir: t.TempDir()}
	file := filepath.Join(r.Dir, "redis.conf")
	text := fmt.Sprintf("%s\nbind 127.0.0.1\nport %s\ndir %q\n", strings.Join(settings, "\n"), port, r.Dir)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	r.args, r.Client = append([]string{file}, flags...), redis.NewClient(&redis.Options{Addr: r.Addr})
	t.Cleanup(func() { _ = r.Client.Close() })
	r.Restart(t)
	return r
}

// Restart kills the server if it runs, and starts it on the same port and files.
func (r *RedisServer) Restart(t testing.TB) {
	t.Helper()
	if r.Process != nil {
		r.Kill()
	}
	r.Process = Start(t, nil, Tool(t, "redis-server", "redis-server"), r.args...)
	r.Await(t, `Ready to accept connections|Sentinel ID is`)
}

func (r *RedisServer) says(text string, command ...any) bool {
	return strings.Contains(fmt.Sprint(r.Client.Do(context.Background(), command...).Val()), text)
}

// RedisGroup is several servers that act as one.
type RedisGroup struct {
	// URL is what --redis takes.
	URL                string
	Servers, Sentinels []*RedisServer
}

// RedisSentinel starts a master, two replicas and three Sentinels, which fail over once the master
// has been silent for two seconds.
func RedisSentinel(t testing.TB) *RedisGroup {
	t.Helper()
	g := &RedisGroup{Servers: []*RedisServer{Redis(t)}}
	master := strings.Replace(g.Servers[0].Addr, ":", " ", 1)
	g.Servers = append(g.Servers, Redis(t, "replicaof "+master), Redis(t, "replicaof "+master))
	Eventually(t, "the replicas to sync", func() bool {
		return strings.Count(g.Servers[0].Client.Info(context.Background(), "replication").Val(), "state=online") == 2
	})
	for range 3 {
		g.Sentinels = append(g.Sentinels, startRedis(t, []string{
			"sentinel monitor keeper " + master + " 2", "sentinel down-after-milliseconds keeper 2000", "sentinel failover-timeout keeper 5000",
		}, "--sentinel"))
	}
	for _, s := range g.Sentinels {
		s.Await(t, `(?s)(\+slave .*){2}`)
		s.Await(t, `(?s)(\+sentinel .*){2}`)
	}
	g.URL = fmt.Sprintf("%s?master_name=keeper&addr=%s&addr=%s", g.Sentinels[0].URL, g.Sentinels[1].Addr, g.Sentinels[2].Addr)
	return g
}

// Master returns the server that the first Sentinel names.
func (g *RedisGroup) Master(t testing.TB) (master *RedisServer) {
	t.Helper()
	Eventually(t, "a Sentinel to name the master", func() bool {
		addr, _ := g.Sentinels[0].Client.Do(context.Background(), "sentinel", "get-master-addr-by-name", "keeper").StringSlice()
		for _, s := range g.Servers {
			if s.Addr == strings.Join(addr, ":") {
				master = s
			}
		}
		return master != nil
	})
	return master
}

// RedisCluster starts a Cluster. Its first three servers are masters; if replicated, three more follow them.
func RedisCluster(t testing.TB, replicated bool) *RedisGroup {
	t.Helper()
	g := &RedisGroup{}
	do := func(s *RedisServer, command ...any) {
		if err := s.Client.Do(context.Background(), command...).Err(); err != nil {
			t.Fatal(err)
		}
	}
	const masters, slots = 3, 16384
	for i := 0; i < masters || replicated && i < 2*masters; i++ {
		bus := FreePort(t)
		s := Redis(t, "cluster-enabled yes", "cluster-node-timeout 3000", "cluster-port "+bus)
		if i < masters {
			do(s, "cluster", "addslotsrange", i*slots/masters, (i+1)*slots/masters-1)
		}
		do(s, "cluster", "set-config-epoch", i+1)
		for _, other := range g.Servers {
			do(other, "cluster", "meet", "127.0.0.1", strings.TrimPrefix(s.Addr, "127.0.0.1:"), bus)
		}
		g.Servers = append(g.Servers, s)
	}
	for i, s := range g.Servers {
		Eventually(t, "the Cluster to form", func() bool { return s.says("cluster_state:ok", "cluster", "info") })
		if i < masters {
			continue
		}
		master := g.Servers[i-masters]
		id := master.Client.ClusterMyID(context.Background()).Val()
		do(s, "cluster", "replicate", id)
		Eventually(t, "a replica to sync", func() bool { return master.says("state=online", "info", "replication") })
		for _, other := range g.Servers {
			Eventually(t, "a replica to be known", func() bool { return other.says("slave "+id, "cluster", "nodes") })
		}
	}
	g.URL = fmt.Sprintf("%s?addr=%s&addr=%s", g.Servers[0].URL, g.Servers[1].Addr, g.Servers[2].Addr)
	return g
}
