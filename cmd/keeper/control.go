package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/operator"
	"github.com/tachiai-go/keeper/internal/userfile"
)

const operatorTokenVariable = "KEEPER_OPERATOR_TOKEN"

// tokenFlags give the token of the operator's listener, to the keeper and to the commands that call it.
type tokenFlags struct {
	OperatorTokenFile string `placeholder:"FILE" help:"The token for all of the operator's listener but /metrics, unless KEEPER_OPERATOR_TOKEN gives it. Beyond loopback, those routes are closed without one."`
}

var tokenForm = regexp.MustCompile(`^[!-~]{16,}$`)

// token returns "" if none is given. No flag takes the token itself, since other users can read a command line.
func (f tokenFlags) token() (string, error) {
	text, source := os.Getenv(operatorTokenVariable), operatorTokenVariable
	if f.OperatorTokenFile != "" {
		content, err := userfile.Read(f.OperatorTokenFile, 1024)
		if err != nil {
			return "", fmt.Errorf("--operator-token-file: %w", err)
		}
		text, source = string(content), f.OperatorTokenFile
	} else if text == "" {
		return "", nil
	}
	text = strings.TrimSpace(text)
	if !tokenForm.MatchString(text) {
		return "", fmt.Errorf("%s: the operator's token must be one word of at least 16 ASCII characters, such as openssl rand -hex 16 prints", source)
	}
	return text, nil
}

// controlFlags find a running keeper.
type controlFlags struct {
	Data     string `default:"keeper-data" placeholder:"DIR" help:"The data folder of a keeper on this machine (${default})."`
	Operator string `placeholder:"URL" help:"Reach the keeper at its --operator-listen address instead."`
	tokenFlags
	settingsFile
}

// control calls one of the keeper's controls, and prints done.
func (f controlFlags) control(ctx context.Context, name, done string) error {
	keeper, err := f.find()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	if err := keeper.Control(ctx, name); err != nil {
		return err
	}
	fmt.Println(done)
	return nil
}

func (f controlFlags) find() (operator.Remote, error) {
	if f.Operator == "" {
		return operator.Find(f.Data)
	}
	token, err := f.token()
	return operator.At(f.Operator, token), err
}

type pauseCmd struct{ controlFlags }

func (pauseCmd) Help() string {
	return `Use it before work on a proxy or the network. It holds on every replica, and across restarts, until keeper resume.

Examples:

	keeper pause
	keeper pause --operator http://127.0.0.1:9090`
}

func (c pauseCmd) Run(ctx context.Context) error {
	return c.control(ctx, "pause", "Every clock is paused until keeper resume.")
}

type resumeCmd struct{ controlFlags }

func (resumeCmd) Help() string {
	return `The clocks run again after the keeper's --reconnect-grace.

Example:

	keeper resume --config keeper.yaml`
}

func (c resumeCmd) Run(ctx context.Context) error {
	return c.control(ctx, "resume", "The pause is over. Clocks run again after the reconnect grace.")
}

type releaseCmd struct{ controlFlags }

func (releaseCmd) Help() string {
	return `A keeper holds its games in play when it cannot tell whether its store is the newest, as after a reboot. Release them only if you know that it is, and not a copy or a restored backup: on an older store the keeper would sign a second history.

Example:

	keeper release --data /var/lib/keeper`
}

func (c releaseCmd) Run(ctx context.Context) error {
	return c.control(ctx, "release", "Any games that were held go on.")
}
