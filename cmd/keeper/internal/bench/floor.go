package bench

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/cockroachdb/pebble/v2"
	"github.com/cockroachdb/pebble/v2/sstable"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-chi/chi/v5"

	"github.com/tachiai-go/keeper/internal/wire"
)

// ServeFloor serves the least that any referee must do for a step: decode it, recover one signature,
// sign one digest, make one synced append and answer. It hashes nothing and knows no game.
func ServeFloor(ctx context.Context, dir string) error {
	options := &pebble.Options{MemTableSize: 64 << 20}
	options.Levels[0].Compression = func() *sstable.CompressionProfile { return sstable.NoCompression }
	db, err := pebble.Open(dir, options)
	if err != nil {
		return err
	}
	key, err := crypto.GenerateKey()
	if err != nil {
		return err
	}
	var appended atomic.Uint64
	step := func(r *http.Request) ([]byte, error) {
		var sub wire.Submission
		if err := json.NewDecoder(r.Body).Decode(&sub); err != nil || len(sub.Signature) != 65 {
			return nil, fmt.Errorf("not a signed step (%w)", err)
		}
		sub.Signature[64] -= 27
		if _, err := crypto.Ecrecover(sub.Parent[:], sub.Signature); err != nil {
			return nil, err
		}
		attestation, err := crypto.Sign(sub.Parent[:], key)
		if err != nil {
			return nil, err
		}
		return attestation, db.Set(binary.BigEndian.AppendUint64(nil, appended.Add(1)), append(sub.Signature, attestation...), pebble.Sync)
	}

	router := chi.NewRouter()
	router.Post("/v1/games/{id}/steps", func(w http.ResponseWriter, r *http.Request) {
		attestation, err := step(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(`{"attestation":"` + hexutil.Encode(attestation) + `"}`))
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	fmt.Printf("listening on http://%s\n", listener.Addr())
	return http.Serve(listener, router)
}
