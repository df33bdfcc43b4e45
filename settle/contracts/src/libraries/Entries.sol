// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Kind} from "../Types.sol";

/// @notice One unpacked entry. A replay reuses a single one.
struct Entry {
    uint256 kind;
    uint256 seat;
    uint256 data; // calldata offset of the step's data
    uint256 dataLength;
    uint256 atMs; // 0 if unstamped
    uint256 refundMs;
    uint256 pauseMs;
}

using Entries for Entry global;

/// @title Packed entries, and the two hash chains over them
/// @dev An entry is `head:u8 ‖ data ‖ [atMs:u48 ‖ [refundMs:u16] ‖ [pauseMs:u48]]`. The low four bits of the head
/// are the kind; the high four are the flags below.
library Entries {
    uint256 private constant WHITE = 0x10;
    uint256 private constant STAMPED = 0x20;
    uint256 private constant REFUND = 0x40;
    uint256 private constant PAUSE = 0x80;

    /// @notice Unpacks the entry at calldata offset `from`, and returns the offset after it.
    function read(Entry memory e, uint256 from, uint256 end, uint256 bitmapLength) internal pure returns (uint256 to) {
        unchecked {
            uint256 head = _uint(from, 1);
            uint256 kind = head & 0x0f;
            uint256 length = 0;
            if (kind == Kind.PLAY) length = 2;
            else if (kind == Kind.PROPOSE) length = bitmapLength;
            else if (kind == 0 || kind > Kind.ABORT || (kind >= Kind.START && head & WHITE != 0)) {
                revert IReplayErrors.MalformedEntry();
            }
            e.kind = kind;
            e.seat = (head & WHITE) >> 4;
            e.data = from + 1;
            e.dataLength = length;
            to = from + 1 + length;

            e.atMs = e.refundMs = e.pauseMs = 0;
            if (head & STAMPED != 0) {
                if ((e.atMs = _uint(to, 6)) == 0) revert IReplayErrors.BadStamp();
                to += 6;
                if (head & REFUND != 0) {
                    e.refundMs = _uint(to, 2);
                    to += 2;
                }
                if (head & PAUSE != 0) {
                    e.pauseMs = _uint(to, 6);
                    to += 6;
                }
            } else if (head & (REFUND | PAUSE) != 0) {
                revert IReplayErrors.MalformedEntry();
            }
            if (to > end) revert IReplayErrors.MalformedEntry();
        }
    }

    function point(Entry memory e) internal pure returns (uint256) {
        return _uint(e.data, 2);
    }

    function bitmap(Entry memory e) internal pure returns (bytes memory) {
        return msg.data[e.data:][:e.dataLength];
    }

    /// @notice `keccak(line ‖ seat:u8 ‖ kind:u8 ‖ data)`
    function extendLine(Entry memory e, bytes32 line) internal pure returns (bytes32 next) {
        (uint256 seat, uint256 kind, uint256 data, uint256 length) = (e.seat, e.kind, e.data, e.dataLength);
        // Hashing in unallocated memory keeps a long history from growing it.
        assembly ("memory-safe") {
            let free := mload(0x40)
            mstore(free, line)
            mstore8(add(free, 32), seat)
            mstore8(add(free, 33), kind)
            calldatacopy(add(free, 34), data, length)
            next := keccak256(free, add(34, length))
        }
    }

    /// @notice `keccak(transcript ‖ line ‖ kind:u8 ‖ atMs:u64 ‖ refundMs:u16 ‖ pauseMs:u64)`
    function extendTranscript(Entry memory e, bytes32 transcript, bytes32 line) internal pure returns (bytes32) {
        return link(transcript, line, bytes32((e.kind << 248) | (e.atMs << 184) | (e.refundMs << 168) | (e.pauseMs << 104)));
    }

    /// @param kindAndStamp Its first 19 bytes are hashed.
    function link(bytes32 transcript, bytes32 line, bytes32 kindAndStamp) internal pure returns (bytes32 next) {
        assembly ("memory-safe") {
            let free := mload(0x40)
            mstore(free, transcript)
            mstore(add(free, 32), line)
            mstore(add(free, 64), kindAndStamp)
            next := keccak256(free, 83)
        }
    }

    function _uint(uint256 offset, uint256 length) private pure returns (uint256 value) {
        assembly ("memory-safe") {
            value := shr(sub(256, mul(8, length)), calldataload(offset))
        }
    }
}
