// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Cell, Cells} from "./Cell.sol";
import {Goban, Stones} from "./Stones.sol";

/// @title Dead stones and area scoring
/// @dev Each function runs at most once a game. They write over the chains, so no stone is played after `remove` or
/// `lead`.
library Counting {
    /// @dev Has no bit in common with BLACK or WHITE.
    uint256 private constant COUNTED = 4;

    /// @notice Reverts unless the bitmap names whole chains, and nothing else.
    function checkDead(Goban memory g, bytes memory dead) internal pure {
        unchecked {
            uint256 points = g.size * g.size;
            for (uint256 point = 0; point < 8 * dead.length; ++point) {
                if (!_has(dead, point)) continue;
                if (point >= points) revert IReplayErrors.BadProposal();
                Cell c = g.cellAt(point);
                // If every dead stone's successor is dead, so is its whole ring.
                if (c.colour() == Stones.EMPTY || !_has(dead, _pointOf(g, c.next()))) revert IReplayErrors.BadProposal();
            }
        }
    }

    function remove(Goban memory g, bytes memory dead) internal pure {
        for (uint256 point = 0; point < dead.length << 3; ++point) {
            if (_has(dead, point)) g.cellAt(point).setColour(Stones.EMPTY);
        }
    }

    /// @notice Black's area less White's.
    function lead(Goban memory g) internal pure returns (int256 points) {
        unchecked {
            uint256 span = g.size * g.row;
            for (uint256 offset = 0; offset < span; offset += Cells.BYTES) {
                Cell c = g.origin.plus(offset);
                uint256 owner = c.colour();
                int256 area = 1;
                if (owner == Stones.EMPTY) (owner, area) = _region(c, g.row);
                if (owner == Stones.BLACK) points += area;
                else if (owner == Stones.WHITE) points -= area;
            }
        }
    }

    /// @dev Floods an empty region, with the cells' `next` as its queue.
    /// @return borders The union of the bits of the colours around it.
    function _region(Cell c, uint256 row) private pure returns (uint256 borders, int256 area) {
        c.setColour(COUNTED);
        Cell last = c;
        while (true) {
            (last, borders) = _visit(c.minus(row), last, borders);
            (last, borders) = _visit(c.minus(Cells.BYTES), last, borders);
            (last, borders) = _visit(c.plus(Cells.BYTES), last, borders);
            (last, borders) = _visit(c.plus(row), last, borders);
            unchecked {
                ++area;
            }
            if (c.same(last)) break;
            c = c.next();
        }
    }

    function _visit(Cell n, Cell last, uint256 borders) private pure returns (Cell, uint256) {
        uint256 colour = n.colour();
        if (colour != Stones.EMPTY) return (last, colour < Stones.EDGE ? borders | colour : borders);
        n.setColour(COUNTED);
        last.setNext(n);
        return (n, borders);
    }

    function _has(bytes memory bitmap, uint256 point) private pure returns (bool) {
        return (uint8(bitmap[point >> 3]) >> (point & 7)) & 1 != 0;
    }

    function _pointOf(Goban memory g, Cell c) private pure returns (uint256) {
        unchecked {
            uint256 offset = Cell.unwrap(c) - Cell.unwrap(g.origin);
            return offset / Cells.BYTES - offset / g.row;
        }
    }
}
