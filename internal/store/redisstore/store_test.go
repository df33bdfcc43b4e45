package redisstore

import (
	"context"
	"testing"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func open(t testing.TB, url string, options Options) *Store {
	t.Helper()
	s, err := Open(context.Background(), url, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func contract(t *testing.T, url string, masters ...*testkit.RedisServer) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		for _, m := range masters {
			testkit.Must(m.Client.FlushAll(t.Context()).Result())
			testkit.Must(m.Client.ScriptFlush(t.Context()).Result())
		}
		return func() store.Store { return open(t, url, Options{}) }
	})
}

func TestContractOnOneServer(t *testing.T) {
	t.Parallel()
	r := testkit.Redis(t)
	contract(t, r.URL, r)
}

func TestContractUnderSentinel(t *testing.T) {
	t.Parallel()
	g := testkit.RedisSentinel(t)
	contract(t, g.URL, g.Master(t))
}

func TestContractOnACluster(t *testing.T) {
	t.Parallel()
	g := testkit.RedisCluster(t, true)
	contract(t, g.Servers[0].URL, g.Servers[:3]...)
	for _, master := range g.Servers[:3] {
		if n := master.Client.DBSize(t.Context()).Val(); n == 0 {
			t.Errorf("the master at %s holds no shard", master.Addr)
		}
	}
}

func BenchmarkAppend(b *testing.B) {
	s := open(b, testkit.Redis(b).URL, Options{})
	b.Run("1 writer", func(b *testing.B) { storetest.Appends(b, s, 1) })
	b.Run("64 writers", func(b *testing.B) { storetest.Appends(b, s, 64) })
}
