package node

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/rpc"
)

// Cause is why a request failed.
type Cause uint8

// The causes before Unreachable are no fault of the node's.
const (
	// answered is an error that every node would give, such as a revert.
	answered Cause = iota
	// lacking means that the node does not have the block, the receipt or a revert's reason, or an optional method.
	lacking
	// tooWide means that a query for logs must be split.
	tooWide
	Unreachable
	Throttled
	Refused
	Behind
	// Stale means that the node shows new blocks, and answers from the state of an old one.
	Stale
	WrongChain
)

func (c Cause) transient() bool { return c == Unreachable || c == Throttled }

// ErrWrongChain is wrapped by the error of a call that found only nodes of another chain.
var ErrWrongChain = errors.New("wrong chain id")

// nodeError keeps what callers need of a node's error, and drops the error itself, which may quote the URL.
type nodeError struct {
	cause    Cause
	text     string
	reverted bool
	revert   []byte
	notFound bool
}

func (e *nodeError) Error() string { return e.text }

func (e *nodeError) Is(target error) bool {
	return target == ethereum.NotFound && e.notFound || target == ErrWrongChain && e.cause == WrongChain
}

// moreTelling picks the error on which a caller can best act. The first may be nil.
func moreTelling(a, b *nodeError) *nodeError {
	order := []Cause{answered, tooWide, lacking, Throttled, Refused, Stale, Unreachable, Behind, WrongChain}
	if a == nil || slices.Index(order, b.cause) < slices.Index(order, a.cause) {
		return b
	}
	return a
}

// optional methods have fallbacks in [Tip], so a node that refuses them is still healthy.
var optional = []string{"eth_maxPriorityFeePerGas", "eth_gasPrice"}

func (n *upstream) explain(method string, err error) *nodeError {
	e := errorf(causeOf(err), "%s on %s: %.400s", method, n.name, Redact(n.url, err))
	e.revert, e.reverted = RevertData(err)
	e.notFound = errors.Is(err, ethereum.NotFound)
	switch {
	case e.reverted && method == estimating && len(e.revert) == 0:
		e.cause = lacking // another node may give the reason, or find none
	case e.reverted, method == "eth_sendRawTransaction" && IsKnown(err):
		e.cause = answered
	case slices.Contains(optional, method):
		e.cause = lacking
	}
	return e
}

var (
	throttling = regexp.MustCompile(`(?i)rate.?limit|too many requests|request (limit|rate|count)|(limit|quota|capacity|credits?) (is |has been )?(reached|exceeded|exhausted)|compute units|throttl`)
	wideQuery  = regexp.MustCompile(`(?i)blocks? range|range (is )?too|too many (blocks|logs|results)|more than \d+ (results|logs)|response size`)
	duplicate  = regexp.MustCompile(`(?i)already ?known|\bknown transaction|already imported`)
	outbid     = regexp.MustCompile(`(?i)nonce (is )?too low|old ?nonce|underpriced|replacement ?not ?allowed|fee ?too ?low`)
)

// throttlingCodes are the JSON-RPC codes that providers use for a rate limit. EIP-1474 names -32005.
var throttlingCodes = []int{-32005, -32007, -32029, http.StatusTooManyRequests}

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*nodeError](err); ok {
		return e.cause
	}
	status, isStatus := errors.AsType[rpc.HTTPError](err)
	coded, isCoded := errors.AsType[rpc.Error](err)
	switch {
	case errors.Is(err, ethereum.NotFound):
		return lacking
	case !isStatus && !isCoded:
		return Unreachable
	case status.StatusCode == http.StatusTooManyRequests:
		return Throttled
	case wideQuery.MatchString(err.Error()): // some providers give this the code of a rate limit
		return tooWide
	case throttling.MatchString(err.Error()), isCoded && slices.Contains(throttlingCodes, coded.ErrorCode()):
		return Throttled
	case status.StatusCode >= http.StatusInternalServerError, status.StatusCode == http.StatusRequestTimeout:
		return Unreachable
	}
	return Refused
}

func isHTTPStatus(err error) bool { return errors.As(err, new(rpc.HTTPError)) }

// IsThrottled reports whether a node turned a request away for its rate limit.
func IsThrottled(err error) bool { return err != nil && causeOf(err) == Throttled }

// IsTransient reports whether a node was throttling, lagged or gave no answer, so that the same request may work later.
func IsTransient(err error) bool {
	if e, ok := errors.AsType[*nodeError](err); ok {
		return e.cause.transient() || e.cause == Behind || e.cause == Stale
	}
	return (isHTTPStatus(err) || errors.As(err, new(rpc.Error)) || errors.As(err, new(*url.Error))) && causeOf(err).transient()
}

// IsRefusal reports whether a node understood a request and turned it down. Providers word their limits on
// a query for logs in too many ways to tell those from other refusals.
func IsRefusal(err error) bool {
	return err != nil && slices.Contains([]Cause{Refused, tooWide}, causeOf(err))
}

// IsKnown reports whether a node refused a transaction because it has it, has a rival for its nonce,
// or wants a higher fee. Nodes give these refusals no codes.
func IsKnown(err error) bool {
	return IsDuplicate(err) || err != nil && outbid.MatchString(err.Error())
}

// IsDuplicate reports whether a node refused a transaction only because it has that very one.
func IsDuplicate(err error) bool { return err != nil && duplicate.MatchString(err.Error()) }
