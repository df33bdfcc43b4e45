// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice The memory address of one intersection's five words. See `Cells` for their meaning.
type Cell is uint256;

using Cells for Cell global;

/// @title Unchecked access to intersections
/// @dev A bounds check on each of these would double a move's cost. The board's rim of edge cells makes every
/// neighbour of a point a valid cell, and `Stones.cellAt` checks the point.
library Cells {
    uint256 internal constant BYTES = 160;

    function colour(Cell c) internal pure returns (uint256) {
        return _get(c, 0);
    }

    /// @dev The stone that keeps the counts for this stone's chain.
    function head(Cell c) internal pure returns (Cell) {
        return Cell.wrap(_get(c, 32));
    }

    /// @dev The stones of a chain form a ring.
    function next(Cell c) internal pure returns (Cell) {
        return Cell.wrap(_get(c, 64));
    }

    /// @dev Of a head: the stones in its chain.
    function stones(Cell c) internal pure returns (uint256) {
        return _get(c, 96);
    }

    /// @dev Of a head: the pairs of a stone in its chain and an empty neighbour. Zero exactly when it has no liberty.
    function contacts(Cell c) internal pure returns (uint256) {
        return _get(c, 128);
    }

    function setColour(Cell c, uint256 value) internal pure {
        _set(c, 0, value);
    }

    function setHead(Cell c, Cell value) internal pure {
        _set(c, 32, Cell.unwrap(value));
    }

    function setNext(Cell c, Cell value) internal pure {
        _set(c, 64, Cell.unwrap(value));
    }

    function setStones(Cell c, uint256 value) internal pure {
        _set(c, 96, value);
    }

    function setContacts(Cell c, uint256 value) internal pure {
        _set(c, 128, value);
    }

    function plus(Cell c, uint256 offset) internal pure returns (Cell) {
        unchecked {
            return Cell.wrap(Cell.unwrap(c) + offset);
        }
    }

    function minus(Cell c, uint256 offset) internal pure returns (Cell) {
        unchecked {
            return Cell.wrap(Cell.unwrap(c) - offset);
        }
    }

    function same(Cell a, Cell b) internal pure returns (bool) {
        return Cell.unwrap(a) == Cell.unwrap(b);
    }

    function _get(Cell c, uint256 offset) private pure returns (uint256 value) {
        assembly ("memory-safe") {
            value := mload(add(c, offset))
        }
    }

    function _set(Cell c, uint256 offset, uint256 value) private pure {
        assembly ("memory-safe") {
            mstore(add(c, offset), value)
        }
    }
}
