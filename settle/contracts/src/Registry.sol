// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IRegistry} from "./interfaces/IRegistry.sol";

/// @title The allowlists of one channel
contract Registry is IRegistry, Ownable2Step {
    /// @inheritdoc IRegistry
    address public immutable channel;
    /// @inheritdoc IRegistry
    mapping(address referee => bool) public struck;

    // One span a member keeps `rated` at a fixed cost, however often the owner edits.
    mapping(List => mapping(bytes32 member => Span)) private _spans;
    mapping(List => bytes32[]) private _members;

    constructor(address initialOwner) Ownable(initialOwner) {
        channel = msg.sender;
    }

    /// @inheritdoc IRegistry
    function allow(List list, bytes32 member, uint64 fromMs, uint64 untilMs) external onlyOwner {
        if (member == 0 || (list != List.Presets && member >> 160 != 0)) revert InvalidMember();
        if (fromMs >= untilMs) revert EmptySpan();
        if (_spans[list][member].untilMs == 0) _members[list].push(member);
        _spans[list][member] = Span(fromMs, untilMs);
        emit SpanSet(list, member, fromMs, untilMs);
    }

    /// @inheritdoc IRegistry
    function end(List list, bytes32 member, uint64 atMs) external onlyOwner {
        Span storage span = _spans[list][member];
        // An `untilMs` of zero is kept to mean "never listed".
        if (atMs == 0) revert EmptySpan();
        if (atMs >= span.untilMs) revert NothingToEnd();
        span.untilMs = atMs;
        emit SpanSet(list, member, span.fromMs, atMs);
    }

    /// @inheritdoc IRegistry
    function strike(bytes32 game, address referee) external {
        if (msg.sender != channel) revert NotChannel();
        struck[referee] = true;
        emit Struck(game, referee);
    }

    /// @inheritdoc IRegistry
    function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) external view returns (bool) {
        return
            _allowed(List.Matchmakers, bytes32(uint256(uint160(matchmaker))), startAtMs) &&
            _allowed(List.Referees, bytes32(uint256(uint160(referee))), startAtMs) &&
            _allowed(List.Presets, preset, startAtMs) &&
            !struck[referee];
    }

    /// @inheritdoc IRegistry
    function members(List list) external view returns (bytes32[] memory all, Span[] memory spans) {
        all = _members[list];
        spans = new Span[](all.length);
        for (uint256 i = 0; i < all.length; ++i) spans[i] = _spans[list][all[i]];
    }

    function _allowed(List list, bytes32 member, uint64 atMs) private view returns (bool) {
        Span storage span = _spans[list][member];
        return span.fromMs <= atMs && atMs < span.untilMs;
    }
}
