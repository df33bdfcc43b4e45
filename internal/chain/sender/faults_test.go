package sender_test

import (
	"context"
	"errors"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/params/forks"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/chain/node"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func (r *rig) answer() sender.Job {
	job := r.job()
	job.DeadlineS = 1 << 40
	return job
}

type coded struct {
	code    int
	message string
}

func (c coded) Error() string  { return c.message }
func (c coded) ErrorCode() int { return c.code }

func TestNoPassingRefusalCancelsAnAnswerOrRaisesItsFee(t *testing.T) {
	r := newRig(t)
	answer, routine := r.answer(), r.job()
	refusals := []error{coded{-32005, "limit exceeded"}, coded{-32007, "15/second"}, coded{-32603, "internal error"}, rpc.HTTPError{StatusCode: 429}}
	for _, refusal := range slices.Concat(refusals, refusals) {
		r.onSend = func(func() error) error { return refusal }
		report, err := r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), []sender.Job{answer, routine})
		if err == nil || slices.ContainsFunc(report.Outcomes, func(o sender.Outcome) bool { return o.Urgent }) {
			t.Fatalf("after %v: %v, %+v", refusal, err, report.Outcomes)
		}
		r.chain.Mine(1)
	}
	r.onSend = nil
	_ = r.Node.SendTransaction(t.Context(), r.sent[0])
	r.blocks(4)
	if o := r.outcomes[0]; o.Err != nil || o.Games[0] != answer.Games[0] {
		t.Fatalf("the first outcome is %+v", o)
	}
	if slices.ContainsFunc(r.sent, func(tx *types.Transaction) bool { return tx.Nonce() == 0 && tx.Hash() != r.sent[0].Hash() }) {
		t.Fatal("the answer was replaced")
	}
}

// sparing is a provider that gives no advice on fees or gas, and no account state but the latest.
type sparing struct{ settle.Node }

const notOffered = refusal("not available on this plan")

func (sparing) SuggestGasTipCap(context.Context) (*big.Int, error)            { return nil, notOffered }
func (sparing) SuggestGasPrice(context.Context) (*big.Int, error)             { return nil, notOffered }
func (sparing) EstimateGas(context.Context, ethereum.CallMsg) (uint64, error) { return 0, notOffered }

func (s sparing) NonceAt(ctx context.Context, a common.Address, block *big.Int) (uint64, error) {
	if block != nil {
		return 0, notOffered
	}
	return s.Node.NonceAt(ctx, a, nil)
}

func TestAnAnswerGoesOutThroughASparingProvider(t *testing.T) {
	r := newRig(t)
	r.sender.Node = sparing{r}
	job := r.answer()
	r.step(job)
	r.succeeds(job, 1)
}

func TestALiftedCeilingOutbidsASpikeAndClearsTheWay(t *testing.T) {
	r := newRig(t)
	r.onSend = func(func() error) error { return nil }
	r.step(r.job(), r.answer())
	r.chain.Mine(1)

	spike := types.CopyHeader(r.chain.Head())
	spike.BaseFee = big.NewInt(300 * params.GWei)
	rated := r.answer()
	rated.First, rated.MaxFee = true, sender.NoCeiling()
	r.sent = nil
	r.onSend = func(deliver func() error) error {
		if r.sent[len(r.sent)-1].GasFeeCap().Cmp(spike.BaseFee) < 0 {
			return nil // no block of the spike would take it
		}
		return deliver()
	}
	report := testkit.Must(r.sender.Step(t.Context(), spike, r.confirmed(), []sender.Job{rated}))
	if len(report.Outcomes) != 2 || !errors.Is(report.Outcomes[0].Err, sender.ErrDisplaced) {
		t.Fatalf("outcomes: %+v", report.Outcomes)
	}
	r.chain.Mine(1)
	if status := testkit.Must(r.chain.Channel.Game(t.Context(), rated.Games[0])).Status; status != settle.Settled {
		t.Fatalf("a block later the game is %v", status)
	}
	r.succeeds(rated, 3)
}

func TestBehindAPoolThatPassesNothingOnTheTipStopsAndTheCallIsNamed(t *testing.T) {
	r := newRig(t)
	r.onSend = func(func() error) error { return nil }
	job := r.answer()
	job.First, job.MaxFee = true, sender.NoCeiling()
	r.step(job)
	if report := r.blocks(4); len(report.Unmined) > 0 {
		t.Fatalf("named too soon: %v", report.Unmined)
	}
	if report := r.blocks(110); !slices.Equal(report.Unmined, []string{"agree"}) || report.Capped {
		t.Fatalf("report: %+v", report)
	}
	highest := r.sent[len(r.sent)-1].GasTipCap()
	if highest.Cmp(big.NewInt(params.GWei)) < 0 || highest.Cmp(big.NewInt(2*params.GWei)) > 0 {
		t.Fatalf("the tip ended at %v", highest)
	}
}

// dear is a node that advises a tip of 30 gwei.
type dear struct{ settle.Node }

