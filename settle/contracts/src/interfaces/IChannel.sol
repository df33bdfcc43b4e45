// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    Attestation,
    Evidence,
    Game,
    History,
    SeatSignatures,
    StandingKey,
    Status,
    Terms,
    TermsSignatures
} from "../Types.sol";
import {IRegistry} from "./IRegistry.sol";
import {IReplayErrors} from "./IReplayErrors.sol";

/// @title The channel: settles games of Go that were played off chain
/// @notice No call depends on its sender, so anyone may relay any of them. Calls name a game by its terms, which the
/// channel does not store. Those that also take the terms' signatures open the game if it is not open yet.
interface IChannel is IReplayErrors {
    /// @notice The terms and their signatures were checked, and the game is active in epoch 0.
    event Opened(bytes32 indexed game, Terms terms, TermsSignatures signatures);
    /// @notice A history became the candidate of a dispute.
    event Submitted(bytes32 indexed game, uint32 epoch, uint48 deadline, History history);
    /// @notice The referee's attestation of a Flag became the candidate of a dispute, with no replay.
    event Declared(bytes32 indexed game, uint32 epoch, uint48 deadline, Attestation last, bytes attestation);
    /// @notice The referee showed that it is alive in this epoch.
    event Acknowledged(bytes32 indexed game, uint32 epoch);
    /// @notice A dispute ended, and its candidate became the anchor.
    event Resolved(bytes32 indexed game, uint32 epoch, Status status, uint48 deadline, uint32 seq, bytes32 anchor);
    /// @notice A packed, unstamped step joined the anchor as entry `seq`.
    event Forced(bytes32 indexed game, uint32 epoch, uint48 deadline, uint32 seq, bytes entry, bytes signature);
    /// @notice Forced play ended, and the game is active again.
    event Reopened(bytes32 indexed game, uint32 epoch);
    /// @notice The game's referee was shown to have signed two histories.
    event Reported(bytes32 indexed game, address indexed referee);
    /// @notice The game has its result, for good. `black` and `white` are the wallets.
    event Settled(
        bytes32 indexed game,
        address indexed black,
        address indexed white,
        uint8 winner,
        uint8 reason,
        uint32 entries,
        uint64 startedAtMs,
        bool rated
    );

    /// @notice A wallet stands behind this standing key for good.
    event Registered(bytes32 indexed digest, address indexed wallet, StandingKey key);

    /// @notice The wallets, keys, referee or matchmaker break a rule of the terms.
    error InvalidParties();
    /// @notice The size, handicap or komi is out of range.
    error InvalidBoard();
    /// @notice The clock is not valid, or a ranked game has none.
    error InvalidClock();
    /// @notice The start time or the response window is out of range.
    error InvalidSchedule();
    /// @notice A signature that `signer` had to give is missing or wrong.
    error BadSignature(address signer);
    /// @notice The wallet's envelope is on a casual game, or its span is over 31 days or misses the game's start.
    error BadEnvelope(address wallet);
    /// @notice An unfinished history came without a seat's Dispute for this epoch.
    error DisputeNotSigned(uint32 epoch);
    /// @notice The call is not allowed while the game has this status.
    error WrongStatus(Status status);
    /// @notice The call had to come before the deadline.
    error DeadlinePassed(uint48 deadline);
    /// @notice The call must wait for the deadline.
    error DeadlineNotReached(uint48 deadline);
    /// @notice The history does not pass through the anchor.
    error MissesAnchor();
    /// @notice A ranked history has an unstamped entry after the anchor.
    error UnstampedEntry();
    /// @notice The history does not strictly outrank the candidate.
    error DoesNotOutrank();
    /// @notice The entries are not the anchor's history and exactly one unstamped step.
    error NotOneStep();
    /// @notice The result is not one that approvals can settle, or is another game's.
    error NotAgreeable();
    /// @notice The attestation is not of this game's Flag, with a winner, no forced step, and its numbers in range.
    error NotDeclarable();
    /// @notice A Flag can be declared only in epoch 0, and the game is in this one.
    error NotFirstEpoch(uint32 epoch);
    /// @notice The two attestations may lie on one history.
    error NoEquivocation();

