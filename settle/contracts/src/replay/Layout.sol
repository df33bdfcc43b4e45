// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// The replayer keeps its state at fixed addresses of memory, which starts as zeros on every call. An access is then a
// push and a load, and no function passes pointers around, which saves much of the gas.
// Each library names the words of its own area. The memory below the first is left to the compiler.

uint256 constant RULES = 0x800;
uint256 constant TIMING = 0xa00;
uint256 constant TRAIL = 0xe00;
uint256 constant STONES = 0x1000; // the last area, whose length depends on the history

/// @notice Fails if the compiler has allocated into the layout. `Stones.init` then moves free memory past it.
function requireUnclaimed() pure {
    assembly ("memory-safe") {
        if gt(mload(0x40), RULES) { invalid() }
    }
}

/// @notice The address of a word of the replayer's state.
type Word is uint256;

using {get, set, increase} for Word global;

function get(Word word) pure returns (uint256 value) {
    assembly ("memory-safe") {
        value := mload(word)
    }
}

function set(Word word, uint256 value) pure {
    assembly ("memory-safe") {
        mstore(word, value)
    }
}

/// @dev Unchecked. Returns the sum.
function increase(Word word, uint256 value) pure returns (uint256 sum) {
    assembly ("memory-safe") {
        sum := add(mload(word), value)
        mstore(word, sum)
    }
}
