// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IChannel} from "../interfaces/IChannel.sol";
import {Board, Clock, Player, Stage, Terms, TERRITORY_BIT} from "../Types.sol";

/// @title Which terms are valid
library Admission {
    uint256 internal constant MAX_WINDOW_S = 7 days;
    uint256 private constant MAX_TIME_MS = 30 days * 1000;
    uint256 private constant MAX_STAGES = 8;
    uint256 private constant MAX_LAG_GAIN_MS = 1000;

    function check(Terms memory terms, uint256 minWindowS) internal pure {
        if (!_validParties(terms)) revert IChannel.InvalidParties();
        if (!_validBoard(terms.board)) revert IChannel.InvalidBoard();
        if (!_validClock(terms.clock, terms.referee != address(0))) revert IChannel.InvalidClock();
        if (terms.startAtMs >= 1 << 48 || terms.responseWindowS < minWindowS || terms.responseWindowS > MAX_WINDOW_S) {
            revert IChannel.InvalidSchedule();
        }
    }

    function _validParties(Terms memory t) private pure returns (bool) {
        if (t.black.wallet == t.white.wallet || t.black.key == t.white.key) return false;
        if (_names(t.black, address(0)) || _names(t.white, address(0))) return false;
        if (t.referee == address(0)) return t.matchmaker == address(0);
        return !_names(t.black, t.referee) && !_names(t.white, t.referee);
    }

    function _names(Player memory player, address who) private pure returns (bool) {
        return player.wallet == who || player.key == who;
    }

    function _validBoard(Board memory b) private pure returns (bool) {
        uint256 handicap = b.handicap & ~TERRITORY_BIT;
        if (b.size < 5 || b.size > 19 || handicap == 1 || handicap > 9) return false;
        unchecked {
            int256 limit = int256(2 * uint256(b.size) * b.size);
            return -limit <= b.komiHalves && b.komiHalves <= limit;
        }
    }

    function _validClock(Clock memory c, bool ranked) private pure returns (bool) {
        if (c.stages.length > MAX_STAGES || (ranked && c.stages.length == 0)) return false;
        for (uint256 i = 0; i < c.stages.length; ++i) {
            if (!_validStage(c.stages[i])) return false;
        }
        return c.delayMs <= MAX_TIME_MS && c.scoringMs <= MAX_TIME_MS && c.lagGainMs <= MAX_LAG_GAIN_MS;
    }

    function _validStage(Stage memory s) private pure returns (bool) {
        if (s.timeMs > MAX_TIME_MS || s.incrementMs > MAX_TIME_MS || s.capMs > MAX_TIME_MS) return false;
        if (s.moves == 0) return s.periods == 0 && s.timeMs > 0 && (s.capMs == 0 || s.capMs >= s.timeMs);
        return s.periods > 0 && s.capMs == 0 && (s.timeMs > 0 || s.incrementMs > 0);
    }
}
