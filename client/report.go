package client

import (
	"context"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/peerclock"
)

// PutReport hands the keeper a report of a game with peer clocks. It returns the verdict on that
// report together with any that the keeper had, computed here from the signed records.
func (k *Keeper) PutReport(ctx context.Context, report peerclock.Report) (peerclock.Verdict, error) {
	return k.verdict(ctx, http.MethodPut, report.Domain.GameID(report.Terms), report, report)
}

// Verdict returns the verdict on a game with peer clocks, computed here from the records that the keeper holds.
func (k *Keeper) Verdict(ctx context.Context, game common.Hash) (peerclock.Verdict, error) {
	return k.verdict(ctx, http.MethodGet, game, nil)
}

func (k *Keeper) verdict(ctx context.Context, method string, game common.Hash, body any, own ...peerclock.Report) (peerclock.Verdict, error) {
	var held peerclock.Report
	if err := k.call(ctx, request{method: method, path: gamePath(game, "/report"), body: body}, &held); err != nil {
		return peerclock.Verdict{}, err
	}
	v, _, err := peerclock.Judge(held, own...)
	if err == nil && v.Game != game {
		err = fmt.Errorf("the report is of game %v", v.Game)
	}
	if err != nil {
		return peerclock.Verdict{}, untrue(err)
	}
	return v, nil
}
