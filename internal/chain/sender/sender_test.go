package sender_test

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/chain/account"
	"github.com/tachiai-go/keeper/internal/chain/devchain"
	"github.com/tachiai-go/keeper/internal/chain/sender"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/memstore"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/test/chaintest"
	"github.com/tachiai-go/keeper/test/testkit"
)

var payer, stranger = chaintest.Account, chaintest.Outsider

// rig is a sender on a real EVM. It is also the sender's node, to see and spoil what is sent.
type rig struct {
	settle.Node
	t        *testing.T
	chain    *chaintest.Chain
	sender   *sender.Sender
	sent     []*types.Transaction
	onSend   func(deliver func() error) error
	outcomes []sender.Outcome
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	chain := chaintest.New(t)
	r := &rig{Node: chain.Client, t: t, chain: chain}
	r.sender = &sender.Sender{
		Node: r, ChainID: devchain.ID, Account: account.FromKey(payer), Store: memstore.New(), MaxFee: big.NewInt(100 * params.GWei),
	}
	return r
}

func (r *rig) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	if len(r.sent) == 0 || r.sent[len(r.sent)-1].Hash() != tx.Hash() {
		r.sent = append(r.sent, tx)
	}
	deliver := func() error { return r.Node.SendTransaction(ctx, tx) }
	if r.onSend != nil {
		return r.onSend(deliver)
	}
	return deliver()
}

// job settles a fresh game.
func (r *rig) job() sender.Job {
	g := fixture.NewGame(r.chain.Channel.Domain, fixture.Terms()).Play("E5", "resign").Approve(goban.White)
	return sender.Job{Call: testkit.Must(settle.Agree(g.History)), Games: []common.Hash{g.State.ID}}
}

// confirmed is two blocks behind the head.
func (r *rig) confirmed() *types.Header {
	return &types.Header{Number: new(big.Int).Sub(r.chain.Head().Number, big.NewInt(2))}
}

func (r *rig) step(jobs ...sender.Job) sender.Report {
	r.t.Helper()
	report, err := r.sender.Step(r.t.Context(), r.chain.Head(), r.confirmed(), jobs)
	if err != nil {
		r.t.Fatal(err)
	}
	r.outcomes = append(r.outcomes, report.Outcomes...)
	return report
}

func (r *rig) blocks(n int) (last sender.Report) {
	r.t.Helper()
	for range n {
		r.chain.Mine(1)
		last = r.step()
	}
	return last
}

// finish runs until the journal is empty, and returns the only outcome.
func (r *rig) finish() sender.Outcome {
	r.t.Helper()
	for i := 0; r.journal() != nil; i++ {
		r.blocks(1)
		if i > 100 {
			r.t.Fatalf("the journal never empties: %s", r.journal())
		}
	}
	if len(r.outcomes) != 1 {
		r.t.Fatalf("outcomes: %+v", r.outcomes)
	}
	return r.outcomes[0]
}

// succeeds checks that the job was done, and how many nonces the account has spent.
func (r *rig) succeeds(job sender.Job, nonces uint64) *types.Receipt {
	r.t.Helper()
	o := r.finish()
	status := testkit.Must(r.chain.Channel.Game(r.t.Context(), job.Games[0])).Status
	if spent := testkit.Must(r.NonceAt(r.t.Context(), payer.Address(), nil)); o.Err != nil || status != settle.Settled || spent != nonces {
		r.t.Fatalf("the game is %v after %d transactions: %v", status, spent, o.Err)
	}
	return o.Receipt
}

func (r *rig) journal() []byte {
	return testkit.Must(r.sender.Store.Get(r.t.Context(), sender.Register(payer.Address())))
}

