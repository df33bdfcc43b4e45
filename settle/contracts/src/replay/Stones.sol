// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";

/// @title Placing and capturing stones
/// @dev Nothing searches for liberties. A move updates four neighbours, a merge relabels the smaller chain, and a
/// capture visits each stone once, so a game of n moves costs O(n log n) whatever its shape.
///
/// Every board lies on 21 rows of 20 cells, inside a rim of edge cells, so each point has four neighbours at fixed
/// distances. A cell's three words are:
///
///     head    the cell that keeps its chain's tally; 0 on an empty point
///     next    the next stone of its chain, which is a ring
///     tally   of a head: contacts << 16 | stones << 2 | colour
///
/// A contact is a pair of a stone and an empty neighbour, so a chain has none exactly when it has no liberty. The rim
/// is one chain that never runs out of them.
library Stones {
    uint256 internal constant EMPTY = 0;
    uint256 internal constant BLACK = 1;
    uint256 internal constant WHITE = 2;
    uint256 internal constant EDGE = 3;
    uint256 internal constant ROW = 20;

    // Assembly takes only literal constants, so these spell out addresses in the STONES area of Layout.sol.
    uint256 private constant SEEN_BYTES = 0x1000; // one word: the size of the table at SEEN
    uint256 private constant SALT = 0x1020; // one word, hashed with the picture
    uint256 private constant PICTURE = 0x1040; // one byte of colour for each of the 420 cells
    uint256 private constant CELLS = 0x1200; // three words for each cell
    uint256 private constant SEEN = 0xaf80; // the hashes of all pictures so far, open addressed

    uint256 private constant CELL_BYTES = 96;
    uint256 private constant ROW_BYTES = 1920;
    uint256 private constant NEXT = 32;
    uint256 private constant TALLY = 64;
    uint256 private constant COLOUR_BITS = 3;
    uint256 private constant NEW_STONE = 0x40004; // four contacts, one stone
    uint256 private constant CONTACT = 0x10000;
    uint256 private constant HASHED_BYTES = 448; // the salt, and the picture up to the last point of any board

    /// @dev Must come before any allocation, since it moves free memory to the end of the layout.
    /// @param maxPlays No more stones than this will be played.
    /// @param entries Their hash salts the table of positions, so that no game can be chosen to collide in it.
    function init(uint256 size, uint256 maxPlays, bytes calldata entries) internal pure {
        assembly ("memory-safe") {
            mstore(SEEN_BYTES, shl(5, add(add(maxPlays, div(maxPlays, 4)), 2)))
            mstore(0x40, add(SEEN, mload(SEEN_BYTES)))
        }
        bytes32 salt = keccak256(entries);
        assembly ("memory-safe") {
            function edge(index) {
                mstore(add(CELLS, mul(index, CELL_BYTES)), CELLS)
                mstore8(add(PICTURE, index), EDGE)
            }
            for { let i := 0 } lt(i, size) { i := add(i, 1) } {
                edge(i)
                edge(add(mul(add(size, 1), ROW), i))
                edge(sub(mul(add(i, 1), ROW), 1))
                edge(add(mul(add(i, 1), ROW), size))
            }
            mstore(add(CELLS, TALLY), or(shl(64, CONTACT), EDGE)) // the first cell is the rim's head
            mstore(SALT, salt)
            let empty := keccak256(SALT, HASHED_BYTES)
            mstore(add(SEEN, mod(shl(5, empty), mload(SEEN_BYTES))), empty)
        }
    }

    function play(uint256 index, uint256 colour) internal pure {
        if (colourAt(index) != EMPTY) revert IReplayErrors.Occupied();
        paint(index, colour);
        if (_place(index, colour) < CONTACT) revert IReplayErrors.Suicide();
        if (_remember() != 0) revert IReplayErrors.Superko();
    }

    /// @notice The index of a point's cell.
    function cellOf(uint256 point, uint256 size) internal pure returns (uint256 index) {
        assembly ("memory-safe") {
            index := add(mul(add(div(point, size), 1), ROW), mod(point, size))
        }
    }

    function colourAt(uint256 index) internal pure returns (uint256 colour) {
        assembly ("memory-safe") {
            colour := byte(0, mload(add(PICTURE, index)))
        }
    }

    /// @dev Changes the picture alone.
    function paint(uint256 index, uint256 colour) internal pure {
        assembly ("memory-safe") {
            mstore8(add(PICTURE, index), colour)
        }
    }

    // One block, since assembly functions cannot be shared between blocks.
    /* solhint-disable function-max-lines */
    /// @return result The tally of the new stone's chain, after any capture.
    function _place(uint256 index, uint256 colour) private pure returns (uint256 result) {
        assembly ("memory-safe") {
            // The new stone `c` and its neighbour each lose a contact. Then their chains join, or the other may die.
            function touch(c, neighbour) {
                let own := sub(mload(add(mload(c), TALLY)), CONTACT)
                mstore(add(mload(c), TALLY), own)
                let head := mload(neighbour)
                let tally := sub(mload(add(head, TALLY)), CONTACT)
                mstore(add(head, TALLY), tally)
                if and(xor(tally, own), COLOUR_BITS) {
                    if lt(tally, CONTACT) { capture(head) }
                    leave
                }
                if xor(mload(c), head) { merge(mload(c), head) }
            }
            function merge(small, large) {
                let tally := mload(add(small, TALLY))
                let other := mload(add(large, TALLY))
                if gt(and(tally, 0xffff), and(other, 0xffff)) {
                    let swap := small
                    small := large
                    large := swap
                }
                mstore(add(large, TALLY), add(other, and(tally, not(COLOUR_BITS))))
                let s := mload(add(small, NEXT))
                mstore(add(small, NEXT), mload(add(large, NEXT)))
                mstore(add(large, NEXT), s)
                mstore(small, large)
                for {} xor(s, small) { s := mload(add(s, NEXT)) } { mstore(s, large) }
            }
            // A chain runs out of contacts only at the last of its stones that the move touches.
            function capture(head) {
                for { let s := head } 1 {} {
                    mstore(s, 0)
                    mstore8(add(PICTURE, div(sub(s, CELLS), CELL_BYTES)), EMPTY)
                    free(mload(sub(s, ROW_BYTES)))
                    free(mload(sub(s, CELL_BYTES)))
                    free(mload(add(s, CELL_BYTES)))
                    free(mload(add(s, ROW_BYTES)))
                    s := mload(add(s, NEXT))
                    if eq(s, head) { break }
                }
            }
            // A contact given to the rim, or to the dying chain itself, does no harm.
            function free(head) {
                if head { mstore(add(head, TALLY), add(mload(add(head, TALLY)), CONTACT)) }
            }

            let c := add(CELLS, mul(index, CELL_BYTES))
            mstore(c, c)
            mstore(add(c, NEXT), c)
            mstore(add(c, TALLY), or(NEW_STONE, colour))
            if mload(sub(c, ROW_BYTES)) { touch(c, sub(c, ROW_BYTES)) }
            if mload(sub(c, CELL_BYTES)) { touch(c, sub(c, CELL_BYTES)) }
            if mload(add(c, CELL_BYTES)) { touch(c, add(c, CELL_BYTES)) }
            if mload(add(c, ROW_BYTES)) { touch(c, add(c, ROW_BYTES)) }
            result := mload(add(mload(c), TALLY))
        }
    }

    /// @dev Records the position. Positions are compared by the full Keccak-256 of the whole board.
    /// @return held Zero, unless the position has been seen before.
    function _remember() private pure returns (uint256 held) {
        assembly ("memory-safe") {
            // Returns the next slot that is empty or holds the position.
            function probe(position, from) -> slot {
                slot := from
                for {} mul(iszero(eq(mload(slot), position)), mload(slot)) {} {
                    slot := add(SEEN, mod(add(sub(slot, SEEN), 32), mload(SEEN_BYTES)))
                }
            }
            let position := keccak256(SALT, HASHED_BYTES)
            let slot := add(SEEN, mod(shl(5, position), mload(SEEN_BYTES)))
            if mload(slot) { slot := probe(position, slot) }
            held := mload(slot)
            mstore(slot, position)
        }
    }
}
