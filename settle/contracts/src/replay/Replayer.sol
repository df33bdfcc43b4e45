// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Attestation, Kind, Reason, Seat, Terms} from "../Types.sol";
import {Entries, Entry} from "./Entries.sol";
import {requireUnclaimed} from "./Layout.sol";
import {Rules} from "./Rules.sol";
import {Timing} from "./Timing.sol";
import {Trail} from "./Trail.sol";

/// @notice What a replay finds.
struct Replayed {
    Attestation state;
    uint256 support;
    uint256 due;
    bool whiteMoved;
    uint256 lastSeat; // of the last step on the line
    // These describe the entries after the anchor.
    bytes32 anchor; // the transcript that they follow; zero if the history is shorter than the anchor
    uint256 tail; // their offset in the packed entries
    bool unstamped; // whether any has no stamp
    bytes32 blackLine; // the line after Black's last step among them, or zero
    bytes32 whiteLine;
}

/// @title Replays a history from the empty board
/// @notice It is a contract of its own so that each replay starts on empty memory, which it lays out as it likes.
/// @dev A history cannot be long. Moves are limited to 3 × points + 1, scoring has two more steps, and a Start needs
/// a stopped clock, so only the first entry or one that follows a forced step can be a Start.
contract Replayer {
    /// @param terms Must be valid.
    /// @param anchorSeq Where the entries after the anchor begin.
    function run(
        Terms calldata terms,
        bytes32 game,
        bytes calldata entries,
        uint256 anchorSeq
    ) external pure returns (Replayed memory r) {
        requireUnclaimed();
        uint256 first;
        assembly ("memory-safe") {
            first := entries.offset
        }
        Rules.init(terms.board, entries);
        if (terms.referee != address(0)) Timing.init(terms.clock);
        Trail.init(game);

        uint256 end = first + entries.length;
        uint256 cursor = _applyUpTo(first, end, anchorSeq);
        if (Trail.SEQ.get() == anchorSeq) (r.anchor, r.tail) = (bytes32(Trail.TRANSCRIPT.get()), cursor - first);
        uint256 unstamped = Trail.UNSTAMPED.get();
        Trail.lastLine(Seat.BLACK).set(0);
        Trail.lastLine(Seat.WHITE).set(0);
        _applyUpTo(cursor, end, type(uint256).max);

        Attestation memory state = r.state;
        (state.game, state.seq) = (game, uint32(Trail.SEQ.get()));
        (state.line, state.transcript) = (bytes32(Trail.LINE.get()), bytes32(Trail.TRANSCRIPT.get()));
        (state.winner, state.reason) = (Rules.winner(terms.board.komiHalves), uint8(Rules.REASON.get()));
        if (Timing.ranked()) state.forced = uint32(Trail.UNSTAMPED.get());
        Timing.write(state.clocks);
        (r.support, r.lastSeat) = (Trail.SUPPORT.get(), Trail.LAST_SEAT.get());
        (r.due, r.whiteMoved) = (Rules.DUE.get(), Rules.whiteMoved());
        r.unstamped = Trail.UNSTAMPED.get() != unstamped;
        r.blackLine = bytes32(Trail.lastLine(Seat.BLACK).get());
        r.whiteLine = bytes32(Trail.lastLine(Seat.WHITE).get());
    }

    /// @return The calldata offset at which it stopped.
    function _applyUpTo(uint256 cursor, uint256 end, uint256 seq) private pure returns (uint256) {
        unchecked {
            while (cursor < end) {
                if (Trail.SEQ.get() == seq) return cursor;
                if (Entries.usual(cursor)) {
                    _applyUsual(Entries.readUsual(cursor));
                    cursor += Entries.USUAL_BYTES;
                    continue;
                }
                Entry e;
                (e, cursor) = Entries.read(cursor);
                if (cursor > end) revert IReplayErrors.MalformedEntry();
                _apply(e);
            }
            // A usual entry that was cut short is caught here, which spares every other one the test.
            if (cursor > end) revert IReplayErrors.MalformedEntry();
            return cursor;
        }
    }

    /// @dev Applies any entry.
    function _apply(Entry e) private pure {
        if (Rules.REASON.get() != Reason.UNFINISHED) revert IReplayErrors.GameOver();
        bool byPlayer = e.kind() < Kind.START;
        if (e.atMs() == 0) {
            if (!byPlayer) revert IReplayErrors.BadStamp();
            Timing.AT_MS.set(0);
            Trail.UNSTAMPED.increase(1);
        } else {
            if (!Timing.ranked()) revert IReplayErrors.BadStamp();
            if (Timing.AT_MS.get() == 0) Timing.start(e.atMs());
            else if (e.kind() == Kind.START) revert IReplayErrors.BadStamp();
            bool late = Timing.charge(e, Rules.SCORING.get() * Timing.SCORING_MS.get());
            if (late && e.kind() != Kind.FLAG) revert IReplayErrors.OutOfTime();
            if (!late && e.kind() == Kind.FLAG) revert IReplayErrors.EarlyFlag();
            if (byPlayer && e.seat() == Rules.DUE.get()) Timing.refill(e);
        }
        if (Rules.step(e)) {
            Rules.turn();
            if (Timing.ranked()) Timing.endTurn();
        }
        if (byPlayer) Trail.addStep(e);
        Trail.addLink(e);
    }

    /// @dev What `_apply` comes to for a play on a running clock, with none of its tests.
    function _applyUsual(Entry e) private pure {
        Rules.checkMove(e);
        if (Timing.charge(e, 0)) revert IReplayErrors.OutOfTime();
        Timing.refill(e);
        if (Rules.play(e)) {
            Rules.turn();
            Timing.endTurn();
        }
        Trail.addPlay(e);
        Trail.addLink(e);
    }
}
