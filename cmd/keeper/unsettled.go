package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"text/tabwriter"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/chain"
	"github.com/tachiai-go/keeper/referee"
)

type unsettledCmd struct {
	Referee common.Address `arg:"" optional:"" placeholder:"ADDRESS" help:"The referee key's address. By default, all of this keeper's keys."`
	JSON    bool           `name:"json" env:"-" help:"Print JSON."`
	controlFlags
}

func (unsettledCmd) Help() string {
	return `Run it before dropping a key from --retiring-key-files. Until a game is settled, its referee's key may be needed to acknowledge a dispute or to reopen it. It asks a running keeper.

Examples:

	keeper unsettled
	keeper unsettled 0x1234…abcd --operator http://127.0.0.1:9090 --json`
}

func (c unsettledCmd) Run(ctx context.Context) error {
	keeper, err := c.find()
	if err != nil {
		return err
	}
	body, err := keeper.Unsettled(ctx, c.Referee)
	if err != nil {
		return err
	}
	defer body.Close()
	var games []chain.UnsettledGame
	if err := json.NewDecoder(body).Decode(&games); err != nil {
		return fmt.Errorf("reading the keeper's answer: %w", err)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(games)
	}
	if len(games) == 0 {
		fmt.Println("No game is unsettled.")
		return nil
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "GAME\tREFEREE\tRESULT\tON CHAIN\tRATED\tLEFT BECAUSE")
	for _, g := range games {
		fmt.Fprintf(table, "%v\t%v\t%s\t%s\t%v\t%s\n", g.ID, g.Referee, cmp.Or(g.Result, "unfinished"), g.Settlement, g.Rated, g.Why)
	}
	return table.Flush()
}

// unsettledRoute serves the list that keeper unsettled prints.
func unsettledRoute(ref *referee.Referee) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var key common.Address
		if text := r.URL.Query().Get("referee"); text != "" && key.UnmarshalText([]byte(text)) != nil {
			http.Error(w, "referee must be an address: 0x and 40 hex digits", http.StatusBadRequest)
			return
		}
		games, err := chain.Unsettled(r.Context(), ref, key)
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(games) // fails only if the caller has gone
	}
}
