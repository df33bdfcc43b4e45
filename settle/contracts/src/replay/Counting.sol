// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Stones} from "./Stones.sol";

/// @title Dead stones, neutral points and areas
/// @dev Each function runs at most once a game. `mark` and `lead` write over the picture, so no move may follow them.
library Counting {
    /// @dev An empty point that is counted already.
    uint256 private constant COUNTED = 4;
    /// @dev An empty point that belongs to its region, but adds nothing to its area.
    uint256 private constant NEUTRAL = 8;

    /// @notice Reverts unless the bitmap names whole chains, and no empty point unless `neutrals` allows it.
    function checkMarks(uint256 size, bytes memory dead, bool neutrals) internal pure {
        unchecked {
            if (uint8(dead[dead.length - 1]) >> (size * size - 8 * (dead.length - 1)) != 0) {
                revert IReplayErrors.BadProposal();
            }
            for (uint256 point = 0; point < size * size; ++point) {
                uint256 index = Stones.cellOf(point, size);
                uint256 colour = Stones.colourAt(index);
                bool isDead = _has(dead, point);
                // A chain is whole if no two joined stones differ.
                bool wrong =
                    colour == Stones.EMPTY
                        ? isDead && !neutrals
                        : (Stones.colourAt(index + 1) == colour && _has(dead, point + 1) != isDead) ||
                            (Stones.colourAt(index + Stones.ROW) == colour && _has(dead, point + size) != isDead);
                if (wrong) revert IReplayErrors.BadProposal();
            }
        }
    }

    /// @notice Lifts the marked stones, and makes the marked empty points neutral.
    function mark(uint256 size, bytes memory marked) internal pure {
        for (uint256 point = 0; point < marked.length << 3; ++point) {
            if (!_has(marked, point)) continue;
            uint256 index = Stones.cellOf(point, size);
            Stones.paint(index, Stones.colourAt(index) == Stones.EMPTY ? NEUTRAL : Stones.EMPTY);
        }
    }

    /// @notice Black's area less White's.
    function lead(uint256 size) internal pure returns (int256 points) {
        unchecked {
            uint256[] memory queue = new uint256[](size * size);
            for (uint256 point = 0; point < size * size; ++point) {
                uint256 index = Stones.cellOf(point, size);
                (uint256 owner, uint256 area) = (Stones.colourAt(index), 1);
                if (owner == Stones.EMPTY) (owner, area) = _region(index, queue);
                if (owner == Stones.BLACK) points += int256(area);
                else if (owner == Stones.WHITE) points -= int256(area);
            }
        }
    }

    /// @dev Floods an empty region from a point that is not neutral.
    /// @return borders The union of the bits of the colours around it.
    function _region(uint256 first, uint256[] memory queue) private pure returns (uint256 borders, uint256 area) {
        unchecked {
            Stones.paint(first, COUNTED);
            (queue[0], area) = (first, 1);
            uint256 queued = 1;
            for (uint256 done = 0; done < queued; ++done) {
                uint256 index = queue[done];
                for (uint256 side = 0; side < 4; ++side) {
                    uint256 stride = side < 2 ? 1 : Stones.ROW;
                    uint256 next = index - stride + 2 * stride * (side & 1);
                    uint256 colour = Stones.colourAt(next);
                    if (colour & ~NEUTRAL == Stones.EMPTY) {
                        if (colour == Stones.EMPTY) ++area;
                        queue[queued++] = next;
                        Stones.paint(next, COUNTED);
                    } else if (colour < Stones.EDGE) {
                        borders |= colour;
                    }
                }
            }
        }
    }

    function _has(bytes memory bitmap, uint256 point) private pure returns (bool) {
        return (uint8(bitmap[point >> 3]) >> (point & 7)) & 1 != 0;
    }
}
