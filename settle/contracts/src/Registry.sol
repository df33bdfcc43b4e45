// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IRegistry} from "./interfaces/IRegistry.sol";

/// @title The allowlists of one channel
contract Registry is IRegistry, Ownable2Step {
    /// @dev `spans` holds `count` spans, in order of time and apart from each other. The first slot has a copy of the
    /// last one, so a recent game costs `rated` one read for each member. An older game takes a binary search, so
    /// the owner cannot make settling too dear by adding spans.
    struct Membership {
        uint64 lastFromMs;
        uint64 lastUntilMs; // zero only for a member that was never listed
        uint64 count;
        bool struck; // of a referee
        mapping(uint256 index => Span) spans;
    }

    /// @inheritdoc IRegistry
    address public immutable channel;

    mapping(List => mapping(bytes32 member => Membership)) private _memberships;
    mapping(List => bytes32[]) private _members;

    constructor(address initialOwner) Ownable(initialOwner) {
        channel = msg.sender;
    }

    /// @inheritdoc IRegistry
    function allow(List list, bytes32 member, uint64 fromMs, uint64 untilMs) external onlyOwner {
        if (member == 0 || (list != List.Presets && member >> 160 != 0)) revert InvalidMember();
        if (fromMs >= untilMs) revert EmptySpan();
        emit SpanSet(list, member, fromMs, untilMs);
        Membership storage m = _memberships[list][member];
        if (m.lastUntilMs == 0) _members[list].push(member);

        // Keep the spans before the new one, join those that it touches, and put the rest back after it.
        Span[] memory old = spansOf(list, member);
        uint64 i = 0;
        while (i < old.length && old[i].untilMs < fromMs) ++i;
        m.count = i;
        for (; i < old.length && old[i].fromMs <= untilMs; ++i) {
            if (old[i].fromMs < fromMs) fromMs = old[i].fromMs;
            if (old[i].untilMs > untilMs) untilMs = old[i].untilMs;
        }
        _append(m, fromMs, untilMs);
        for (; i < old.length; ++i) _append(m, old[i].fromMs, old[i].untilMs);
    }

    /// @inheritdoc IRegistry
    function end(List list, bytes32 member, uint64 atMs) external onlyOwner {
        Membership storage m = _memberships[list][member];
        if (atMs == 0) revert EmptySpan();
        if (m.count == 0 || atMs >= m.lastUntilMs) revert NothingToEnd();
        uint64 kept = _begunBy(m, atMs - 1);
        if (kept == 0) {
            (m.count, m.lastFromMs, m.lastUntilMs) = (0, atMs, atMs);
        } else {
            m.count = kept - 1;
            Span memory span = m.spans[m.count];
            _append(m, span.fromMs, span.untilMs < atMs ? span.untilMs : atMs);
        }
        emit SpanSet(list, member, m.lastFromMs, m.lastUntilMs);
    }

    /// @inheritdoc IRegistry
    function strike(bytes32 game, address referee) external {
        if (msg.sender != channel) revert NotChannel();
        _account(List.Referees, referee).struck = true;
        emit Struck(game, referee);
    }

    /// @inheritdoc IRegistry
    function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) external view returns (bool) {
        return
            _allowed(_account(List.Matchmakers, matchmaker), startAtMs) &&
            _allowed(_account(List.Referees, referee), startAtMs) &&
            _allowed(_memberships[List.Presets][preset], startAtMs);
    }

    /// @inheritdoc IRegistry
    function struck(address referee) external view returns (bool) {
        return _account(List.Referees, referee).struck;
    }

    /// @inheritdoc IRegistry
    function members(List list) external view returns (bytes32[] memory all, Span[] memory spans) {
        all = _members[list];
        spans = new Span[](all.length);
        for (uint256 i = 0; i < all.length; ++i) {
            Membership storage m = _memberships[list][all[i]];
            spans[i] = Span(m.lastFromMs, m.lastUntilMs);
        }
    }

    /// @inheritdoc IRegistry
    function spansOf(List list, bytes32 member) public view returns (Span[] memory all) {
        Membership storage m = _memberships[list][member];
        all = new Span[](m.count);
        for (uint256 i = 0; i < all.length; ++i) all[i] = m.spans[i];
    }

    function _append(Membership storage m, uint64 fromMs, uint64 untilMs) private {
        (m.lastFromMs, m.lastUntilMs) = (fromMs, untilMs);
        m.spans[m.count++] = Span(fromMs, untilMs);
    }

    function _allowed(Membership storage m, uint64 atMs) private view returns (bool) {
        (uint64 fromMs, uint64 untilMs, bool barred) = (m.lastFromMs, m.lastUntilMs, m.struck);
        if (barred) return false;
        if (atMs >= fromMs) return atMs < untilMs;
        uint64 begun = _begunBy(m, atMs);
        return begun != 0 && atMs < m.spans[begun - 1].untilMs;
    }

    /// @dev How many of the spans begin at `atMs` or before.
    function _begunBy(Membership storage m, uint64 atMs) private view returns (uint64 low) {
        uint64 high = m.count;
        while (low < high) {
            uint64 middle = (low + high) / 2;
            if (m.spans[middle].fromMs <= atMs) low = middle + 1;
            else high = middle;
        }
    }

    function _account(List list, address member) private view returns (Membership storage) {
        return _memberships[list][bytes32(uint256(uint160(member)))];
    }
}
