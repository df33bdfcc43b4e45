// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @title The registry: which matchmakers, referees and clocks make a game rated
/// @notice Its owner edits the lists. Nothing that the owner does can stop a game from settling.
interface IRegistry {
    enum List {
        Matchmakers,
        Referees,
        Presets
    }

    /// @notice The start times, `fromMs` included and `untilMs` not, for which a member is allowed.
    struct Span {
        uint64 fromMs;
        uint64 untilMs;
    }

    /// @notice A member was allowed for this span, or `end` left this as its last one.
    event SpanSet(List indexed list, bytes32 indexed member, uint64 fromMs, uint64 untilMs);
    /// @notice A referee equivocated in this game. None of its games is rated from here on.
    event Struck(bytes32 indexed game, address indexed referee);

    /// @notice The member is zero, or is not an address in a list of addresses.
    error InvalidMember();
    /// @notice The span to allow is empty.
    error EmptySpan();
    /// @notice The member has no span that runs past this time.
    error NothingToEnd();
    /// @notice Only the channel strikes a referee.
    error NotChannel();

    /// @notice Allows a member for a span, besides those that it has. It unrates nothing. For the owner only.
    /// @param member A preset id, or an address padded with zeros on the left.
    function allow(List list, bytes32 member, uint64 fromMs, uint64 untilMs) external;

    /// @notice Cuts a member's spans short, so that games from `atMs` on are not rated. For the owner only.
    function end(List list, bytes32 member, uint64 atMs) external;

    /// @notice Strikes a referee for good. For the channel only.
    function strike(bytes32 game, address referee) external;

    /// @notice Whether all three were allowed at `startAtMs`, and the referee is not struck.
    function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) external view returns (bool);

    /// @notice Everyone who was ever on a list, each with its last span. That is empty if `end` left it none.
    function members(List list) external view returns (bytes32[] memory, Span[] memory);

    /// @notice All of a member's spans, in order of time. Spans that met or overlapped are joined.
    function spansOf(List list, bytes32 member) external view returns (Span[] memory);

    /// @notice Whether a referee has been shown to equivocate.
    function struck(address referee) external view returns (bool);

    /// @notice The channel that made this registry.
    function channel() external view returns (address);
}
