// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Board, Kind, Reason, Winner} from "../Types.sol";
import {Counting} from "./Counting.sol";
import {Entry} from "./Entries.sol";
import {Goban, Stones} from "./Stones.sol";

/// @notice A game of Go, apart from its clocks and hashes.
struct Position {
    Goban goban;
    uint256 handicap;
    int256 komiHalves;
    uint256 moveLimit;
    uint256 due;
    uint256 moves;
    bool passed; // the last move was a pass
    bool resumed;
    bool scoring;
    bytes proposal; // empty until one is made
    uint8 winner;
    uint8 reason;
}

using Rules for Position global;

/// @title Whose turn it is, which steps it allows, and how a game ends
library Rules {
    using Counting for Goban;

    /// @param maxPlays A bound on the stones that will be played, to size the table of positions.
    function init(Position memory p, Board memory board, uint256 maxPlays, bytes32 salt) internal pure {
        unchecked {
            p.handicap = board.handicap;
            p.komiHalves = board.komiHalves;
            p.moveLimit = 3 * uint256(board.size) * board.size;
            p.goban.init(board.size, maxPlays < p.moveLimit ? maxPlays : p.moveLimit, salt);
        }
    }

    /// @notice Applies a step to an unfinished game. Whether a Start or a Flag is timely is the clock's business.
    function step(Position memory p, Entry memory e) internal pure {
        uint256 kind = e.kind;
        if (kind < Kind.RESIGN) {
            if (e.seat != p.due) revert IReplayErrors.NotYourTurn();
            if (p.scoring != (kind > Kind.PASS)) revert IReplayErrors.WrongPhase();
            if (kind > Kind.PASS) _score(p, e);
            else _move(p, e);
        } else if (kind == Kind.RESIGN) {
            (p.winner, p.reason) = (Winner.against(e.seat), Reason.RESIGNATION);
        } else if (kind == Kind.FLAG) {
            (p.winner, p.reason) = (Winner.against(p.due), Reason.TIME);
        } else if (kind == Kind.ABORT) {
            if (whiteMoved(p)) revert IReplayErrors.WrongPhase();
            p.reason = Reason.VOID;
        }
    }

    function whiteMoved(Position memory p) internal pure returns (bool) {
        return p.moves > 1 && p.moves > p.handicap;
    }

    function _move(Position memory p, Entry memory e) private pure {
        unchecked {
            uint256 moves = ++p.moves;
            if (moves >= p.handicap) p.due ^= 1;
            if (e.kind == Kind.PLAY) {
                p.goban.play(e.point(), Stones.BLACK + e.seat);
                p.passed = false;
            } else if (moves <= p.handicap) {
                revert IReplayErrors.WrongPhase();
            } else if (!p.passed) {
                p.passed = true;
            } else {
                if (p.resumed) _count(p, Reason.PLAYED_OUT);
                else p.scoring = true;
                return;
            }
            if (moves >= p.moveLimit) _count(p, Reason.MOVE_LIMIT);
        }
    }

    function _score(Position memory p, Entry memory e) private pure {
        bool proposed = p.proposal.length != 0;
        if (e.kind == Kind.RESUME) {
            if (proposed) p.due ^= 1;
            (p.scoring, p.passed, p.resumed) = (false, false, true);
        } else if (proposed != (e.kind == Kind.ACCEPT)) {
            revert IReplayErrors.WrongPhase();
        } else if (proposed) {
            p.goban.remove(p.proposal);
            _count(p, Reason.AGREED_COUNT);
        } else {
            p.proposal = e.bitmap();
            p.goban.checkDead(p.proposal);
            p.due ^= 1;
        }
    }

    function _count(Position memory p, uint8 reason) private pure {
        unchecked {
            int256 halves = 2 * p.goban.lead() - p.komiHalves;
            if (halves != 0) p.winner = halves > 0 ? Winner.BLACK : Winner.WHITE;
            p.reason = reason;
        }
    }
}
