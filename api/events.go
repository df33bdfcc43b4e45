package api

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/referee"
)

const eventsType = "text/event-stream"

type gameEventsQuery struct {
	After string `query:"after" doc:"A seq."`
}

type eventsQuery struct {
	Games  string         `query:"games" doc:"Up to 200 ids with commas between, each as ID or ID:AFTER."`
	Player common.Address `query:"player" doc:"A wallet, whose unfinished and new games are followed."`
	After  string         `query:"after" doc:"With player: the id of the last cursor event, to resume from there."`
}

func (s *server) eventRoutes() {
	one := operation{
		route: "GET /v1/games/{id}/events", name: "followGame", summary: "Follow a game",
		work: immediate, input: reflect.TypeFor[gameEventsQuery](), mediaType: eventsType,
	}
	s.register(one, func(req *request) error {
		if err := s.accept(req, one); err != nil {
			return err
		}
		after, err := seqOf(resumePoint(req))
		if err != nil {
			return err
		}
		return s.stream(req, referee.Following{Games: map[common.Hash]uint32{req.id: after}})
	})
	many := operation{
		route: "GET /v1/events", name: "followGames", summary: "Follow many games",
		work: immediate, input: reflect.TypeFor[eventsQuery](), mediaType: eventsType,
	}
	s.register(many, func(req *request) error {
		if err := s.accept(req, many); err != nil {
			return err
		}
		in, err := inputOf[eventsQuery](req)
		if err != nil {
			return err
		}
		games, err := namedGames(req.URL.Query()["games"])
		if err != nil {
			return err
		}
		if len(games) == 0 && in.Player == (common.Address{}) {
			return unreadable("name some games, or a player")
		}
		return s.stream(req, referee.Following{Games: games, Player: in.Player, After: resumePoint(req)})
	})
}

// resumePoint prefers the header, since a browser that reconnects repeats its first URL.
func resumePoint(req *request) string {
	return cmp.Or(req.Header.Get("Last-Event-ID"), req.URL.Query().Get("after"))
}

// namedGames reads lists of the form ID,ID:AFTER.
func namedGames(lists []string) (map[common.Hash]uint32, error) {
	games := map[common.Hash]uint32{}
	for _, item := range strings.FieldsFunc(strings.Join(lists, ","), func(c rune) bool { return c == ',' }) {
		text, after, _ := strings.Cut(item, ":")
		var id common.Hash
		if id.UnmarshalText([]byte(text)) != nil {
			return nil, unreadable("a game's id is 0x and 64 hex digits")
		}
		seq, err := seqOf(after)
		if err != nil {
			return nil, err
		}
		games[id] = seq
	}
	return games, nil
}

func seqOf(text string) (uint32, error) {
	seq, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 32)
	if err != nil {
		return 0, unreadable("after and Last-Event-ID are an entry's seq")
	}
	return uint32(seq), nil
}
