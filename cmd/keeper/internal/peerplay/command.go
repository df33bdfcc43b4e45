package peerplay

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/play"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/peerclock"
	"github.com/tachiai-go/keeper/transcript"
)

// Flags are those of keeper play for a game with no referee.
type Flags struct {
	Host    string         `xor:"way" placeholder:"ADDR" group:"With peer clocks" help:"Listens for an opponent, such as on :7234, and plays a casual game with no referee. With --url, the game is reported to that keeper."`
	Join    string         `xor:"way" placeholder:"ADDR" group:"With peer clocks" help:"Plays whoever hosts at that address, on the host's terms."`
	Report  string         `type:"path" placeholder:"FILE" group:"With peer clocks" help:"Where the report is saved; report-ID-SEAT.json unless given."`
	ChainID uint64         `default:"1" group:"With peer clocks" help:"The chain that a host signs for, if it has no --url to ask."`
	Channel common.Address `placeholder:"ADDRESS" group:"With peer clocks" help:"The channel contract, likewise."`
}

// Wanted reports whether the flags ask for such a game.
func (f Flags) Wanted() bool { return f.Host != "" || f.Join != "" || f.Report != "" }

// outcome is the --json line of a peer game.
type outcome struct {
	peerclock.Verdict
	Report string `json:"report"`
	// Keeper is the verdict on all that the keeper holds.
	Keeper *peerclock.Verdict `json:"keeper,omitempty"`
	Error  string             `json:"error,omitempty"`
}

type command struct {
	*play.Command
	Peer    Flags
	console *play.Console
}

// Run plays one game with peer clocks. The player signs with key, or with a new one if that is nil.
func Run(ctx context.Context, shared *play.Command, flags Flags, key *attest.Key, console *play.Console) error {
	c := &command{shared, flags, console}
	if _, _, err := net.SplitHostPort(c.Peer.Host + c.Peer.Join); err != nil {
		return play.UsageError{Err: errors.New("a peer game needs --host or --join, with an address such as 192.168.1.20:7234")}
	}
	err := play.CanSave(c.History, c.SGF, c.Peer.Report)
	var keeper *client.Keeper
	if err == nil && c.URL != "" {
		keeper, err = client.Dial(ctx, c.URL)
	}
	if err != nil {
		return err
	}
	players, leave, err := c.Players(ctx, 1, key, console)
	defer leave()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t, err := c.meet(ctx, keeper, players[0])
	if err != nil {
		return err
	}
	seat := goban.Black
	if t.Offer.Terms.White.Key == players[0].Key.Address() {
		seat = goban.White
	}
	fmt.Fprintf(c.console.Notices, "Game %v, as %v: %s\n", t.Offer.ID(), seat, play.DescribePeer(t.Offer.Terms))
	view, fault := t.play(ctx, players[0], c.Moves(console))
	return c.report(ctx, keeper, t.Session.Report(), view, seat, players[0].Name, fault)
}

func (c *command) meet(ctx context.Context, keeper *client.Keeper, p play.Player) (*table, error) {
	accept := func(offer *client.Offer) error {
		if keeper != nil && keeper.Info().Domain != offer.Domain {
			return errors.New("the terms are for another chain or channel than the keeper's: give both sides the same --url")
		}
		return p.Prepare(ctx, offer.Terms)
	}
	if c.Peer.Join != "" {
		return join(ctx, c.Peer.Join, p.Key, accept)
	}

	offer, err := c.hostsOffer(keeper)
	if err == nil {
		err = accept(&offer)
	}
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", c.Peer.Host)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(c.console.Notices, "Hosting on %v; waiting for keeper play --join\n", listener.Addr())
	return host(ctx, listener, offer, map[string]goban.Color{"black": goban.Black, "white": goban.White}[c.Seat], p.Key, c.console.Notices)
}

// hostsOffer returns the host's terms, with both seats still empty.
func (c *command) hostsOffer(keeper *client.Keeper) (offer client.Offer, err error) {
	offer.Domain, offer.Terms.ResponseWindowS = transcript.NewDomain(c.Peer.ChainID, c.Peer.Channel), uint32(time.Hour.Seconds())
	if keeper != nil {
		offer = *keeper.Offer(transcript.Player{}, transcript.Player{}, byoyomi.Clock{})
		offer.Terms.Referee = common.Address{}
	}
	if err := c.SetWindow(&offer.Terms); err != nil {
		return offer, err
	}
	rand.Read(offer.Terms.Salt[:])
	offer.Terms.Clock, err = play.ParseClock(c.Clock, byoyomi.Presets())
	if err != nil {
		return offer, play.UsageError{Err: fmt.Errorf("--clock: %w", err)}
	}
	offer.Terms.Board, err = c.Board()
	return offer, err
}

// report saves the report before anything else can fail, and returns what went wrong.
func (c *command) report(ctx context.Context, keeper *client.Keeper, report peerclock.Report, view peerclock.View, seat goban.Color, name string, fault error) error {
	out := outcome{Verdict: view.Verdict, Report: cmp.Or(c.Peer.Report, fmt.Sprintf("report-%x-%v.json", view.Verdict.Game[:4], seat))}
	data, err := json.Marshal(report)
	if err == nil {
		err = userfile.Replace(out.Report, userfile.Bytes(append(data, '\n')))
	}
	record := play.Record{History: view.Verdict.History, State: view.State, Verdict: view.Verdict.Result, Names: map[goban.Color]string{seat: name}}
	fault = errors.Join(fault, err, record.Save(c.History, c.SGF))
	if keeper != nil && ctx.Err() == nil {
		ctx, stop := context.WithTimeout(ctx, time.Minute)
		defer stop()
		if v, err := keeper.PutReport(ctx, report); err != nil {
			fault = errors.Join(fault, fmt.Errorf("the keeper has not got the report; PUT %s to /v1/games/%v/report later: %w", out.Report, out.Game, err))
		} else {
			out.Keeper = &v
		}
	}

	if c.JSON {
		if fault != nil {
			out.Error = fault.Error()
		}
		return errors.Join(fault, json.NewEncoder(c.console.Out).Encode(out))
	}
	fmt.Fprintf(c.console.Out, "\n%s\nResult: %v\nReport: %s\n", diagram.Of(view.State), out.Verdict, out.Report)
	if out.Keeper != nil {
		fmt.Fprintf(c.console.Out, "Keeper: %v\n", out.Keeper)
	}
	return fault
}
