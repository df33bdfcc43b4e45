// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Cell, Cells} from "./Cell.sol";

/// @notice A board in memory. Rows are `size + 1` cells long: one edge cell closes a row and opens the next.
struct Goban {
    uint256 size;
    uint256 row; // bytes from a cell to the one below it
    Cell origin; // the top left point
    bytes picture; // a salt, then one colour for each cell from `origin` on
    bytes32[] seen; // the hashes of all pictures so far, open addressed
}

using Stones for Goban global;

/// @title Placing and capturing stones
/// @dev Nothing searches for liberties. A move updates four neighbours, a merge relabels the smaller chain, and a
/// capture visits each stone once, so a game of n moves costs O(n log n) whatever its shape.
library Stones {
    uint256 internal constant EMPTY = 0;
    uint256 internal constant BLACK = 1;
    uint256 internal constant WHITE = 2;
    uint256 internal constant EDGE = 3;

    /// @param maxPlays No more stones than this may be played.
    /// @param salt Must depend on every move, or a game could be chosen to collide in the table of positions.
    function init(Goban memory g, uint256 size, uint256 maxPlays, bytes32 salt) internal pure {
        unchecked {
            uint256 row = (size + 1) * Cells.BYTES;
            bytes memory cells = new bytes((size + 2) * row);
            Cell above;
            assembly ("memory-safe") {
                above := add(cells, 32)
            }
            for (uint256 i = 0; i <= size; ++i) {
                above.plus(i * Cells.BYTES).setColour(EDGE);
                above.plus(i * row + row - Cells.BYTES).setColour(EDGE);
                above.plus((size + 1) * row + i * Cells.BYTES).setColour(EDGE);
            }
            g.size = size;
            g.row = row;
            g.origin = above.plus(row);
            g.picture = bytes.concat(salt, new bytes(size * (size + 1)));
            g.seen = new bytes32[](2 * maxPlays + 2);
            _remember(g);
        }
    }

    function play(Goban memory g, uint256 point, uint256 colour) internal pure {
        Cell c = cellAt(g, point);
        if (c.colour() != EMPTY) revert IReplayErrors.Occupied();
        _paint(g, c, colour);
        c.setHead(c);
        c.setNext(c);
        c.setStones(1);
        // Each neighbour that is not empty takes one back. A capture gives it again, as it does for any chain.
        c.setContacts(4);
        uint256 row = g.row;
        _touch(g, c, c.minus(row));
        _touch(g, c, c.minus(Cells.BYTES));
        _touch(g, c, c.plus(Cells.BYTES));
        _touch(g, c, c.plus(row));
        if (c.head().contacts() == 0) revert IReplayErrors.Suicide();
        _remember(g);
    }

    function cellAt(Goban memory g, uint256 point) internal pure returns (Cell) {
        unchecked {
            uint256 size = g.size;
            if (point >= size * size) revert IReplayErrors.OffBoard();
            return g.origin.plus((point + point / size) * Cells.BYTES);
        }
    }

    /// @dev Accounts for the new stone `c` in its neighbour `n`.
    function _touch(Goban memory g, Cell c, Cell n) private pure {
        uint256 colour = n.colour();
        if (colour == EMPTY) return;
        unchecked {
            Cell own = c.head();
            own.setContacts(own.contacts() - 1);
            if (colour == EDGE) return;
            Cell other = n.head();
            uint256 contacts = other.contacts() - 1;
            other.setContacts(contacts);
            if (colour == c.colour()) {
                if (!own.same(other)) _merge(own, other);
            } else if (contacts == 0) {
                _capture(g, other, c.colour());
            }
        }
    }

    function _merge(Cell a, Cell b) private pure {
        (Cell large, Cell small) = a.stones() > b.stones() ? (a, b) : (b, a);
        Cell c = small;
        do {
            c.setHead(large);
            c = c.next();
        } while (!c.same(small));
        unchecked {
            large.setStones(large.stones() + small.stones());
            large.setContacts(large.contacts() + small.contacts());
        }
        c = large.next();
        large.setNext(small.next());
        small.setNext(c);
    }

    /// @dev A chain runs out of contacts only at the last of its stones that the move touches, so every contact
    /// given back here has been taken.
    function _capture(Goban memory g, Cell head, uint256 captor) private pure {
        uint256 row = g.row;
        Cell c = head;
        do {
            _paint(g, c, EMPTY);
            _free(c.minus(row), captor);
            _free(c.minus(Cells.BYTES), captor);
            _free(c.plus(Cells.BYTES), captor);
            _free(c.plus(row), captor);
            c = c.next();
        } while (!c.same(head));
    }

    function _free(Cell n, uint256 captor) private pure {
        if (n.colour() != captor) return;
        Cell head = n.head();
        unchecked {
            head.setContacts(head.contacts() + 1);
        }
    }

    function _paint(Goban memory g, Cell c, uint256 colour) private pure {
        c.setColour(colour);
        bytes memory picture = g.picture;
        uint256 index = Cell.unwrap(c.minus(Cell.unwrap(g.origin))) / Cells.BYTES;
        assembly ("memory-safe") {
            mstore8(add(add(picture, 64), index), colour)
        }
    }

    /// @dev Positions are compared by the full Keccak-256 of the whole board. The table is never more than half full.
    function _remember(Goban memory g) private pure {
        bytes32 position = keccak256(g.picture);
        bytes32[] memory seen = g.seen;
        unchecked {
            for (uint256 i = uint256(position) % seen.length; ; i = (i + 1) % seen.length) {
                bytes32 held = seen[i];
                if (held == 0) {
                    seen[i] = position;
                    return;
                }
                if (held == position) revert IReplayErrors.Superko();
            }
        }
    }
}
