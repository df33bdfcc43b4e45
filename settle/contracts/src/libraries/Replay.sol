// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Attestation, Clock, Clocks, Kind, Reason, Seat, SeatClock, Terms} from "../Types.sol";
import {Entry} from "./Entries.sol";
import {Position} from "./Rules.sol";
import {Timing} from "./Timing.sol";

/// @notice What a replay has found so far.
struct Replayed {
    Attestation state;
    Position position;
    bool ranked;
    uint256 support;
    uint256 lastSeat; // of the last step on the line, or NOBODY
    // These describe the entries after the anchor.
    bytes32 anchor; // the transcript that they follow; zero if the history is shorter than the anchor
    uint256 tail; // their offset in the packed entries
    bool unstamped; // whether any has no stamp
    bytes32[2] lastLines; // the line after each seat's last step among them, or zero
}

/// @title Replays a history from the empty board
/// @dev A history cannot be long. Moves are limited to 3 × points + 2, scoring has two more steps, and a Start needs
/// a stopped clock, so only the first entry or one that follows a forced step can be a Start.
library Replay {
    using Timing for Clock;

    uint256 private constant NOBODY = 2;

    /// @param terms Must be valid.
    /// @param anchorSeq Where the entries after the anchor begin.
    function run(
        Terms memory terms,
        bytes32 game,
        bytes calldata entries,
        uint256 anchorSeq
    ) internal pure returns (Replayed memory r) {
        _begin(r, terms, game, entries);
        uint256 first;
        assembly ("memory-safe") {
            first := entries.offset
        }
        unchecked {
            uint256 end = first + entries.length;
            uint256 bitmapLength = (uint256(terms.board.size) * terms.board.size + 7) / 8;
            uint256 cursor = first;
            uint256 seq = 0;
            Entry memory e;
            while (true) {
                if (seq == anchorSeq) _markAnchor(r, cursor - first);
                if (cursor == end) break;
                cursor = e.read(cursor, end, bitmapLength);
                _apply(r, terms.clock, e);
                ++seq;
            }
            r.state.seq = uint32(seq);
        }
        r.state.winner = r.position.winner;
        r.state.reason = r.position.reason;
    }

    function _begin(Replayed memory r, Terms memory terms, bytes32 game, bytes calldata entries) private pure {
        r.state.game = r.state.line = r.state.transcript = game;
        r.lastSeat = NOBODY;
        r.ranked = terms.referee != address(0);
        if (r.ranked) {
            terms.clock.start(r.state.clocks.black);
            terms.clock.start(r.state.clocks.white);
        }
        // A play takes three bytes or more.
        r.position.init(terms.board, entries.length / 3, keccak256(entries));
    }

    function _markAnchor(Replayed memory r, uint256 offset) private pure {
        r.anchor = r.state.transcript;
        r.tail = offset;
        r.unstamped = false;
        r.lastLines[Seat.BLACK] = r.lastLines[Seat.WHITE] = 0;
    }

    /// @dev The one function that applies an entry.
    function _apply(Replayed memory r, Clock memory clock, Entry memory e) private pure {
        Position memory p = r.position;
        if (p.reason != Reason.UNFINISHED) revert IReplayErrors.GameOver();
        Clocks memory clocks = r.state.clocks;
        uint256 due = p.due;
        SeatClock memory dueClock = due == Seat.BLACK ? clocks.black : clocks.white;

        if (e.atMs != 0) {
            if (!r.ranked) revert IReplayErrors.BadStamp();
            clock.charge(clocks, dueClock, e, p.scoring);
            if (e.kind < Kind.START && e.seat == due) clock.refill(dueClock, e.refundMs);
        } else {
            if (e.kind >= Kind.START) revert IReplayErrors.BadStamp();
            r.unstamped = true;
            if (r.ranked) ++r.state.forced;
        }
        clocks.atMs = uint64(e.atMs);

        p.step(e);
        if (p.due != due && r.ranked && p.reason == Reason.UNFINISHED) {
            clock.spend(dueClock, clocks.usedMs);
            clocks.usedMs = 0;
        }
        _hash(r, e);
    }

    function _hash(Replayed memory r, Entry memory e) private pure {
        Attestation memory state = r.state;
        if (e.kind < Kind.START) {
            uint256 seat = e.seat;
            r.lastLines[seat] = state.line = e.extendLine(state.line);
            unchecked {
                if (r.lastSeat == seat ^ 1) ++r.support;
            }
            r.lastSeat = seat;
        }
        state.transcript = e.extendTranscript(state.transcript, state.line);
    }
}
