// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IReplayErrors} from "../interfaces/IReplayErrors.sol";
import {Kind} from "../Types.sol";
import {Rules} from "./Rules.sol";
import {Timing} from "./Timing.sol";

/// @notice One unpacked entry: `kind:u8 ‖ atMs:u64 ‖ refundMs:u16 ‖ pauseMs:u64`, as the transcript hashes them, and in
/// the low bytes `data:u32 ‖ seat:u8`. The data is a play's point, or the calldata offset of a proposal's bitmap.
type Entry is uint256;

using Entries for Entry global;

/// @title Packed entries
/// @dev An entry is `head:u8 ‖ data ‖ stamp`. The head's low four bits are the kind, and the rest are the flags below.
/// A short stamp is `sinceMs:u24 ‖ refundMs:u16`, counted from the stamp of the entry just before. A full one is
/// `atMs:u48 ‖ refundMs:u16 ‖ pauseMs:u48`.
library Entries {
    uint256 internal constant USUAL_BYTES = 8;

    uint256 private constant KIND = 0x0f;
    uint256 private constant WHITE = 0x10;
    uint256 private constant SHORT_STAMP = 0x20;
    uint256 private constant FULL_STAMP = 0x40;

    /// @notice Unpacks the entry at a calldata offset, and returns the offset after it, which the caller must check.
    function read(uint256 from) internal pure returns (Entry, uint256 to) {
        unchecked {
            uint256 head = _uint(from, 1);
            uint256 k = head & KIND;
            if (k == 0 || k > (head & WHITE == 0 ? Kind.ABORT : Kind.RESIGN)) revert IReplayErrors.MalformedEntry();
            uint256 e = (k << 248) | ((head >> 4) & 1);
            to = from + 1;
            if (k == Kind.PLAY) (e, to) = (e | (_uint(to, 2) << 8), to + 2);
            if (k == Kind.PROPOSE) (e, to) = (e | (to << 8), to + Rules.bitmapLength());

            head &= ~(KIND | WHITE);
            if (head == 0) return (Entry.wrap(e), to);
            if (head == SHORT_STAMP) return (Entry.wrap(e | _shortStamp(_uint(to, 5))), to + 5);
            if (head != FULL_STAMP) revert IReplayErrors.MalformedEntry();
            if (_uint(to, 6) == 0) revert IReplayErrors.BadStamp();
            return (Entry.wrap(e | (_uint(to, 8) << 168) | (_uint(to + 8, 6) << 104)), to + 14);
        }
    }

    /// @notice Whether the entry is a play with a short stamp, as nearly all are in a ranked game.
    function usual(uint256 from) internal pure returns (bool) {
        return _uint(from, 1) | WHITE == Kind.PLAY | WHITE | SHORT_STAMP;
    }

    /// @notice Unpacks such an entry, which takes USUAL_BYTES.
    function readUsual(uint256 from) internal pure returns (Entry) {
        uint256 all = _uint(from, USUAL_BYTES);
        return Entry.wrap((Kind.PLAY << 248) | _shortStamp(uint40(all)) | ((all >> 32) & 0xffff00) | ((all >> 60) & 1));
    }

    function kind(Entry e) internal pure returns (uint256) {
        return Entry.unwrap(e) >> 248;
    }

    /// @dev 0 if the entry has no stamp.
    function atMs(Entry e) internal pure returns (uint256) {
        return uint48(Entry.unwrap(e) >> 184);
    }

    function refundMs(Entry e) internal pure returns (uint256) {
        return uint16(Entry.unwrap(e) >> 168);
    }

    function pauseMs(Entry e) internal pure returns (uint256) {
        return uint48(Entry.unwrap(e) >> 104);
    }

    function seat(Entry e) internal pure returns (uint256) {
        return Entry.unwrap(e) & 1;
    }

    function point(Entry e) internal pure returns (uint256) {
        return uint32(Entry.unwrap(e) >> 8);
    }

    function bitmap(Entry e) internal pure returns (bytes memory) {
        return msg.data[point(e):][:Rules.bitmapLength()];
    }

    /// @dev Refuses a stamp from 2^48 on, and one with none to count from, for which `lastMs - 1` wraps around.
    function _shortStamp(uint256 packed) private pure returns (uint256 stamp) {
        unchecked {
            uint256 lastMs = Timing.AT_MS.get();
            stamp = (lastMs << 16) + packed;
            if (((lastMs - 1) | stamp) >> 64 != 0) revert IReplayErrors.BadStamp();
            stamp <<= 168;
        }
    }

    function _uint(uint256 offset, uint256 length) private pure returns (uint256 value) {
        assembly ("memory-safe") {
            value := shr(sub(256, mul(8, length)), calldataload(offset))
        }
    }
}
