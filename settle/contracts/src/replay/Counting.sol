// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Stones} from "./Stones.sol";

/// @title Dead stones and area scoring
/// @dev Each function runs at most once a game. `remove` and `lead` write over the picture, so they end it.
library Counting {
    /// @dev An empty point that is counted already.
    uint256 private constant COUNTED = 4;

    /// @notice Reverts unless the bitmap names whole chains, and nothing else.
    function checkDead(uint256 size, bytes memory dead) internal pure {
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
                        ? isDead
                        : (Stones.colourAt(index + 1) == colour && _has(dead, point + 1) != isDead) ||
                            (Stones.colourAt(index + Stones.ROW) == colour && _has(dead, point + size) != isDead);
                if (wrong) revert IReplayErrors.BadProposal();
            }
        }
    }

    function remove(uint256 size, bytes memory dead) internal pure {
        for (uint256 point = 0; point < dead.length << 3; ++point) {
            if (_has(dead, point)) Stones.paint(Stones.cellOf(point, size), Stones.EMPTY);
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

    /// @dev Floods an empty region.
    /// @return borders The union of the bits of the colours around it.
    function _region(uint256 first, uint256[] memory queue) private pure returns (uint256 borders, uint256 area) {
        unchecked {
            Stones.paint(first, COUNTED);
            queue[area++] = first;
            for (uint256 done = 0; done < area; ++done) {
                uint256 index = queue[done];
                for (uint256 side = 0; side < 4; ++side) {
                    uint256 stride = side < 2 ? 1 : Stones.ROW;
                    uint256 next = index - stride + 2 * stride * (side & 1);
                    uint256 colour = Stones.colourAt(next);
                    if (colour == Stones.EMPTY) Stones.paint(queue[area++] = next, COUNTED);
                    else if (colour < Stones.EDGE) borders |= colour;
                }
            }
        }
    }

    function _has(bytes memory bitmap, uint256 point) private pure returns (bool) {
        return (uint8(bitmap[point >> 3]) >> (point & 7)) & 1 != 0;
    }
}
