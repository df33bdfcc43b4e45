// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title Why a history does not replay
interface IReplayErrors {
    /// @notice An entry is cut short, of an unknown kind, or has a field foreign to its kind.
    error MalformedEntry();
    /// @notice An entry follows the end of the game.
    error GameOver();
    /// @notice The step is not by the due seat.
    error NotYourTurn();
    /// @notice The step is not allowed at this point of the game.
    error WrongPhase();
    /// @notice The point is not on the board.
    error OffBoard();
    /// @notice The point holds a stone.
    error Occupied();
    /// @notice The move would leave its own chain with no liberty.
    error Suicide();
    /// @notice The move would repeat an earlier position.
    error Superko();
    /// @notice The dead stones are not whole chains on the board.
    error BadProposal();
    /// @notice A stamp is missing, out of place, goes back, or forgives more time than it may.
    error BadStamp();
    /// @notice The due seat was out of time, and the entry is not a Flag.
    error OutOfTime();
    /// @notice A Flag fell on a seat that was in time.
    error EarlyFlag();
}
