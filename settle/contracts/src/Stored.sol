// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Status} from "./Types.sol";

/// @dev A `Game` as it is stored. All but the two transcripts share one slot. Most games never write their anchor's
/// slot: zero stands for the empty history, and a dispute that ends in a settlement leaves its anchor in `candidate`.
struct Stored {
    Status status;
    uint32 epoch;
    uint48 deadline;
    bool acknowledged;
    bool rated;
    uint16 anchorSeq;
    uint32 seq;
    uint16 support;
    uint8 due;
    bool whiteMoved;
    uint8 winner;
    uint8 reason;
    uint48 startedAtMs;
    bool declared;
    bytes32 anchor;
    bytes32 candidate;
}
