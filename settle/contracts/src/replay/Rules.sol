// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Board, Kind, Reason, Seat, TERRITORY_BIT, Winner} from "../Types.sol";
import {Counting} from "./Counting.sol";
import {Entry} from "./Entries.sol";
import {RULES, Word} from "./Layout.sol";
import {Stones} from "./Stones.sol";

/// @title Whose turn it is, which steps it allows, and how a game ends
library Rules {
    Word internal constant DUE = Word.wrap(RULES);
    Word internal constant SCORING = Word.wrap(RULES + 0x20); // 1 or 0
    Word internal constant REASON = Word.wrap(RULES + 0x40);
    Word private constant WINNER = Word.wrap(RULES + 0x60);
    Word private constant MOVES = Word.wrap(RULES + 0x80);
    Word private constant LAST_PASS = Word.wrap(RULES + 0xa0); // its number as a move; 0 if none since a resume
    Word private constant RESUMED = Word.wrap(RULES + 0xc0); // 1 or 0
    Word private constant PROPOSAL = Word.wrap(RULES + 0xe0); // the `Entry` that made it, or 0
    Word private constant SIZE = Word.wrap(RULES + 0x100);
    Word private constant POINTS = Word.wrap(RULES + 0x120);
    Word private constant HANDICAP = Word.wrap(RULES + 0x140);
    Word private constant MOVE_LIMIT = Word.wrap(RULES + 0x160);
    Word private constant TERRITORY = Word.wrap(RULES + 0x180); // not 0 under territory scoring
    Word private constant BUTTON = Word.wrap(RULES + 0x1a0); // 1 + the proposer from a resume to the next pass, or 0
    // These two hold signed numbers: Black's count less White's.
    Word private constant PASSES = Word.wrap(RULES + 0x1c0);
    Word private constant COST = Word.wrap(RULES + 0x1e0); // what territory scoring takes off; set by a resume

    function init(Board calldata board, bytes calldata entries) internal pure {
        SIZE.set(board.size);
        POINTS.set(SIZE.get() * SIZE.get());
        HANDICAP.set(board.handicap & ~TERRITORY_BIT);
        TERRITORY.set(board.handicap & TERRITORY_BIT);
        MOVE_LIMIT.set(3 * POINTS.get());
        // A play takes three bytes or more, and one may follow the move limit, after a resume.
        uint256 maxPlays = entries.length / 3;
        Stones.init(SIZE.get(), maxPlays <= MOVE_LIMIT.get() ? maxPlays : MOVE_LIMIT.get() + 1, entries);
    }

    /// @notice Reverts unless the seat may play or pass.
    function checkMove(Entry e) internal pure {
        if ((e.seat() ^ DUE.get()) | SCORING.get() | REASON.get() != 0) {
            if (REASON.get() != Reason.UNFINISHED) revert IReplayErrors.GameOver();
            if (e.seat() != DUE.get()) revert IReplayErrors.NotYourTurn();
            revert IReplayErrors.WrongPhase();
        }
    }

    /// @notice Applies a play that `checkMove` allowed.
    /// @return turned Whether the game goes on with the other seat due.
    function play(Entry e) internal pure returns (bool turned) {
        if (e.point() >= POINTS.get()) revert IReplayErrors.OffBoard();
        unchecked {
            Stones.play(Stones.cellOf(e.point(), SIZE.get()), Stones.BLACK + e.seat());
        }
        return _moved();
    }

    /// @notice Applies any step to an unfinished game. A Start or a Flag is timely if the clock says so.
    function step(Entry e) internal pure returns (bool turned) {
        if (e.kind() <= Kind.PASS) {
            checkMove(e);
            return e.kind() == Kind.PLAY ? play(e) : _pass();
        }
        if (e.kind() < Kind.RESIGN) return _score(e);
        if (e.kind() == Kind.RESIGN) {
            WINNER.set(Winner.against(e.seat()));
            REASON.set(Reason.RESIGNATION);
        } else if (e.kind() == Kind.FLAG) {
            WINNER.set(Winner.against(DUE.get()));
            REASON.set(Reason.TIME);
        } else if (e.kind() == Kind.ABORT) {
            if (whiteMoved()) revert IReplayErrors.WrongPhase();
            REASON.set(Reason.VOID);
        }
    }

    function turn() internal pure {
        DUE.set(DUE.get() ^ 1);
    }

    /// @notice The winner, for which it counts the board if the game ended in a count.
    function winner(int256 komiHalves) internal pure returns (uint8) {
        uint256 reason = REASON.get();
        if (reason == Reason.UNFINISHED || reason > Reason.MOVE_LIMIT) return uint8(WINNER.get());
        if (reason == Reason.AGREED_COUNT) Counting.mark(SIZE.get(), Entry.wrap(PROPOSAL.get()).bitmap());
        int256 lead = Counting.lead(SIZE.get());
        if (TERRITORY.get() != 0) lead -= RESUMED.get() == 0 ? _stonesLead() : int256(COST.get());
        int256 halves = 2 * lead - komiHalves;
        if (halves == 0) return Winner.NONE;
        return halves > 0 ? Winner.BLACK : Winner.WHITE;
    }

    function whiteMoved() internal pure returns (bool) {
        return MOVES.get() > 1 && MOVES.get() > HANDICAP.get();
    }

    function bitmapLength() internal pure returns (uint256) {
        return (POINTS.get() + 7) / 8;
    }

    function _pass() private pure returns (bool turned) {
        uint256 moves = MOVES.get();
        if (moves < HANDICAP.get()) revert IReplayErrors.WrongPhase();
        PASSES.increase(_unit(DUE.get()));
        if (BUTTON.get() != 0) {
            uint256 proposer = BUTTON.get() - 1;
            if (DUE.get() != proposer) COST.increase(_unit(proposer));
            BUTTON.set(0);
            return _moved();
        }
        if (moves == 0 || LAST_PASS.get() != moves) {
            LAST_PASS.set(moves + 1);
            return _moved();
        }
        MOVES.increase(1);
        turned = RESUMED.get() == 0;
        if (turned) SCORING.set(1);
        else REASON.set(Reason.PLAYED_OUT);
    }

    /// @dev Follows every move but a second pass.
    function _moved() private pure returns (bool turned) {
        turned = MOVES.increase(1) >= HANDICAP.get();
        if (MOVES.get() >= MOVE_LIMIT.get()) {
            REASON.set(Reason.MOVE_LIMIT);
            turned = false;
        }
    }

    function _score(Entry e) private pure returns (bool turned) {
        if (e.seat() != DUE.get()) revert IReplayErrors.NotYourTurn();
        if (SCORING.get() == 0) revert IReplayErrors.WrongPhase();
        bool proposed = PROPOSAL.get() != 0;
        if (e.kind() == Kind.RESUME) {
            SCORING.set(0);
            RESUMED.set(1);
            LAST_PASS.set(0);
            COST.set(uint256(_stonesLead()));
            if (TERRITORY.get() != 0) BUTTON.set(1 + (proposed ? e.seat() ^ 1 : e.seat()));
            return proposed; // the proposer moves next
        }
        if (proposed != (e.kind() == Kind.ACCEPT)) revert IReplayErrors.WrongPhase();
        if (proposed) {
            REASON.set(Reason.AGREED_COUNT);
        } else {
            Counting.checkMarks(SIZE.get(), e.bitmap(), TERRITORY.get() != 0);
            PROPOSAL.set(Entry.unwrap(e));
        }
        return !proposed;
    }

    /// @dev How many more stones Black has played than White, up to a resume. Deriving it keeps each play cheap.
    /// Black makes the first move or the handicap's, and then the seats take turns, White first.
    /// No count comes before those first moves are made.
    function _stonesLead() private pure returns (int256) {
        unchecked {
            uint256 first = HANDICAP.get() == 0 ? 1 : HANDICAP.get();
            return int256(first - ((MOVES.get() - first) & 1) - PASSES.get());
        }
    }

    /// @dev 1 for Black and -1 for White, as the signed words add them.
    function _unit(uint256 seat) private pure returns (uint256) {
        return seat == Seat.BLACK ? 1 : type(uint256).max;
    }
}
