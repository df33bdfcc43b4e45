package gtp

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// With the argument "engine" the test binary is a scripted engine. Each further argument is
// COMMAND=ANSWER, where COMMAND may have its arguments; the answers "crash", "hang", "refuse" and "slow" are acted out.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "engine" {
		os.Exit(m.Run())
	}
	answers := map[string]string{"protocol_version": "2", "name": "Mock" + os.Getenv("KEEPER_PLAYER_KEY"), "version": "1"}
	for _, arg := range os.Args[2:] {
		command, answer, _ := strings.Cut(arg, "=")
		answers[command] = answer
		answers["list_commands"] += strings.Fields(command)[0] + "\n"
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch answer := strings.TrimSpace(cmp.Or(answers[lines.Text()], answers[strings.Fields(lines.Text())[0]])); answer {
		case "crash":
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(3)
		case "hang":
			time.Sleep(time.Minute)
		case "refuse":
			fmt.Print("? will not\n\n")
		case "slow":
			time.Sleep(300 * time.Millisecond)
			fmt.Print("= J9\n\n")
		default:
			fmt.Printf("= %s\n\n", answer)
		}
	}
}

// talk records the commands sent to an engine.
type talk struct {
	mu       sync.Mutex
	commands []string
}

func (l *talk) Write(b []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, command, ok := strings.Cut(string(b), " <- "); ok {
		l.commands = append(l.commands, strings.TrimSpace(command))
	}
	return len(b), nil
}

func (l *talk) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(l.commands, want) {
		t.Errorf("the engine got\n%q\nand not\n%q", l.commands, want)
	}
	l.commands = nil
}

func mockCommand(script ...string) string {
	return shellquote.Join(append([]string{os.Args[0], "engine"}, script...)...)
}

func start(t *testing.T, command string) (*Engine, *talk) {
	log := new(talk)
	e := testkit.Must(Start(t.Context(), command, Options{Log: log}))
	t.Cleanup(e.Close)
	log.commands = nil
	return e, log
}

func game(handicap uint8, steps ...string) *fixture.SignedGame {
	terms := fixture.Terms()
	terms.Board.Handicap = handicap
	return fixture.NewGame(fixture.Domain, terms).Play(steps...)
}

func turn(g *fixture.SignedGame) bot.Turn {
	return bot.Turn{State: g.State, Entries: g.History.Entries, Left: time.Duration(g.State.BudgetMs()) * time.Millisecond}
}

