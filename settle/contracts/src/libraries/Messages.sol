// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Attestation, Board, Clock, Player, SeatClock, StandingKey, Terms, TERRITORY_BIT} from "../Types.sol";

// The type strings are spelled whole, so that the compiler hashes them and a reader can compare them.
/* solhint-disable max-line-length */

/// @title EIP-712 struct hashes of the signed messages
library Messages {
    bytes32 private constant TERMS =
        keccak256(
            "Terms(Player black,Player white,address referee,address matchmaker,Board board,Clock clock,uint64 startAtMs,uint32 responseWindowS,bytes32 salt)"
            "Board(uint8 size,uint8 handicap,int16 komiHalves)"
            "Clock(Stage[] stages,uint32 delayMs,uint32 scoringMs,uint16 lagGainMs)"
            "Player(address wallet,address key)"
            "Stage(uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods)"
        );
    bytes32 private constant TERRITORY_TERMS =
        keccak256(
            "Terms(Player black,Player white,address referee,address matchmaker,Board board,Clock clock,uint64 startAtMs,uint32 responseWindowS,bytes32 salt)"
            "Board(uint8 size,uint8 handicap,int16 komiHalves,bool territory)"
            "Clock(Stage[] stages,uint32 delayMs,uint32 scoringMs,uint16 lagGainMs)"
            "Player(address wallet,address key)"
            "Stage(uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods)"
        );
    bytes32 private constant PLAYER = keccak256("Player(address wallet,address key)");
    bytes32 private constant BOARD = keccak256("Board(uint8 size,uint8 handicap,int16 komiHalves)");
    bytes32 private constant TERRITORY_BOARD =
        keccak256("Board(uint8 size,uint8 handicap,int16 komiHalves,bool territory)");
    bytes32 private constant CLOCK =
        keccak256(
            "Clock(Stage[] stages,uint32 delayMs,uint32 scoringMs,uint16 lagGainMs)"
            "Stage(uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods)"
        );
    bytes32 private constant STAGE =
        keccak256("Stage(uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods)");
    bytes32 private constant ATTESTATION =
        keccak256(
            "Attestation(bytes32 game,uint32 seq,uint32 forced,bytes32 line,bytes32 transcript,Clocks clocks,uint8 winner,uint8 reason)"
            "Clocks(SeatClock black,SeatClock white,uint64 usedMs,uint64 atMs,uint64 startedAtMs)"
            "SeatClock(uint8 stage,uint64 remainingMs,uint16 moves,uint8 periods,uint16 quotaMs)"
        );
    bytes32 private constant CLOCKS =
        keccak256(
            "Clocks(SeatClock black,SeatClock white,uint64 usedMs,uint64 atMs,uint64 startedAtMs)"
            "SeatClock(uint8 stage,uint64 remainingMs,uint16 moves,uint8 periods,uint16 quotaMs)"
        );
    bytes32 private constant SEAT_CLOCK =
        keccak256("SeatClock(uint8 stage,uint64 remainingMs,uint16 moves,uint8 periods,uint16 quotaMs)");
    bytes32 private constant STANDING_KEY =
        keccak256("StandingKey(address wallet,address key,address host,uint64 fromMs,uint64 untilMs)");
    bytes32 private constant STEP = keccak256("Step(bytes32 game,bytes32 line)");
    bytes32 private constant APPROVAL = keccak256("Approval(bytes32 game,bytes32 line,uint8 winner,uint8 reason)");
    bytes32 private constant DISPUTE = keccak256("Dispute(bytes32 game,uint32 epoch)");
    bytes32 private constant ACKNOWLEDGE = keccak256("Acknowledge(bytes32 game,uint32 epoch)");
    bytes32 private constant REOPEN = keccak256("Reopen(bytes32 game,uint32 epoch,bytes32 transcript)");

    function terms(Terms memory t) internal pure returns (bytes32) {
        return
            keccak256(
                abi.encode(
                    t.board.handicap < TERRITORY_BIT ? TERMS : TERRITORY_TERMS,
                    _player(t.black),
                    _player(t.white),
                    t.referee,
                    t.matchmaker,
                    _board(t.board),
                    clock(t.clock),
                    t.startAtMs,
                    t.responseWindowS,
                    t.salt
                )
            );
    }

    /// @dev A clock's struct hash is its preset id.
    function clock(Clock memory c) internal pure returns (bytes32) {
        bytes32[] memory stages = new bytes32[](c.stages.length);
        for (uint256 i = 0; i < stages.length; ++i) stages[i] = keccak256(abi.encode(STAGE, c.stages[i]));
        return keccak256(abi.encode(CLOCK, keccak256(abi.encodePacked(stages)), c.delayMs, c.scoringMs, c.lagGainMs));
    }

    function attestation(Attestation memory a) internal pure returns (bytes32) {
        bytes32 clocks = keccak256(
            abi.encode(
                CLOCKS,
                _seatClock(a.clocks.black),
                _seatClock(a.clocks.white),
                a.clocks.usedMs,
                a.clocks.atMs,
                a.clocks.startedAtMs
            )
        );
        return
            keccak256(abi.encode(ATTESTATION, a.game, a.seq, a.forced, a.line, a.transcript, clocks, a.winner, a.reason));
    }

    function standingKey(StandingKey memory k) internal pure returns (bytes32) {
        return keccak256(abi.encode(STANDING_KEY, k));
    }

    function step(bytes32 game, bytes32 line) internal pure returns (bytes32) {
        return keccak256(abi.encode(STEP, game, line));
    }

    function approval(Attestation memory last) internal pure returns (bytes32) {
        return keccak256(abi.encode(APPROVAL, last.game, last.line, last.winner, last.reason));
    }

    function dispute(bytes32 game, uint32 epoch) internal pure returns (bytes32) {
        return keccak256(abi.encode(DISPUTE, game, epoch));
    }

    function acknowledge(bytes32 game, uint32 epoch) internal pure returns (bytes32) {
        return keccak256(abi.encode(ACKNOWLEDGE, game, epoch));
    }

    function reopen(bytes32 game, uint32 epoch, bytes32 transcript) internal pure returns (bytes32) {
        return keccak256(abi.encode(REOPEN, game, epoch, transcript));
    }

    function _board(Board memory b) private pure returns (bytes32) {
        if (b.handicap < TERRITORY_BIT) return keccak256(abi.encode(BOARD, b));
        return keccak256(abi.encode(TERRITORY_BOARD, b.size, b.handicap ^ TERRITORY_BIT, b.komiHalves, true));
    }

    function _player(Player memory p) private pure returns (bytes32) {
        return keccak256(abi.encode(PLAYER, p));
    }

    function _seatClock(SeatClock memory s) private pure returns (bytes32) {
        return keccak256(abi.encode(SEAT_CLOCK, s));
    }
}
