// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Clock, Clocks, SeatClock, Stage} from "../Types.sol";
import {Entry} from "./Entries.sol";
import {TIMING, Word} from "./Layout.sol";

/// @title Clock arithmetic
/// @dev No sum overflows: stamps are below 2^48, stage times below 2^32, and a game has fewer than 2^12 entries.
library Timing {
    Word internal constant AT_MS = Word.wrap(TIMING);
    Word private constant USED_MS = Word.wrap(TIMING + 0x20);
    Word private constant STARTED_AT_MS = Word.wrap(TIMING + 0x40);
    Word private constant DELAY_MS = Word.wrap(TIMING + 0x60);
    Word internal constant SCORING_MS = Word.wrap(TIMING + 0x80);
    Word private constant LAG_GAIN_MS = Word.wrap(TIMING + 0xa0);
    Word private constant STAGE_COUNT = Word.wrap(TIMING + 0xc0); // 0 in a casual game
    Word private constant STAGES = Word.wrap(TIMING + 0xe0); // the calldata offset of the terms' stages
    Word private constant DUE_DIAL = Word.wrap(TIMING + 0x100); // BLACK_DIAL or WHITE_DIAL
    Word private constant MAX_QUOTA_MS = Word.wrap(TIMING + 0x120);

    // A dial is a seat's clock and a copy of its stage. These are the offsets of its words.
    uint256 private constant BLACK_DIAL = TIMING + 0x140;
    uint256 private constant WHITE_DIAL = TIMING + 0x260;
    uint256 private constant REMAINING_MS = 0;
    uint256 private constant MOVES = 0x20;
    uint256 private constant PERIODS = 0x40;
    uint256 private constant QUOTA_MS = 0x60;
    uint256 private constant STAGE = 0x80;
    uint256 private constant TIME_MS = 0xa0;
    uint256 private constant INCREMENT_MS = 0xc0;
    uint256 private constant CAP_MS = 0xe0;
    uint256 private constant QUOTA_MOVES = 0x100; // 0 in a bank

    function init(Clock calldata clock) internal pure {
        Stage[] calldata stages = clock.stages;
        uint256 offset;
        assembly ("memory-safe") {
            offset := stages.offset
        }
        STAGES.set(offset);
        STAGE_COUNT.set(stages.length);
        DELAY_MS.set(clock.delayMs);
        SCORING_MS.set(clock.scoringMs);
        LAG_GAIN_MS.set(clock.lagGainMs);
        MAX_QUOTA_MS.set(7 * LAG_GAIN_MS.get());
        DUE_DIAL.set(BLACK_DIAL);
        for (uint256 d = BLACK_DIAL; d <= WHITE_DIAL; d += WHITE_DIAL - BLACK_DIAL) {
            _enter(d, 0);
            _of(d, QUOTA_MS).set(3 * LAG_GAIN_MS.get());
        }
    }

    function ranked() internal pure returns (bool) {
        return STAGE_COUNT.get() != 0;
    }

    /// @notice Sets a stopped clock going.
    function start(uint256 atMs) internal pure {
        if (STARTED_AT_MS.get() == 0) STARTED_AT_MS.set(atMs);
        AT_MS.set(atMs);
    }

    /// @notice Checks a stamp on a running clock, and charges the due seat's turn up to it, less `freeMs`.
    /// @return late Whether that seat is then out of time.
    function charge(Entry e, uint256 freeMs) internal pure returns (bool late) {
        unchecked {
            uint256 quotaLeftMs = _of(DUE_DIAL.get(), QUOTA_MS).get() - e.refundMs();
            uint256 takenMs = e.atMs() - e.refundMs() - e.pauseMs() - AT_MS.get();
            if (int256(quotaLeftMs | takenMs) < 0) revert IReplayErrors.BadStamp(); // either went below zero
            AT_MS.set(e.atMs());
            // Only a turn that uses up a bank needs the sum over later stages, so that loop is rare in any game.
            uint256 usedMs = USED_MS.increase(_less(takenMs, freeMs));
            late = usedMs > DELAY_MS.get() + _of(DUE_DIAL.get(), REMAINING_MS).get();
            if (late) late = USED_MS.get() > _allowance(DUE_DIAL.get());
        }
    }

    /// @notice Refills the due seat's lag quota after its own stamped step.
    function refill(Entry e) internal pure {
        unchecked {
            Word quotaMs = _of(DUE_DIAL.get(), QUOTA_MS);
            if (quotaMs.increase(LAG_GAIN_MS.get() - e.refundMs()) > MAX_QUOTA_MS.get()) {
                quotaMs.set(MAX_QUOTA_MS.get());
            }
        }
    }

    /// @notice Spends a turn that `charge` found to be in time, and hands the clock to the other seat.
    function endTurn() internal pure {
        unchecked {
            uint256 d = DUE_DIAL.get();
            DUE_DIAL.set(d ^ (BLACK_DIAL ^ WHITE_DIAL));
            uint256 t = _less(USED_MS.get(), DELAY_MS.get());
            USED_MS.set(0);
            if (t > _of(d, REMAINING_MS).get()) t = _overrun(d, t);
            if (_of(d, MOVES).increase(1) == _of(d, QUOTA_MOVES).get()) {
                if (_of(d, STAGE).get() + 1 != STAGE_COUNT.get()) return _enter(d, _of(d, STAGE).get() + 1);
                _of(d, REMAINING_MS).set(_of(d, TIME_MS).get());
                return _of(d, MOVES).set(0);
            }
            if (_of(d, REMAINING_MS).increase(_of(d, INCREMENT_MS).get() - t) > _of(d, CAP_MS).get()) {
                _of(d, REMAINING_MS).set(_of(d, CAP_MS).get());
            }
        }
    }

    /// @notice The clocks as the referee attests them.
    function write(Clocks memory clocks) internal pure {
        _write(BLACK_DIAL, clocks.black);
        _write(WHITE_DIAL, clocks.white);
        clocks.usedMs = uint64(USED_MS.get());
        clocks.atMs = uint64(AT_MS.get());
        clocks.startedAtMs = uint64(STARTED_AT_MS.get());
    }

    /// @dev Uses up whole banks and periods, and returns what is left of `t`. They never come back, so these loops
    /// repeat at most 8 × 255 times a seat in a whole game.
    function _overrun(uint256 d, uint256 t) private pure returns (uint256) {
        unchecked {
            Word remainingMs = _of(d, REMAINING_MS);
            while (_of(d, QUOTA_MOVES).get() == 0 && t > remainingMs.get()) {
                t -= remainingMs.get();
                _enter(d, _of(d, STAGE).get() + 1);
            }
            while (t > remainingMs.get() + _of(d, INCREMENT_MS).get()) {
                t -= remainingMs.get() + _of(d, INCREMENT_MS).get();
                remainingMs.set(_of(d, TIME_MS).get());
                _of(d, MOVES).set(0);
                _of(d, PERIODS).set(_of(d, PERIODS).get() - 1);
            }
            return t;
        }
    }

    /// @dev A seat's longest turn that is in time: the delay, the banks, then every period of one quota.
    function _allowance(uint256 d) private pure returns (uint256 ms) {
        unchecked {
            (uint256 index, uint256 periods) = (_of(d, STAGE).get(), _of(d, PERIODS).get());
            Stage calldata stage = _stage(index);
            ms = DELAY_MS.get() + _of(d, REMAINING_MS).get();
            while (stage.moves == 0) {
                if (++index == STAGE_COUNT.get()) return ms;
                stage = _stage(index);
                periods = stage.periods;
                ms += stage.timeMs;
            }
            ms += periods * stage.incrementMs + (periods - 1) * stage.timeMs;
        }
    }

    function _enter(uint256 d, uint256 index) private pure {
        Stage calldata stage = _stage(index);
        _of(d, STAGE).set(index);
        _of(d, REMAINING_MS).set(stage.timeMs);
        _of(d, MOVES).set(0);
        _of(d, PERIODS).set(stage.periods);
        _of(d, TIME_MS).set(stage.timeMs);
        _of(d, INCREMENT_MS).set(stage.incrementMs);
        _of(d, CAP_MS).set(stage.capMs == 0 ? type(uint256).max : stage.capMs);
        _of(d, QUOTA_MOVES).set(stage.moves);
    }

    function _write(uint256 d, SeatClock memory seat) private pure {
        seat.stage = uint8(_of(d, STAGE).get());
        seat.remainingMs = uint64(_of(d, REMAINING_MS).get());
        seat.moves = uint16(_of(d, MOVES).get());
        seat.periods = uint8(_of(d, PERIODS).get());
        seat.quotaMs = uint16(_of(d, QUOTA_MS).get());
    }

    function _stage(uint256 index) private pure returns (Stage calldata stage) {
        uint256 first = STAGES.get();
        assembly ("memory-safe") {
            stage := add(first, mul(index, 160))
        }
    }

    function _of(uint256 dial, uint256 field) private pure returns (Word) {
        unchecked {
            return Word.wrap(dial + field);
        }
    }

    /// @dev `a - b`, but not below 0.
    function _less(uint256 a, uint256 b) private pure returns (uint256 rest) {
        assembly ("memory-safe") {
            rest := mul(gt(a, b), sub(a, b))
        }
    }
}