// transfer sends from the account behind the sender's back.
func (r *rig) transfer(nonce uint64, to common.Address, wei *big.Int) {
	key := testkit.Must(crypto.HexToECDSA(fixture.KeyHex("account")[2:]))
	tx := types.MustSignNewTx(key, types.LatestSignerForChainID(big.NewInt(devchain.ID)), &types.DynamicFeeTx{
		Nonce: nonce, To: &to, Value: wei, Gas: 21000, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(10 * params.GWei),
	})
	if err := r.Node.SendTransaction(r.t.Context(), tx); err != nil {
		r.t.Fatal(err)
	}
}

func refusedWith(t *testing.T, o sender.Outcome, name string) {
	t.Helper()
	if revert, ok := errors.AsType[*settle.Revert](o.Err); !ok || revert.Name != name {
		t.Fatalf("want a revert with %s, got %v", name, o.Err)
	}
}

func TestAJobIsJournalledFirstSentOnceAndConfirmed(t *testing.T) {
	r := newRig(t)
	r.onSend = func(deliver func() error) error {
		if !strings.Contains(string(r.journal()), r.sent[0].Hash().Hex()) {
			t.Error("a transaction was sent before it was journalled")
		}
		return deliver()
	}
	job := r.job()
	r.step(job)
	r.step(job)
	r.blocks(2)
	if len(r.outcomes) > 0 {
		t.Fatal("the outcome came before the second confirmation")
	}
	r.succeeds(job, 1)
}

func TestAStuckTransactionIsReplacedWithTipAndCapRaised(t *testing.T) {
	r := newRig(t)
	r.onSend = func(deliver func() error) error {
		err := deliver()
		if err != nil && strings.Contains(err.Error(), "underpriced") {
			t.Errorf("the node refused a replacement: %v", err)
		}
		return err
	}
	job := r.job()
	r.chain.SetMinTip(big.NewInt(params.GWei / 400))
	r.step(job)
	if receipt := r.succeeds(job, 1); len(r.sent) < 3 || receipt.TxHash != r.sent[len(r.sent)-1].Hash() {
		t.Fatalf("%d offers were made, and the last was not the one mined", len(r.sent))
	}
}

func TestFeesStopAtTheCeiling(t *testing.T) {
	r := newRig(t)
	r.sender.MaxFee = big.NewInt(4 * params.GWei)
	r.chain.SetMinTip(big.NewInt(5 * params.GWei))
	job := r.job()
	r.step(job)
	if report := r.blocks(24); !report.Capped || report.Waiting != 1 {
		t.Fatalf("report: %+v", report)
	}
	if last := r.sent[len(r.sent)-1]; last.GasFeeCap().Cmp(r.sender.MaxFee) > 0 || len(r.sent) < 2 {
		t.Fatalf("offer %d was of %v", len(r.sent), last.GasFeeCap())
	}
	r.chain.SetMinTip(big.NewInt(1))
	r.succeeds(job, 1)
}

func TestRoutineWorkWaitsOutHighFeesAndAnAnswerDoesNot(t *testing.T) {
	r := newRig(t)
	r.sender.MaxFee = new(big.Int).Add(r.chain.Head().BaseFee, big.NewInt(params.GWei/10))
	answer := r.job()
	answer.DeadlineS = 1 << 40
	if report := r.step(r.job(), answer); !report.Capped || report.Waiting != 1 {
		t.Fatalf("report: %+v", report)
	}
	r.succeeds(answer, 1)
}

func TestADroppedTransactionIsSentAgain(t *testing.T) {
	r := newRig(t)
	job := r.job()
	r.step(job)
	r.chain.DropPool()
	if receipt := r.succeeds(job, 1); receipt.TxHash != r.sent[0].Hash() {
		t.Fatal("another transaction was mined")
	}
}

func TestAnEarlierOfferMayBeTheOneMined(t *testing.T) {
	r := newRig(t)
	job := r.job()
	r.chain.SetMinTip(big.NewInt(params.GWei))
	r.step(job)
	r.onSend = func(func() error) error { return nil } // replacements never reach the miner
	r.blocks(5)
	if len(r.sent) < 2 {
		t.Fatal("nothing was replaced")
	}
	r.chain.SetMinTip(big.NewInt(1))
	if receipt := r.succeeds(job, 1); receipt.TxHash != r.sent[0].Hash() {
		t.Fatal("the first offer was not the one mined")
	}
}