func (dear) SuggestGasTipCap(context.Context) (*big.Int, error) {
	return big.NewInt(30 * params.GWei), nil
}

func TestTheTipFollowsADearMarket(t *testing.T) {
	r := newRig(t)
	r.sender.Node = dear{r}
	r.chain.SetMinTip(big.NewInt(80 * params.GWei))
	job := r.answer()
	job.MaxFee = sender.NoCeiling()
	r.step(job)
	r.succeeds(job, 1)
}

func TestARefusalThatMayPassDoesNotMakeACallUnsendable(t *testing.T) {
	r := newRig(t)
	job := r.job()
	for _, refused := range []error{coded{-32603, "internal error"}, rpc.HTTPError{StatusCode: http.StatusForbidden}, refusal("txpool is full")} {
		r.onSend = func(func() error) error { return refused }
		var outcomes []sender.Outcome
		for range 5 {
			report, _ := r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), []sender.Job{job})
			outcomes = append(outcomes, report.Outcomes...)
			r.chain.Mine(1)
		}
		if len(outcomes) != 1 || !errors.Is(outcomes[0].Err, sender.ErrTurnedAway) || errors.Is(outcomes[0].Err, sender.ErrUnsendable) {
			t.Fatalf("after %v: %+v", refused, outcomes)
		}
	}
	r.onSend = nil
	r.step(job)
	r.succeeds(job, 1)
}

func TestARefusedCallGivesUpItsNonceWhateverTheWords(t *testing.T) {
	const feeCap, likeThrottling = refusal("Transaction fee cap exceeded"), refusal("gas limit exceeded")
	for name, c := range map[string]struct {
		refusal                          refusal
		first, firstBehind, late, noGaps bool
	}{
		"to a First job":                        {refusal: feeCap, firstBehind: true, noGaps: true},
		"to a First job, if it seems throttled": {refusal: likeThrottling, firstBehind: true},
		"to a call that the node takes":         {refusal: feeCap, first: true, firstBehind: true},
		"once its deadline has passed":          {refusal: feeCap, first: true, late: true, noGaps: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			refused, behind := r.answer(), r.answer()
			refused.First, behind.First = c.first, c.firstBehind
			if c.late {
				refused.DeadlineS = int64(r.chain.Head().Time) + 1
			}
			r.onSend = func(deliver func() error) error {
				tx := r.sent[len(r.sent)-1]
				if string(tx.Data()) == string(refused.Call.Data) {
					return c.refusal
				}
				if c.noGaps && tx.Nonce() > testkit.Must(r.chain.Client.PendingNonceAt(t.Context(), payer.Address())) {
					return refusal("nonce too high")
				}
				return deliver()
			}
			for _, jobs := range [][]sender.Job{{refused}, {behind}, nil, nil, nil} {
				report, _ := r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), jobs)
				r.outcomes = append(r.outcomes, report.Outcomes...)
				r.chain.Mine(1)
			}
			if len(r.outcomes) == 0 || !errors.Is(r.outcomes[0].Err, sender.ErrTurnedAway) {
				t.Fatalf("outcomes: %+v", r.outcomes)
			}
			r.outcomes = r.outcomes[1:]
			r.succeeds(behind, 2)
		})
	}
}

func TestANonceThatWasRefusedForItsFeeIsSpentAtALowerOne(t *testing.T) {
	r := newRig(t)
	r.onSend = func(deliver func() error) error {
		if r.sent[len(r.sent)-1].GasFeeCap().Cmp(big.NewInt(50*params.GWei)) > 0 {
			return refusal("Transaction fee cap exceeded")
		}
		return deliver()
	}
	spike, behind := types.CopyHeader(r.chain.Head()), r.answer()
	spike.BaseFee = big.NewInt(30 * params.GWei)
	_, _ = r.sender.Step(t.Context(), spike, r.confirmed(), []sender.Job{r.answer()})
	for _, jobs := range [][]sender.Job{{behind}, nil, nil, nil, nil} {
		r.chain.Mine(1)
		_, _ = r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), jobs)
	}
	r.succeeds(behind, 2)
}

func TestANodeThatRefusesEveryTransactionCancelsNoFirstJob(t *testing.T) {
	r := newRig(t)
	jobs := []sender.Job{r.answer(), r.answer()}
	jobs[0].First, jobs[1].First = true, true
	r.onSend = func(func() error) error { return refusal("internal error") }
	for range 6 {
		report, _ := r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), jobs)
		if len(report.Outcomes) > 0 || report.Waiting != 2 {
			t.Fatalf("report: %+v", report)
		}
		r.chain.Mine(1)
	}
}

