package transcript

import "fmt"

// Code is the stable name of a refusal. It is an error, so errors.Is(err, transcript.Superko) tests
// for one, and errors.AsType[transcript.Code](err) finds which it is.
type Code string

// The refusals of the protocol. A keeper adds its own.
const (
	BadRequest     Code = "bad_request"
	BadSignature   Code = "bad_signature"
	BadAttestation Code = "bad_attestation"
	BadStamp       Code = "bad_stamp"
	BadProposal    Code = "bad_proposal"
	InvalidTerms   Code = "invalid_terms"
	NotYourTurn    Code = "not_your_turn"
	WrongPhase     Code = "wrong_phase"
	OutOfTime      Code = "out_of_time"
	EarlyFlag      Code = "early_flag"
	GameOver       Code = "game_over"
	OffBoard       Code = "off_board"
	Occupied       Code = "occupied"
	Suicide        Code = "suicide"
	Superko        Code = "superko"
)

func (c Code) Error() string { return string(c) }

// Errorf returns an error that wraps c and reads "code: detail".
func (c Code) Errorf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", c, fmt.Errorf(format, args...))
}