func TestATransactionMinedJustAfterTheHeadIsNotTakenForAnotherPartys(t *testing.T) {
	r := newRig(t)
	job := r.job()
	r.step(job)
	for range 4 {
		r.chain.Skip(0)
	}
	head := r.chain.Head()
	r.chain.Mine(1)
	if report := testkit.Must(r.sender.Step(t.Context(), head, r.confirmed(), []sender.Job{job})); len(report.Outcomes) > 0 {
		t.Fatalf("outcomes: %+v", report.Outcomes)
	}
	r.succeeds(job, 1)
}

func TestANonceGapIsMended(t *testing.T) {
	r := newRig(t)
	r.transfer(0, stranger.Address(), nil)
	r.chain.Mine(1)
	job := r.job()
	r.step(job)
	r.chain.Reorg(1) // nonce 0, which the journal never held, is gone
	r.chain.DropPool()
	r.succeeds(job, 2)
}

func TestALostJournalDoesNotLeaveTheAccountStuck(t *testing.T) {
	r := newRig(t)
	r.chain.SetMinTip(big.NewInt(params.GWei / 500))
	r.step(r.job())
	r.sender.Store = memstore.New()
	job := r.job()
	r.step(job)
	r.succeeds(job, 1)
}

func TestANonceTakenFromOutsideEndsTheJob(t *testing.T) {
	r := newRig(t)
	r.step(r.job())
	r.transfer(0, stranger.Address(), nil)
	if o := r.finish(); !errors.Is(o.Err, sender.ErrDisplaced) {
		t.Fatal(o.Err)
	}
}

func TestAReorgStartsTheWaitAgain(t *testing.T) {
	r := newRig(t)
	job := r.job()
	r.step(job)
	r.blocks(2)
	r.chain.Reorg(2)
	r.chain.DropPool()
	fork := r.chain.Head().Number
	r.step()
	if len(r.outcomes) > 0 {
		t.Fatal("a transaction that the reorg removed was confirmed")
	}
	if receipt := r.succeeds(job, 1); receipt.BlockNumber.Cmp(fork) <= 0 {
		t.Fatal("the receipt is from the old branch")
	}
}

func TestAnotherPartysSettlement(t *testing.T) {
	overtake := func(r *rig, job sender.Job) {
		r.chain.DropPool()
		r.chain.Send(job.Call)
	}
	t.Run("before sending costs nothing", func(t *testing.T) {
		r := newRig(t)
		job := r.job()
		overtake(r, job)
		r.step(job)
		refusedWith(t, r.finish(), "WrongStatus")
		if len(r.sent) > 0 {
			t.Fatal("a call that must fail was sent")
		}
	})
	t.Run("after sending shows in the receipt's status", func(t *testing.T) {
		r := newRig(t)
		job := r.job()
		r.step(job)
		overtake(r, job)
		o := r.finish()
		refusedWith(t, o, "WrongStatus")
		if o.Receipt.Status != types.ReceiptStatusFailed {
			t.Fatal("the transaction did not fail")
		}
	})
	t.Run("while stuck frees the nonce", func(t *testing.T) {
		r := newRig(t)
		job := r.job()
		r.step(job)
		overtake(r, job)
		r.chain.Mine(4)
		r.step()
		refusedWith(t, r.finish(), "WrongStatus")
		if len(r.sent[len(r.sent)-1].Data()) > 0 {
			t.Fatal("the needless call was sent again")
		}
	})
}

func TestACrashAroundSendingNeitherLosesNorRepeatsTheCall(t *testing.T) {
	for name, delivered := range map[string]bool{"between journal and node": false, "between sending and recording": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			job := r.job()
			r.onSend = func(deliver func() error) error {
				if delivered {
					_ = deliver()
				}
				panic("killed")
			}
			func() {
				defer func() { _ = recover() }()
				r.step(job)
			}()
			r.onSend = nil
			r.step(job)
			r.succeeds(job, 1)
		})
	}
}

