// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IChannel} from "./interfaces/IChannel.sol";
import {IRegistry} from "./interfaces/IRegistry.sol";
import {Admission} from "./libraries/Admission.sol";
import {Equivocation} from "./libraries/Equivocation.sol";
import {Messages} from "./libraries/Messages.sol";
import {Registry} from "./Registry.sol";
import {Replayed, Replayer} from "./replay/Replayer.sol";
import {Signatures} from "./Signatures.sol";
import {Stored} from "./Stored.sol";
import {
    Attestation,
    Clocks,
    Evidence,
    Game,
    History,
    Reason,
    Seat,
    SeatSignatures,
    Status,
    Terms,
    TermsSignatures,
    Winner
} from "./Types.sol";

/// @title The channel's state machine
/// @notice It has no owner and no upgrade. It makes its own registry and replayer, so that the only outside code that
/// it calls is an ERC-1271 wallet's, and that with STATICCALL.
contract Channel is Signatures {
    /// @inheritdoc IChannel
    IRegistry public immutable registry;
    /// @inheritdoc IChannel
    uint32 public immutable minResponseWindowS;

    Replayer private immutable _replayer = new Replayer();

    mapping(bytes32 id => Stored) private _games;

    constructor(address registryOwner, uint32 minWindowS) {
        if (minWindowS == 0 || minWindowS > Admission.MAX_WINDOW_S) revert InvalidSchedule();
        registry = new Registry(registryOwner);
        minResponseWindowS = minWindowS;
    }

    /// @inheritdoc IChannel
    function open(Terms memory terms, TermsSignatures calldata signatures) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _requireStatus(g, Status.Unopened);
        _open(id, g, terms, signatures);
    }

    /// @inheritdoc IChannel
    function agree(
        Terms memory terms,
        TermsSignatures calldata signatures,
        Attestation memory last,
        bytes calldata attestation,
        SeatSignatures calldata approvals
    ) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _open(id, g, terms, signatures);
        if (g.status == Status.Settled) revert WrongStatus(Status.Settled);
        if (last.game != id || last.winner > Winner.WHITE || !_agreeable(last.reason)) revert NotAgreeable();

        bool casual = terms.referee == address(0);
        if (!casual) _requireSigned(terms.referee, Messages.attestation(last), attestation);
        bytes32 approval = Messages.approval(last);
        if (casual || last.winner != Winner.BLACK) _requireSigned(terms.black.key, approval, approvals.black);
        if (casual || last.winner != Winner.WHITE) _requireSigned(terms.white.key, approval, approvals.white);

        if (g.status == Status.Dispute) delete g.candidate;
        g.seq = casual ? 0 : last.seq;
        g.startedAtMs = casual ? 0 : uint48(last.clocks.startedAtMs);
        _advance(g, Status.Settled, 0);
        _settle(id, g, terms, last.winner, last.reason);
    }

    /// @inheritdoc IChannel
    /// @dev In a later epoch, a Flag could be one that was stamped while its seat was playing on chain.
    function declare(
        Terms memory terms,
        TermsSignatures calldata signatures,
        Attestation memory last,
        bytes calldata attestation
    ) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _open(id, g, terms, signatures);
        _requireStatus(g, Status.Active);
        if (g.epoch != 0) revert NotFirstEpoch(g.epoch);
        if (last.game != id || !_declarable(last)) revert NotDeclarable();
        _requireSigned(terms.referee, Messages.attestation(last), attestation);

        _advance(g, Status.Dispute, terms.responseWindowS);
        _describe(g, last, 0, last.winner == Winner.BLACK ? Seat.WHITE : Seat.BLACK, false);
        (g.declared, g.candidate) = (true, last.transcript);
        emit Declared(id, g.epoch, g.deadline, last, attestation);
    }

    /// @inheritdoc IChannel
    function submit(
        Terms memory terms,
        TermsSignatures calldata signatures,
        History calldata history,
        bytes calldata dispute
    ) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _open(id, g, terms, signatures);
        if (g.status != Status.Active) _requireWindow(g, Status.Dispute);
        Replayed memory r = _replayThroughAnchor(id, g, terms, history.entries);
        _requireTailSigned(id, terms, r, history);

        // A contest gets a full window, so that the true winner has time to answer it.
        if (g.status == Status.Dispute && !g.declared) {
            if (_rank(r.support, r.state.reason, r.state.seq) <= _rank(g.support, g.reason, g.seq)) {
                revert DoesNotOutrank();
            }
        } else {
            if (r.state.reason == Reason.UNFINISHED) _requireDispute(id, g.epoch, terms, dispute);
            _advance(g, Status.Dispute, terms.responseWindowS);
        }
        _describe(g, r.state, r.support, r.due, r.whiteMoved);
        g.candidate = r.state.transcript;
        emit Submitted(id, g.epoch, g.deadline, history);
    }

    /// @inheritdoc IChannel
    function acknowledge(Terms memory terms, bytes calldata signature) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _requireWindow(g, Status.Dispute);
        _requireSigned(terms.referee, Messages.acknowledge(id, g.epoch), signature);
        g.acknowledged = true;
        emit Acknowledged(id, g.epoch);
    }

    /// @inheritdoc IChannel
    function resolve(Terms[] memory list) external {
        for (uint256 i = 0; i < list.length; ++i) {
            (bytes32 id, Stored storage g) = _find(list[i]);
            if (g.status == Status.Dispute && block.timestamp >= g.deadline) _resolve(id, g, list[i]);
        }
    }

    /// @inheritdoc IChannel
    function force(Terms memory terms, bytes calldata entries, bytes calldata signature) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _requireWindow(g, Status.Forced);
        Replayed memory r = _replayThroughAnchor(id, g, terms, entries);
        if (r.state.seq != g.anchorSeq + 1 || !r.unstamped) revert NotOneStep();
        address key = r.lastSeat == Seat.BLACK ? terms.black.key : terms.white.key;
        _requireSigned(key, Messages.step(id, r.state.line), signature);

        _describe(g, r.state, r.support, r.due, r.whiteMoved);
        (g.anchorSeq, g.anchor) = (uint16(r.state.seq), r.state.transcript);
        bool finished = r.state.reason != Reason.UNFINISHED;
        _advance(g, finished ? Status.Settled : Status.Forced, terms.responseWindowS);
        emit Forced(id, g.epoch, g.deadline, r.state.seq, entries[r.tail:], signature);
        if (finished) _settle(id, g, terms, r.state.winner, r.state.reason);
    }

    /// @inheritdoc IChannel
    function reopen(Terms memory terms, bytes calldata referee, SeatSignatures calldata seats) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _requireWindow(g, Status.Forced);
        bytes32 message = Messages.reopen(id, g.epoch, g.anchor);
        if (terms.referee != address(0)) {
            _requireSigned(terms.referee, message, referee);
        } else {
            _requireSigned(terms.black.key, message, seats.black);
            _requireSigned(terms.white.key, message, seats.white);
        }
        _advance(g, Status.Active, 0);
        emit Reopened(id, g.epoch);
    }

    /// @inheritdoc IChannel
    function claim(Terms memory terms) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _requireStatus(g, Status.Forced);
        if (block.timestamp < g.deadline) revert DeadlineNotReached(g.deadline);
        _advance(g, Status.Settled, 0);
        _settle(id, g, terms, Winner.against(g.due), Reason.ABANDONMENT);
    }

    /// @inheritdoc IChannel
    function report(Terms memory terms, TermsSignatures calldata signatures, Evidence calldata evidence) external {
        (bytes32 id, Stored storage g) = _find(terms);
        _open(id, g, terms, signatures);
        (Attestation memory earlier, Attestation memory later) = (evidence.earlier, evidence.later);
        _requireSigned(terms.referee, Messages.attestation(earlier), evidence.earlierSignature);
        _requireSigned(terms.referee, Messages.attestation(later), evidence.laterSignature);
        if (!Equivocation.shown(id, earlier, later, evidence.fork, evidence.links)) revert NoEquivocation();

        emit Reported(id, terms.referee);
        if (g.status != Status.Settled) {
            delete g.candidate;
            _advance(g, Status.Settled, 0);
            _settle(id, g, terms, Winner.NONE, Reason.VOID);
        }
        registry.strike(id, terms.referee);
    }

    /// @inheritdoc IChannel
    function games(bytes32 id) external view returns (Game memory g) {
        Stored storage s = _games[id];
        (g.status, g.epoch, g.deadline, g.acknowledged) = (s.status, s.epoch, s.deadline, s.acknowledged);
        (g.seq, g.support, g.due, g.whiteMoved) = (s.seq, s.support, s.due, s.whiteMoved);
        (g.winner, g.reason, g.startedAtMs, g.rated) = (s.winner, s.reason, s.startedAtMs, s.rated);
        (g.anchorSeq, g.anchor, g.candidate) = (s.anchorSeq, s.anchor, s.candidate);
        if (g.status == Status.Settled && g.candidate != 0) (g.anchor, g.candidate) = (g.candidate, 0);
        if (g.anchorSeq == 0) g.anchor = id;
    }

    /// @inheritdoc IChannel
    function declared(bytes32 game) external view returns (bool) {
        return _games[game].declared;
    }

    /// @inheritdoc IChannel
    function replay(
        Terms memory terms,
        bytes calldata entries
    ) external view returns (Attestation memory state, uint256 support) {
        Admission.check(terms, minResponseWindowS);
        Replayed memory r = _replayer.run(terms, gameId(terms), entries, 0);
        return (r.state, r.support);
    }

    /// @inheritdoc IChannel
    function revision() external pure returns (uint32) {
        return 2;
    }

    /// @dev Does nothing to a game that is open.
    function _open(bytes32 id, Stored storage g, Terms memory terms, TermsSignatures calldata signatures) private {
        if (g.status != Status.Unopened) return;
        Admission.check(terms, minResponseWindowS);
        _requireTermsSigned(terms, id, signatures);
        g.status = Status.Active;
        emit Opened(id, terms, signatures);
    }

    function _resolve(bytes32 id, Stored storage g, Terms memory terms) private {
        bytes32 anchor = g.candidate;
        g.anchorSeq = uint16(g.seq);
        uint8 reason = g.reason;
        if (reason == Reason.UNFINISHED && !g.acknowledged && !g.whiteMoved) reason = Reason.VOID;

        if (reason != Reason.UNFINISHED) {
            _advance(g, Status.Settled, 0);
        } else {
            (g.anchor, g.candidate) = (anchor, 0);
            _advance(g, g.acknowledged ? Status.Active : Status.Forced, terms.responseWindowS);
        }
        emit Resolved(id, g.epoch, g.status, g.deadline, g.seq, anchor);
        if (reason != Reason.UNFINISHED) _settle(id, g, terms, g.winner, reason);
    }

    /// @dev Begins the next epoch. Only a dispute and forced play have a deadline.
    function _advance(Stored storage g, Status status, uint256 windowS) private {
        g.status = status;
        ++g.epoch;
        g.deadline = status == Status.Dispute || status == Status.Forced ? uint48(block.timestamp + windowS) : 0;
        (g.acknowledged, g.declared) = (false, false);
    }

    /// @dev Records and announces the result of a game that has just advanced to Settled.
    function _settle(bytes32 id, Stored storage g, Terms memory terms, uint8 winner, uint8 reason) private {
        bool rated =
            reason != Reason.VOID &&
                terms.matchmaker != address(0) &&
                registry.rated(terms.matchmaker, terms.referee, Messages.clock(terms.clock), terms.startAtMs);
        uint48 startedAtMs = g.startedAtMs == 0 ? uint48(terms.startAtMs) : g.startedAtMs;
        (g.winner, g.reason, g.rated, g.startedAtMs) = (winner, reason, rated, startedAtMs);
        emit Settled(id, terms.black.wallet, terms.white.wallet, winner, reason, g.seq, startedAtMs, rated);
    }

    function _describe(Stored storage g, Attestation memory last, uint256 support, uint256 due, bool moved) private {
        g.seq = last.seq;
        g.support = uint16(support);
        g.due = uint8(due);
        g.whiteMoved = moved;
        g.winner = last.winner;
        g.reason = last.reason;
        g.startedAtMs = uint48(last.clocks.startedAtMs);
    }

    function _find(Terms memory terms) private view returns (bytes32 id, Stored storage g) {
        id = gameId(terms);
        g = _games[id];
    }

    function _replayThroughAnchor(
        bytes32 id,
        Stored storage g,
        Terms memory terms,
        bytes calldata entries
    ) private view returns (Replayed memory r) {
        r = _replayer.run(terms, id, entries, g.anchorSeq);
        if (g.anchorSeq != 0 && r.anchor != g.anchor) revert MissesAnchor();
    }

    /// @dev The anchor's entries were checked when it was set. A seat's last signature covers the whole line before it.
    function _requireTailSigned(
        bytes32 id,
        Terms memory terms,
        Replayed memory r,
        History calldata history
    ) private view {
        (bytes32 black, bytes32 white) = (r.blackLine, r.whiteLine);
        if (black != 0) _requireSigned(terms.black.key, Messages.step(id, black), history.lastSteps.black);
        if (white != 0) _requireSigned(terms.white.key, Messages.step(id, white), history.lastSteps.white);
        if (terms.referee != address(0) && r.state.transcript != r.anchor) {
            if (r.unstamped) revert UnstampedEntry();
            _requireSigned(terms.referee, Messages.attestation(r.state), history.attestation);
        }
    }

    function _requireDispute(bytes32 id, uint32 epoch, Terms memory terms, bytes calldata signature) private view {
        bytes32 message = Messages.dispute(id, epoch);
        if (!_signed(terms.black.key, message, signature) && !_signed(terms.white.key, message, signature)) {
            revert DisputeNotSigned(epoch);
        }
    }

    function _requireWindow(Stored storage g, Status status) private view {
        _requireStatus(g, status);
        if (block.timestamp >= g.deadline) revert DeadlinePassed(g.deadline);
    }

    function _requireStatus(Stored storage g, Status status) private view {
        if (g.status != status) revert WrongStatus(g.status);
    }

    function _agreeable(uint8 reason) private pure returns (bool) {
        if (reason == Reason.RESIGNATION || reason == Reason.TIME) return true;
        return reason != Reason.UNFINISHED && reason <= Reason.MOVE_LIMIT;
    }

    /// @dev No history reaches these bounds. A client that could not read a declaration could not contest it.
    function _declarable(Attestation memory last) private pure returns (bool) {
        Clocks memory c = last.clocks;
        uint256 times = c.black.remainingMs | c.white.remainingMs | c.usedMs | c.atMs | c.startedAtMs;
        if ((times >> 48) | (last.seq >> 16) | last.forced != 0) return false;
        return last.reason == Reason.TIME && (last.winner == Winner.BLACK || last.winner == Winner.WHITE);
    }

    /// @dev Orders histories by (support, finished, seq).
    function _rank(uint256 support, uint8 reason, uint256 seq) private pure returns (uint256) {
        return (support << 64) | (reason == Reason.UNFINISHED ? 0 : 1 << 32) | seq;
    }
}
