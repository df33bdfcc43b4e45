// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// The structs from Player to Attestation are the EIP-712 messages, field for field.

/// @notice One seat: the wallet that signs the terms, and the key that signs everything else.
struct Player {
    address wallet;
    address key;
}

/// @notice Bit 7 of `handicap` is set for territory scoring. Such terms are signed with `bool territory` as a fourth
/// field of Board, and without that bit.
struct Board {
    uint8 size;
    uint8 handicap;
    int16 komiHalves;
}

uint8 constant TERRITORY_BIT = 0x80;

/// @notice A bank of time if `moves` is 0, else a quota of moves per period.
struct Stage {
    uint32 timeMs;
    uint32 incrementMs;
    uint32 capMs;
    uint16 moves;
    uint8 periods;
}

struct Clock {
    Stage[] stages;
    uint32 delayMs;
    uint32 scoringMs;
    uint16 lagGainMs;
}

/// @notice What both wallets agree to. Its EIP-712 digest is the game id.
struct Terms {
    Player black;
    Player white;
    address referee;
    address matchmaker;
    Board board;
    Clock clock;
    uint64 startAtMs;
    uint32 responseWindowS;
    bytes32 salt;
}

/// @notice A wallet's leave for `key` to sign the terms of its games at `host` that start in this span of time.
struct StandingKey {
    address wallet;
    address key;
    address host;
    uint64 fromMs;
    uint64 untilMs;
}

struct SeatClock {
    uint8 stage;
    uint64 remainingMs;
    uint16 moves;
    uint8 periods;
    uint16 quotaMs;
}

struct Clocks {
    SeatClock black;
    SeatClock white;
    uint64 usedMs;
    uint64 atMs;
    uint64 startedAtMs;
}

/// @notice The state after an entry, as the referee signs it.
struct Attestation {
    bytes32 game;
    uint32 seq;
    uint32 forced;
    bytes32 line;
    bytes32 transcript;
    Clocks clocks;
    uint8 winner;
    uint8 reason;
}

/// @notice One signature for each seat. A signature that the call does not need may be empty.
struct SeatSignatures {
    bytes black;
    bytes white;
}

/// @notice Signatures of the game id. They are read only by the call that opens the game.
/// A seat's may be a standing key's envelope.
struct TermsSignatures {
    bytes black;
    bytes white;
    bytes matchmaker;
}

/// @notice Packed entries from the empty board on, with the signatures that cover those after the anchor.
struct History {
    bytes entries;
    SeatSignatures lastSteps;
    bytes attestation;
}

/// @notice Two attestations that cannot lie on one history.
/// @dev If their seqs differ and the earlier one is unfinished, `links` lead from the transcript `fork` to the
/// later one's.
struct Evidence {
    Attestation earlier;
    bytes earlierSignature;
    Attestation later;
    bytes laterSignature;
    bytes32 fork;
    bytes links;
}

enum Status {
    Unopened,
    Active,
    Dispute,
    Forced,
    Settled
}

/// @notice What the channel shows of a game.
/// @dev `seq` to `startedAtMs` describe the candidate in a dispute, the result once settled, and else the anchor.
struct Game {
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
    bytes32 anchor;
    bytes32 candidate;
}

library Seat {
    uint256 internal constant BLACK = 0;
    uint256 internal constant WHITE = 1;
}

library Kind {
    uint256 internal constant PLAY = 1;
    uint256 internal constant PASS = 2;
    uint256 internal constant PROPOSE = 3;
    uint256 internal constant ACCEPT = 4;
    uint256 internal constant RESUME = 5;
    uint256 internal constant RESIGN = 6;
    uint256 internal constant START = 7;
    uint256 internal constant FLAG = 8;
    uint256 internal constant ABORT = 9;
}

library Winner {
    uint8 internal constant NONE = 0;
    uint8 internal constant BLACK = 1;
    uint8 internal constant WHITE = 2;

    function against(uint256 loser) internal pure returns (uint8) {
        return loser == Seat.BLACK ? WHITE : BLACK;
    }
}

library Reason {
    uint8 internal constant UNFINISHED = 0;
    uint8 internal constant AGREED_COUNT = 1;
    uint8 internal constant PLAYED_OUT = 2;
    uint8 internal constant MOVE_LIMIT = 3;
    uint8 internal constant RESIGNATION = 128;
    uint8 internal constant TIME = 129;
    uint8 internal constant ABANDONMENT = 130;
    uint8 internal constant VOID = 131;
}