// take has the engine choose, and plays its step.
func take(t *testing.T, e *Engine, g *fixture.SignedGame) transcript.Step {
	t.Helper()
	step, err := e.Choose(t.Context(), turn(g))
	if err == nil {
		err = g.Add(step, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return step
}

func TestAnEngineIsToldTheGameOnceAndThenEachNewMove(t *testing.T) {
	e, log := start(t, mockCommand("genmove=PASS", "time_settings=", "time_left=", "set_free_handicap="))
	g := game(2, "C3", "G7")
	take(t, e, g)
	log.expect(t, "boardsize 9", "clear_board", "komi 7.5", "time_settings 0 60 1",
		"clear_board", "play black C3", "play black G7", "time_left white 60 1", "genmove white")
	branch := g.Fork()
	take(t, e, g.Play("E5"))
	log.expect(t, "play black E5", "time_left white 60 1", "genmove white")

	take(t, e, branch.Play("E4"))
	log.expect(t, "clear_board", "play black C3", "play black G7", "play white pass", "play black E4", "time_left white 60 1", "genmove white")
}

func TestTheHandicapIsCompletedForAnEngineThatPlacesTooFew(t *testing.T) {
	e, _ := start(t, mockCommand("place_free_handicap=c3 g7"))
	g := game(3)
	if got := fmt.Sprint(take(t, e, g), take(t, e, g), take(t, e, g).Kind); got != "black C3 black G7 play" {
		t.Errorf("got %s", got)
	}
}

func TestScoring(t *testing.T) {
	// Black wins by far if White's chain at A1 is dead, and else loses by the komi.
	opened := func() *fixture.SignedGame { return game(0, "E5", "A1", "E6", "A2") }
	e, log := start(t, mockCommand("final_status_list=A1 J9", "kgs-genmove_cleanup=B1"))
	if step := take(t, e, opened().Play("pass", "pass")); fmt.Sprint(step.Dead) != "[A1 A2]" {
		t.Errorf("it proposed %v, and not the whole chain alone", step.Dead)
	}
	if step := take(t, e, opened().Play("E4", "pass", "pass", "propose A1 A2")); step.Kind != transcript.Accept {
		t.Errorf("it answered its own view with %v", step)
	}
	g := opened().Play("E4", "pass", "pass", "propose")
	if step := take(t, e, g); step.Kind != transcript.Resume {
		t.Fatalf("it answered a proposal that costs it the game with %v", step)
	}
	log.commands = nil
	take(t, e, g.Play("pass"))
	log.expect(t, "play white pass", "kgs-genmove_cleanup black")

	unsure, _ := start(t, mockCommand("final_status_list=refuse"))
	if step := take(t, unsure, opened().Play("pass", "pass")); step.Kind != transcript.Propose {
		t.Errorf("with no opinion it chose %v", step)
	}
}

func TestFaultsNameTheEngine(t *testing.T) {
	for script, want := range map[string]string{
		"genmove=crash":    `engine "Mock 1" ended (exit status 3) before it answered "genmove white"; it last wrote "out of memory"`,
		"genmove=E5":       `engine "Mock 1" played the illegal move white E5 as move 2: the point holds a stone`,
		"genmove=T19":      `engine "Mock 1" played the illegal move white T19 as move 2: the point is off the board`,
		"genmove=hmm":      `engine "Mock 1" answered "genmove white" with "hmm", which is no move`,
		"genmove=refuse":   `engine "Mock 1" refused "genmove white": "will not"`,
		"boardsize=refuse": `engine "Mock 1" refused "boardsize 9"`,
	} {
		e, _ := start(t, mockCommand(script))
		if _, err := e.Choose(t.Context(), turn(game(0, "E5"))); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s gave: %v", script, err)
		}
	}
}

func TestAHungEngineIsReportedAndKilled(t *testing.T) {
	t.Parallel()
	e, _ := start(t, mockCommand("genmove=hang"))
	ctx, cancel := context.WithTimeoutCause(t.Context(), 200*time.Millisecond, bot.ErrFlagged)
	defer cancel()
	if _, err := e.Choose(ctx, turn(game(0))); !strings.HasSuffix(fmt.Sprint(err), "before its flag fell") {
		t.Errorf("on a clock: %v", err)
	}
	e.Timeout = 50 * time.Millisecond
	if _, err := e.Choose(t.Context(), turn(game(0))); fmt.Sprint(err) != `engine "Mock 1" did not answer "boardsize 9" within 50ms` {
		t.Errorf("off the clock: %v", err)
	}
}

func TestALateAnswerIsNotTakenForTheNextOne(t *testing.T) {
	e, _ := start(t, mockCommand("genmove=slow", "final_status_list=E5"))
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := e.Choose(ctx, turn(game(0))); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	if step := take(t, e, game(0, "E5", "pass", "pass")); fmt.Sprint(step.Dead) != "[E5]" {
		t.Errorf("it proposed %v", step.Dead)
	}
}

func TestTheCommandLineMeetsNoShellAndTheEngineNoKey(t *testing.T) {
	t.Setenv("KEEPER_PLAYER_KEY", "secret")
	if e, _ := start(t, mockCommand()+` 'version=a b'$HOME;x|y`); e.Name() != "Mock a b$HOME;x|y" {
		t.Errorf("its name is %q", e.Name())
	}
	for command, want := range map[string]string{
		"":                                "is empty",
		"engine 'open":                    "Unterminated",
		"./no-such-engine --gtp":          `engine "./no-such-engine --gtp" did not start`,
		mockCommand("protocol_version=1"): "2 is needed",
	} {
		if _, err := Start(t.Context(), command, Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave: %v", command, err)
		}
	}
}

func TestGNUGoPlacesAHandicapAndCapturesAfterAResume(t *testing.T) {
	t.Parallel()
	e, _ := start(t, testkit.Tool(t, "gnugo", "gnugo")+" --mode gtp --level 1 --seed 1 --never-resign")
	g := game(5)
	for range 5 {
		take(t, e, g)
	}
	g.Play("A1", "pass", "pass")
	if step := take(t, e, g); fmt.Sprint(step.Dead) != "[A1]" {
		t.Fatalf("it proposed %v", step.Dead)
	}
	for g.Play("resume"); g.State.Result == nil; {
		if take(t, e, g); g.State.Result == nil {
			g.Play("pass")
		}
	}
	if rows := strings.Join(g.State.Board.Rows(), "\n"); strings.Contains(rows, "O") || g.State.Result.Text != "B+73.5" {
		t.Errorf("it ended %s on\n%s", g.State.Result.Text, rows)
	}
}
