package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"
	"golang.org/x/term"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/listener"
	"github.com/tachiai-go/keeper/referee"
)

// settings are the flags that serve and dev share. Each is also a KEEPER_* variable and a key of
// the settings file.
type settings struct {
	settingsFile
	Listen         string `default:"127.0.0.1:8080" placeholder:"ADDR" help:"Where to serve the API and the page (${default})."`
	PublicURL      webURL `name:"public-url" placeholder:"URL" help:"Where players reach this keeper, through its proxy. The keeper probes itself there, and pauses the clocks while that fails."`
	OperatorListen string `placeholder:"ADDR" help:"Where to serve /metrics, /export, /debug/pprof and the operator's controls. Off unless set."`
	tokenFlags
	Advertise string `placeholder:"URL" help:"Where other replicas reach this one. Unless set, it follows from --listen."`
	LogLevel  string `default:"info" enum:"debug,info,warn,error" help:"One of ${enum}; debug logs every request."`

	Region string   `default:"local" help:"This keeper's region, as /v1/info shows it."`
	Peers  peerList `placeholder:"JSON" help:"Keepers of other regions: [{region, url, referee}]."`

	RefereeKeyFile   string           `group:"Keys" placeholder:"FILE" help:"The referee key, unless KEEPER_REFEREE_KEY gives it. With neither, one is made in the data folder."`
	RetiringKeyFiles []string         `group:"Keys" placeholder:"FILE" help:"Old referee keys, which finish their games and take no new ones."`
	LostKeys         []common.Address `group:"Keys" placeholder:"ADDRESS" help:"Referees whose keys are gone. Their games in play are frozen."`

	Presets        presetTable      `group:"Refereeing" placeholder:"JSON" help:"Clocks to offer beside the shipped ones: {name: clock}."`
	AnyClock       bool             `group:"Refereeing" help:"Admit any valid clock in unrated games."`
	Matchmakers    []common.Address `group:"Refereeing" placeholder:"ADDRESS" help:"If set, ranked games need one of these matchmakers. Unless set, the registry's matchmakers are trusted, and with no chain none is."`
	StartGrace     time.Duration    `group:"Refereeing" default:"30s" help:"How long after admission the clock starts if nobody has moved."`
	ReconnectGrace time.Duration    `group:"Refereeing" default:"5s" help:"How long clocks stay paused after an outage."`
	Retention      time.Duration    `group:"Refereeing" default:"0" help:"How long to keep a game that nobody can dispute any more; 0 keeps it for good."`

	MaxGames       uint          `group:"Limits" default:"100000" help:"Trusted matchmakers' games in play on this replica."`
	MaxGuestGames  uint          `group:"Limits" placeholder:"N" help:"Other unfinished games. Unless set, a tenth of --max-games, or all of it if no matchmaker is trusted."`
	GuestExpiry    time.Duration `group:"Limits" default:"168h" help:"How long such a game, or an uploaded one, is kept once it is left alone."`
	MaxRequests    uint          `group:"Limits" default:"500" help:"Requests a second from one address; bursts may be 4 times that."`
	MaxAdmissions  uint          `group:"Limits" default:"20" help:"New games a second from one address or wallet; bursts may be 10 times that."`
	MaxStreams     uint          `group:"Limits" default:"2000" help:"Open streams and long polls from one address. Ten games on one stream count as one. It may have 500 connections more."`
	MaxGameStreams uint          `group:"Limits" default:"1000" help:"Streams on one game, past which each address gets two."`
	MaxBodyTime    time.Duration `group:"Limits" default:"15s" help:"How long a request's body may take to arrive."`
	Proxies        []network     `group:"Limits" placeholder:"CIDR" help:"Proxies whose X-Forwarded-For is believed."`
	Origins        []string      `group:"Limits" placeholder:"ORIGIN" help:"Web origins that may call the API. Unless set, any may."`
}

func (s *settings) logger() zerolog.Logger {
	zerolog.TimeFieldFormat = "2006-01-02T15:04:05.000Z07:00"
	level, _ := zerolog.ParseLevel(s.LogLevel)
	log := zerolog.New(os.Stderr)
	if term.IsTerminal(int(os.Stderr.Fd())) {
		log = zerolog.New(zerolog.ConsoleWriter{Out: os.Stderr, TimeFormat: time.TimeOnly})
	}
	return log.Level(level).With().Timestamp().Logger()
}

func (s *settings) refereeConfig(log zerolog.Logger) referee.Config {
	return referee.Config{
		Lost: s.LostKeys, Presets: s.Presets, AnyClock: s.AnyClock, Matchmakers: s.Matchmakers, MaxGames: int(s.MaxGames),
		MaxGuestGames: int(s.MaxGuestGames), GuestExpiry: s.GuestExpiry,
		StartGrace: s.StartGrace, ReconnectGrace: s.ReconnectGrace, Retention: s.Retention, Log: log,
	}
}

func (s *settings) apiConfig(log zerolog.Logger) api.Config {
	cfg := api.Config{Region: s.Region, Peers: s.Peers, Origins: s.Origins, Probed: s.PublicURL != "", Log: log, Limits: api.Limits{
		Requests: int(s.MaxRequests), Admissions: int(s.MaxAdmissions),
		Streams: s.maxStreams(), GameStreams: int(s.MaxGameStreams), BodyTime: s.MaxBodyTime,
	}}
	cfg.Proxies = s.proxies()
	return cfg
}

// maxStreams leaves connections for others when the file limit is low. A proxy hides its clients
// from the listener, so only this stops one of them from taking all.
func (s *settings) maxStreams() int {
	return min(cmp.Or(int(s.MaxStreams), 2000), listener.Room()*3/4)
}

func (s *settings) proxies() (prefixes []netip.Prefix) {
	for _, proxy := range s.Proxies {
		prefixes = append(prefixes, proxy.Prefix)
	}
	return prefixes
}

// webURL is an http or https URL, perhaps with a path.
type webURL string

func (w *webURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	if len(text) > 0 && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.RawQuery != "" || u.Fragment != "") {
		return errors.New("give a URL such as https://keeper.example.org")
	}
	*w = webURL(text)
	return nil
}

type peerList []api.Peer

func (p *peerList) Decode(ctx *kong.DecodeContext) error { return decodeJSON(ctx, p) }

type presetTable map[string]byoyomi.Clock

func (p *presetTable) Decode(ctx *kong.DecodeContext) error { return decodeJSON(ctx, p) }

func decodeJSON(ctx *kong.DecodeContext, into any) error {
	var text string
	if err := ctx.Scan.PopValueInto("JSON", &text); err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if decoder.More() {
		return errors.New("there is more after the first JSON value")
	}
	return nil
}

// network is a CIDR block, or one address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) error {
	if addr, err := netip.ParseAddr(string(text)); err == nil {
		text = fmt.Appendf(nil, "%v/%d", addr, addr.BitLen())
	}
	return n.Prefix.UnmarshalText(text)
}
