// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Clock, Clocks, Kind, SeatClock, Stage} from "../Types.sol";
import {Entry} from "./Entries.sol";

/// @title Clock arithmetic
/// @dev No sum overflows: stamps are below 2^48, stage times below 2^32, and a game has fewer than 2^12 entries.
library Timing {
    function start(Clock memory clock, SeatClock memory seat) internal pure {
        _enter(clock, seat, 0);
        seat.quotaMs = 3 * clock.lagGainMs;
    }

    /// @notice Checks a stamp and charges it to the turn of the due seat, whose clock is `due`.
    function charge(
        Clock memory clock,
        Clocks memory clocks,
        SeatClock memory due,
        Entry memory e,
        bool scoring
    ) internal pure {
        unchecked {
            uint256 sinceMs = clocks.atMs;
            if (sinceMs == 0) {
                sinceMs = e.atMs;
                if (clocks.startedAtMs == 0) clocks.startedAtMs = uint64(sinceMs);
            } else if (e.kind == Kind.START) {
                revert IReplayErrors.BadStamp();
            }
            sinceMs += e.refundMs + e.pauseMs;
            if (e.atMs < sinceMs || e.refundMs > due.quotaMs) revert IReplayErrors.BadStamp();

            uint256 usedMs = e.atMs - sinceMs;
            if (scoring) usedMs = _less(usedMs, clock.scoringMs);
            usedMs += clocks.usedMs;
            clocks.usedMs = uint64(usedMs);

            uint256 t = _less(usedMs, clock.delayMs);
            if (t <= due.remainingMs || t <= _allowance(clock, due)) {
                if (e.kind == Kind.FLAG) revert IReplayErrors.EarlyFlag();
            } else if (e.kind != Kind.FLAG) {
                revert IReplayErrors.OutOfTime();
            }
        }
    }

    /// @notice Refills a seat's lag quota after its own stamped step.
    function refill(Clock memory clock, SeatClock memory seat, uint256 refundMs) internal pure {
        unchecked {
            uint256 gainMs = clock.lagGainMs;
            uint256 quotaMs = seat.quotaMs + gainMs - refundMs;
            seat.quotaMs = uint16(quotaMs < 7 * gainMs ? quotaMs : 7 * gainMs);
        }
    }

    /// @notice Spends a turn that `charge` found to be in time.
    /// @dev Stages and periods never come back, so the loop repeats at most 8 × 255 times a seat in a whole game.
    function spend(Clock memory clock, SeatClock memory seat, uint256 usedMs) internal pure {
        unchecked {
            uint256 t = _less(usedMs, clock.delayMs);
            Stage memory stage = clock.stages[seat.stage];
            uint256 remainingMs = seat.remainingMs;
            while (stage.moves == 0) {
                if (t <= remainingMs) {
                    remainingMs += stage.incrementMs - t;
                    seat.remainingMs = uint64(stage.capMs != 0 && remainingMs > stage.capMs ? stage.capMs : remainingMs);
                    ++seat.moves;
                    return;
                }
                t -= remainingMs;
                stage = _enter(clock, seat, seat.stage + 1);
                remainingMs = stage.timeMs;
            }

            while (t > remainingMs + stage.incrementMs) {
                t -= remainingMs + stage.incrementMs;
                --seat.periods;
                seat.moves = 0;
                remainingMs = stage.timeMs;
            }
            if (++seat.moves < stage.moves) {
                seat.remainingMs = uint64(remainingMs + stage.incrementMs - t);
            } else if (seat.stage + 1 < clock.stages.length) {
                _enter(clock, seat, seat.stage + 1);
            } else {
                seat.remainingMs = stage.timeMs;
                seat.moves = 0;
            }
        }
    }

    /// @dev The longest turn, after the delay, that is in time: through the banks, then every period of one quota.
    function _allowance(Clock memory clock, SeatClock memory seat) private pure returns (uint256 ms) {
        unchecked {
            uint256 index = seat.stage;
            Stage memory stage = clock.stages[index];
            uint256 periods = seat.periods;
            ms = seat.remainingMs;
            while (stage.moves == 0) {
                if (++index == clock.stages.length) return ms;
                stage = clock.stages[index];
                periods = stage.periods;
                ms += stage.timeMs;
            }
            ms += periods * stage.incrementMs + (periods - 1) * stage.timeMs;
        }
    }

    function _enter(Clock memory clock, SeatClock memory seat, uint8 index) private pure returns (Stage memory stage) {
        stage = clock.stages[index];
        seat.stage = index;
        seat.remainingMs = stage.timeMs;
        seat.moves = 0;
        seat.periods = stage.periods;
    }

    function _less(uint256 a, uint256 b) private pure returns (uint256) {
        unchecked {
            return a > b ? a - b : 0;
        }
    }
}