// racingStore lets a rival take a step between the reading and the writing of the journal.
type racingStore struct {
	sender.Registers
	rival func()
}

func (s racingStore) Swap(ctx context.Context, name string, prev, next []byte) error {
	s.rival()
	return s.Registers.Swap(ctx, name, prev, next)
}

func TestOfTwoRacingReplicasOneSends(t *testing.T) {
	r := newRig(t)
	job, loser := r.job(), *r.sender
	loser.Store = racingStore{r.sender.Store, func() { r.step(job) }}
	if _, err := loser.Step(t.Context(), r.chain.Head(), r.confirmed(), []sender.Job{r.job()}); !errors.Is(err, store.ErrConflict) || len(r.sent) != 1 {
		t.Fatalf("%d transactions were sent: %v", len(r.sent), err)
	}
	r.succeeds(job, 1)
}

func TestAnswersGoAheadOfRoutineWork(t *testing.T) {
	r := newRig(t)
	var jobs []sender.Job
	for range 20 {
		jobs = append(jobs, r.job())
	}
	jobs[18].DeadlineS, jobs[19].DeadlineS = 2000, 1000
	report := r.step(jobs...)
	if string(r.sent[0].Data()) != string(jobs[19].Call.Data) || string(r.sent[1].Data()) != string(jobs[18].Call.Data) {
		t.Fatal("the nearest deadline did not get the first nonce")
	}
	late := r.job()
	late.DeadlineS = 3000
	if after := r.step(append(jobs, late)...); report.Waiting == len(jobs) || after.Waiting != report.Waiting+1 {
		t.Fatalf("%d were waiting, and then %d", report.Waiting, after.Waiting)
	}
}

func TestAJobLeavesWhatItMustKeep(t *testing.T) {
	r := newRig(t)
	poor := attest.NewKey()
	r.transfer(0, poor.Address(), big.NewInt(params.Ether/1000))
	r.chain.Mine(1)
	r.sender.Account = account.FromKey(poor)
	routine, answer := r.job(), r.job()
	answer.DeadlineS = 1 << 40
	routine.Keep = big.NewInt(params.Ether / 1000)
	if report := r.step(routine, answer); len(report.Unaffordable) != 1 || report.Waiting != 1 {
		t.Fatalf("report: %+v", report)
	}
	r.blocks(3)
	if len(r.outcomes) != 1 || r.outcomes[0].Err != nil || r.outcomes[0].Games[0] != answer.Games[0] {
		t.Fatalf("outcomes: %+v", r.outcomes)
	}
}

func TestACallThatTheNodeTurnsAwayDoesNotBlockTheAccount(t *testing.T) {
	r := newRig(t)
	huge, costly, next := r.job(), r.job(), r.job()
	huge.Call.Data = append(huge.Call.Data, make([]byte, 140_000)...)
	r.onSend = func(deliver func() error) error {
		if string(r.sent[len(r.sent)-1].Data()) == string(costly.Call.Data) {
			return refusal("tx fee exceeds the configured cap")
		}
		return deliver()
	}
	for _, jobs := range [][]sender.Job{{huge, costly, next}, nil, nil, nil, nil} {
		report, _ := r.sender.Step(t.Context(), r.chain.Head(), r.confirmed(), jobs)
		r.outcomes = append(r.outcomes, report.Outcomes...)
		r.chain.Mine(1)
	}
	if len(r.outcomes) != 2 || !errors.Is(r.outcomes[0].Err, sender.ErrUnsendable) || !errors.Is(r.outcomes[1].Err, sender.ErrUnsendable) {
		t.Fatalf("outcomes: %+v", r.outcomes)
	}
	r.outcomes = nil
	r.succeeds(next, 2)
}

// refusal is an error of JSON-RPC.
type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) ErrorCode() int  { return -32000 }
