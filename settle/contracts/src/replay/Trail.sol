// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Kind} from "../Types.sol";
import {Entry} from "./Entries.sol";
import {TRAIL, Word} from "./Layout.sol";

/// @title The two hash chains, and who has added to them
/// @dev line' = keccak(line ‖ seat:u8 ‖ kind:u8 ‖ data)
///      transcript' = keccak(transcript ‖ line' ‖ kind:u8 ‖ atMs:u64 ‖ refundMs:u16 ‖ pauseMs:u64)
library Trail {
    // These three are hashed where they lie.
    Word internal constant TRANSCRIPT = Word.wrap(TRAIL);
    Word internal constant LINE = Word.wrap(TRAIL + 0x20);
    Word private constant SUFFIX = Word.wrap(TRAIL + 0x40);

    Word internal constant SEQ = Word.wrap(TRAIL + 0x60);
    Word internal constant UNSTAMPED = Word.wrap(TRAIL + 0x80);
    Word internal constant SUPPORT = Word.wrap(TRAIL + 0xa0);
    Word internal constant LAST_SEAT = Word.wrap(TRAIL + 0xc0); // of the last step on the line
    uint256 private constant LAST_LINES = TRAIL + 0xe0; // two words

    uint256 private constant NOBODY = 2;

    function init(bytes32 game) internal pure {
        TRANSCRIPT.set(uint256(game));
        LINE.set(uint256(game));
        LAST_SEAT.set(NOBODY);
    }

    /// @notice Holds the line after a seat's last step.
    function lastLine(uint256 seat) internal pure returns (Word) {
        unchecked {
            return Word.wrap(LAST_LINES + 32 * seat);
        }
    }

    /// @notice Adds a play to the line.
    function addPlay(Entry e) internal pure {
        SUFFIX.set((e.seat() << 248) | (Kind.PLAY << 240) | (e.point() << 224));
        _advance(e.seat(), _hash(LINE, 36));
    }

    /// @notice Adds any step of a player to the line.
    function addStep(Entry e) internal pure {
        if (e.kind() == Kind.PLAY) return addPlay(e);
        SUFFIX.set((e.seat() << 248) | (e.kind() << 240));
        if (e.kind() != Kind.PROPOSE) return _advance(e.seat(), _hash(LINE, 34));
        _advance(e.seat(), uint256(keccak256(abi.encodePacked(LINE.get(), uint16(SUFFIX.get() >> 240), e.bitmap()))));
    }

    /// @notice Adds an entry to the transcript, after its step was added to the line.
    function addLink(Entry e) internal pure {
        SUFFIX.set(Entry.unwrap(e));
        TRANSCRIPT.set(_hash(TRANSCRIPT, 83));
        SEQ.increase(1);
    }

    function _advance(uint256 seat, uint256 line) private pure {
        LINE.set(line);
        lastLine(seat).set(line);
        SUPPORT.increase(SafeCast.toUint(LAST_SEAT.get() ^ seat == 1));
        LAST_SEAT.set(seat);
    }

    function _hash(Word from, uint256 length) private pure returns (uint256 hash) {
        assembly ("memory-safe") {
            hash := keccak256(from, length)
        }
    }
}
