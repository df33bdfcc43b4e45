package redisstore

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func refused(t *testing.T, url string, options Options, want string) {
	t.Helper()
	var log testkit.Process
	options.Log = zerolog.New(&log)
	s, err := Open(t.Context(), url, options)
	if err == nil {
		_ = s.Close()
		t.Fatalf("%s was opened", url)
	}
	if !strings.Contains(err.Error(), want) || strings.Contains(err.Error()+log.Output(), "sesame") {
		t.Errorf("%s: want %q and no password, got: %v\n%s", url, want, err, log.Output())
	}
}

func write(t *testing.T, s *Store, game, n int) {
	t.Helper()
	if err := storetest.Write(t.Context(), s, storetest.Step(storetest.ID(game), n)); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsThatCanLoseAnEntryAreRefusedByName(t *testing.T) {
	for _, setting := range []string{"appendonly no", "appendfsync everysec", "no-appendfsync-on-rewrite yes", "maxmemory-policy allkeys-lru"} {
		r := testkit.Redis(t, setting)
		refused(t, r.URL, Options{}, strings.Fields(setting)[0]+" is")
		if n := r.Client.DBSize(t.Context()).Val(); n != 0 {
			t.Errorf("%d keys were written under %s", n, setting)
		}
	}
}

func TestHiddenSettingsNeedTheOverride(t *testing.T) {
	r := testkit.Redis(t, `rename-command CONFIG ""`)
	refused(t, r.URL, Options{}, "--redis-unchecked")
	write(t, open(t, r.URL, Options{Unchecked: true}), 1, 1)
}

func TestANewerStoreIsRefusedUntouched(t *testing.T) {
	r := testkit.Redis(t)
	r.Client.Set(t.Context(), key(global, formatKey), 3, 0)
	refused(t, r.URL, Options{Replicas: new(1)}, "format 3")
	if n := r.Client.DBSize(t.Context()).Val(); n != 1 {
		t.Errorf("%d keys", n)
	}
}

func TestPasswordsWorkAndAreNeverRepeated(t *testing.T) {
	r := testkit.Redis(t, `requirepass "sesame/#?@"`)
	write(t, open(t, "redis://:sesame%2F%23%3F%40@"+r.Addr+"/2", Options{}), 1, 1)
	refused(t, "redis://:sesame@"+r.Addr, Options{}, "WRONGPASS")
	refused(t, "redis://:sesame@"+r.Addr+"?addr="+r.Addr, Options{}, "WRONGPASS")
	refused(t, "redis://:sesame@"+r.Addr+"?master_name=m&password=sesame", Options{}, "WRONGPASS")
	refused(t, r.URL, Options{}, "NOAUTH")
	for _, url := range []string{
		"redis://:sesame/@" + r.Addr, "redis://:1/sesame@" + r.Addr, "redis://:1#sesame@" + r.Addr, "redis://:1?sesame@" + r.Addr,
		"redis://:sesame%@" + r.Addr, "sesame@" + r.Addr, r.Addr, r.URL + "?sesame=1", r.URL + "?master_name=m&db=sesame",
	} {
		refused(t, url, Options{}, "the URL is not valid")
	}
}

func TestTLSWithAPrivateAuthorityAndAClientCertificate(t *testing.T) {
	secret := testkit.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	self := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}, IsCA: true, BasicConstraintsValid: true}
	self.Subject.CommonName = "redis"
	save := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	cert := save("CERTIFICATE", testkit.Must(x509.CreateCertificate(rand.Reader, self, self, secret.Public(), secret)))
	certKey := save("PRIVATE KEY", testkit.Must(x509.MarshalPKCS8PrivateKey(secret)))
	port := testkit.FreePort(t)
	r := testkit.Redis(t, "tls-port "+port, "tls-cert-file "+cert, "tls-key-file "+certKey, "tls-ca-cert-file "+cert, "requirepass sesame")

	url := "rediss://:sesame@127.0.0.1:" + port
	write(t, open(t, url, Options{CAFile: cert, CertFile: cert, KeyFile: certKey}), 1, 1)
	refused(t, url, Options{}, "unknown authority")
	refused(t, url, Options{CAFile: cert}, "no answer")
	refused(t, r.URL, Options{CAFile: cert}, "rediss://")
}