    /// @notice Opens a game. Only a game that rests on an ERC-1271 signature needs this before it is played.
    function open(Terms calldata terms, TermsSignatures calldata signatures) external;

    /// @notice Settles a game at once on its approved result, with no replay.
    /// @param last The final state. Of a casual game's, only `game`, `line`, `winner` and `reason` are read.
    /// @param attestation The referee's signature of `last`; empty in a casual game.
    /// @param approvals From each seat that did not win; from both in a casual game.
    function agree(
        Terms calldata terms,
        TermsSignatures calldata signatures,
        Attestation calldata last,
        bytes calldata attestation,
        SeatSignatures calldata approvals
    ) external;

    /// @notice Starts a dispute on the referee's word that a flag fell, with no replay. Any `submit` contests it.
    /// @param attestation The referee's signature of `last`.
    function declare(
        Terms calldata terms,
        TermsSignatures calldata signatures,
        Attestation calldata last,
        bytes calldata attestation
    ) external;

    /// @notice Starts a dispute on a valid history, or replaces a dispute's candidate with a better one.
    /// Against a declared candidate it starts the dispute afresh, in a new epoch, whatever the history's rank.
    /// @param dispute Either seat's signed Dispute. Needed only to start a dispute on an unfinished history.
    function submit(
        Terms calldata terms,
        TermsSignatures calldata signatures,
        History calldata history,
        bytes calldata dispute
    ) external;

    /// @notice Records the referee's signed Acknowledge, so that the dispute will end in play, not in forced play.
    function acknowledge(Terms calldata terms, bytes calldata signature) external;

    /// @notice Ends each listed dispute whose deadline has come, and skips the other games.
    function resolve(Terms[] calldata list) external;

    /// @notice Plays one step on chain, in forced play.
    /// @param entries The anchor's history, then the new step, unstamped.
    /// @param signature The acting seat's signed Step.
    function force(Terms calldata terms, bytes calldata entries, bytes calldata signature) external;

    /// @notice Returns a game in forced play to play off chain.
    /// @param referee The referee's signed Reopen, in a ranked game.
    /// @param seats Both keys' signed Reopen, in a casual game.
    function reopen(Terms calldata terms, bytes calldata referee, SeatSignatures calldata seats) external;

    /// @notice Settles a game against the seat that let a deadline of forced play pass.
    function claim(Terms calldata terms) external;

    /// @notice Strikes a referee that signed two histories, and voids the game unless it is settled.
    function report(Terms calldata terms, TermsSignatures calldata signatures, Evidence calldata evidence) external;

    /// @notice Checks a wallet's signature of a standing key once, so that its envelopes need none. It cannot be
    /// undone. It is for contract wallets, which can withdraw a signature. A second call does nothing.
    function register(StandingKey calldata key, bytes calldata signature) external;

    /// @notice Whether the StandingKey with this EIP-712 digest is registered.
    function registered(bytes32 digest) external view returns (bool);

    /// @notice The id of the game with these terms, whether or not they are valid or signed.
    function gameId(Terms calldata terms) external view returns (bytes32);

    /// @notice Whether the game is in a dispute whose candidate is declared, not replayed.
    function declared(bytes32 game) external view returns (bool);

    /// @notice What the channel holds for a game id. The anchor of the empty history is the id itself.
    function games(bytes32 id) external view returns (Game memory);

    /// @notice Replays packed entries by the rules and the clock alone, with no signature and no anchor.
    /// @return state The state after the last entry.
    /// @return support The first key by which histories rank.
    function replay(
        Terms calldata terms,
        bytes calldata entries
    ) external view returns (Attestation memory state, uint256 support);

    /// @notice The registry that decides which games are rated.
    function registry() external view returns (IRegistry);

    /// @notice The shortest response window that terms may name, in seconds.
    function minResponseWindowS() external view returns (uint32);

    /// @notice 2. The first channel has no such call.
    function revision() external pure returns (uint32);
}