func TestRoutineWorkThatIsNotMinedIsNamedUnlessItWaitsForLowerFees(t *testing.T) {
	r := newRig(t)
	r.onSend = func(func() error) error { return refusal("transaction underpriced") }
	r.step(r.job())
	for range 30 {
		r.chain.Mine(1)
		spike := types.CopyHeader(r.chain.Head())
		spike.BaseFee = big.NewInt(300 * params.GWei)
		if report := testkit.Must(r.sender.Step(t.Context(), spike, r.confirmed(), nil)); len(report.Unmined) > 0 {
			t.Fatalf("named while the fees were high: %v", report.Unmined)
		}
	}
	r.sender.MaxFee = sender.NoCeiling()
	if report := r.blocks(10); len(report.Unmined) > 0 {
		t.Fatalf("named too soon: %v", report.Unmined)
	}
	if report := r.blocks(20); !slices.Equal(report.Unmined, []string{"agree"}) {
		t.Fatalf("report: %+v", report)
	}
}

func TestFirstJobsFindRoomBehindAnyNumberOfOthers(t *testing.T) {
	r := newRig(t)
	var jobs []sender.Job
	for range 26 {
		jobs = append(jobs, r.answer())
	}
	before, rated := r.step(jobs...), r.answer()
	rated.First = true
	if after := r.step(append(jobs, rated)...); before.Waiting == len(jobs) || after.Waiting != before.Waiting+1 {
		t.Fatalf("%d were waiting, and then %d", before.Waiting, after.Waiting)
	}
}

func TestPayMayVetoAnOffer(t *testing.T) {
	r := newRig(t)
	job := r.answer()
	job.Pay = func(extra *big.Int) bool { return extra.Sign() == 0 }
	if report := r.step(job); len(r.sent) > 0 || len(report.Unaffordable) != 1 {
		t.Fatalf("report: %+v", report)
	}
}

// hanging never answers for an estimate or a receipt.
type hanging struct{ settle.Node }

func (hanging) EstimateGas(ctx context.Context, _ ethereum.CallMsg) (uint64, error) {
	<-ctx.Done()
	return 0, ctx.Err()
}

func (hanging) TransactionReceipt(ctx context.Context, _ common.Hash) (*types.Receipt, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestAnAnswerIsSignedAndSentThoughHangingMethodsUseUpTheStep(t *testing.T) {
	r := newRig(t)
	r.sender.Node = hanging{r}
	r.sender.Account = testkit.Must(account.FromRemote(t.Context(), chaintest.Signer(t), payer.Address()))
	// While the second is sent, the first's receipt is wanted.
	for range 2 {
		job := r.answer()
		testkit.Eventually(t, "the answer to be sent", func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
			defer cancel()
			_, _ = r.sender.Step(ctx, r.chain.Head(), r.confirmed(), []sender.Job{job})
			return r.chain.Pending() > 0
		})
		r.chain.Mine(1)
		if status := testkit.Must(r.chain.Channel.Game(t.Context(), job.Games[0])).Status; status != settle.Settled {
			t.Fatalf("the game is %v", status)
		}
	}
}

func TestAJournalOfTheFirstReleaseIsCarriedOn(t *testing.T) {
	r := newRig(t)
	job := r.job()
	r.onSend = func(func() error) error { return nil }
	r.step(job)
	tx := r.sent[0]
	released := `{"version":1,"slots":[{"name":"agree","games":["` + job.Games[0].Hex() + `"],"deadlineS":99,"tx":` +
		string(testkit.Must(tx.MarshalJSON())) + `,"block":2,"hashes":["` + tx.Hash().Hex() + `"]}]}`
	if err := r.sender.Store.Swap(t.Context(), sender.Register(payer.Address()), r.journal(), []byte(released)); err != nil {
		t.Fatal(err)
	}
	r.onSend = nil
	r.succeeds(job, 1)
}

func TestDeploymentAndSettlementFitEveryFork(t *testing.T) {
	// The forks between Osaka and Amsterdam change only the number of blobs.
	for _, fork := range []forks.Fork{forks.Cancun, forks.Prague, forks.Osaka, forks.Amsterdam, forks.Bogota} {
		t.Run(fork.String(), func(t *testing.T) {
			t.Parallel()
			chain := testkit.Must(devchain.NewAt(fork, payer.Address()))
			defer chain.Close()
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if chain.Pending() > 0 {
					chain.Mine(1)
				}
				chain.Handler().ServeHTTP(w, r)
			}))
			defer server.Close()
			nodes := testkit.Must(node.New(server.URL, node.Config{}))
			session := sender.Session{Nodes: nodes, ChainID: devchain.ID, Account: account.FromKey(payer), Progress: io.Discard}

			deployed := testkit.Must(session.Send(t.Context(), settle.Deployment(payer.Address(), 5), 0))
			t.Logf("deploying takes %d gas", deployed.GasUsed)
			channel := testkit.Must(settle.New(t.Context(), nodes, transcript.NewDomain(devchain.ID, deployed.ContractAddress)))
			g := fixture.NewGame(channel.Domain, fixture.Terms()).Play("E5", "C3", "flag")
			testkit.Must(session.Send(t.Context(), testkit.Must(settle.Submit(g.History, nil)), 0))
			if status := testkit.Must(channel.Game(t.Context(), g.State.ID)).Status; status != settle.Dispute {
				t.Fatalf("the game is %v", status)
			}
		})
	}
}
