package referee

import "github.com/tachiai-go/keeper/internal/wire"

// What a referee takes and gives. Each is the JSON of the HTTP API, which /openapi.json describes.
type (
	// Admission is terms with their signatures.
	Admission = wire.Admission
	// Submission is a [SignedStep], with the time that its player thought.
	Submission = wire.Submission
	// SignedStep is a player's step on a parent line.
	SignedStep = wire.SignedStep
	// Premoves is a seat's signed list of replies.
	Premoves = wire.Premoves
	// Approval is a seat's signature on a result.
	Approval = wire.Approval
	// Confirmation is a seat's word that it holds nothing past a game's head.
	Confirmation = wire.Confirmation
	// Abort is a signed request to void a game.
	Abort = wire.Abort
	// GameQuery selects a page of games.
	GameQuery = wire.GameQuery
	// Event is one item of a stream.
	Event = wire.Event
)
