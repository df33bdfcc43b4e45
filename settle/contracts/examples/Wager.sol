// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IChannel} from "../src/interfaces/IChannel.sol";
import {Game, Status, Terms, TermsSignatures, Winner} from "../src/Types.sol";

/// @title Both players of a rated game stake the same sum, and the winner takes both
/// @notice A draw, a void game and an unrated result give each stake back. There is no timeout: a game can be won long
/// before anyone submits it, and a refund by the clock would let its loser leave first. Either player can always bring
/// the game to a result on the channel, even one that was never played.
contract Wager {
    /// @notice The channel whose results decide.
    IChannel public immutable channel;
    /// @notice What each wallet has staked on a game and not taken back.
    mapping(bytes32 game => mapping(address wallet => uint256)) public stakes;
    /// @notice Whether both players staked. From then on only a result releases the stakes.
    mapping(bytes32 game => bool) public matched;

    /// @notice The sender is neither seat's wallet.
    error NotAPlayer();
    /// @notice The terms name no matchmaker, so the game can never be rated.
    error NotRated();
    /// @notice The game may have started, so its result may be known.
    error TooLate();
    /// @notice The stake is zero, is the sender's second, or differs from the opponent's.
    error WrongStake();
    /// @notice The channel has no result yet.
    error NotSettled();
    /// @notice The sender has nothing to collect.
    error NothingOwed();
    /// @notice The sender refused the payment.
    error PaymentFailed();

    constructor(IChannel channel_) {
        channel = channel_;
    }

    /// @notice Stakes the value sent on a game that has not started.
    function stake(Terms calldata terms, TermsSignatures calldata signatures) external payable {
        bytes32 id = channel.gameId(terms);
        uint256 theirs = stakes[id][_opponent(terms)];
        if (terms.matchmaker == address(0)) revert NotRated();
        if (block.timestamp * 1000 >= terms.startAtMs) revert TooLate();
        if (msg.value == 0 || stakes[id][msg.sender] != 0 || (theirs != 0 && theirs != msg.value)) revert WrongStake();

        // Opening checks the signatures for good, so that neither player can stop the game from being settled.
        Game memory game = channel.games(id);
        if (game.status == Status.Unopened) channel.open(terms, signatures);
        else if (game.epoch != 0) revert TooLate();
        stakes[id][msg.sender] = msg.value;
        matched[id] = theirs != 0;
    }

    /// @notice Pays the sender what the result gives it, or gives back a stake that was not matched.
    function collect(Terms calldata terms) external {
        bytes32 id = channel.gameId(terms);
        address opponent = _opponent(terms);
        uint256 amount = stakes[id][msg.sender];
        if (matched[id]) {
            // During a dispute `winner` is only the candidate's, so the status comes first.
            Game memory game = channel.games(id);
            if (game.status != Status.Settled) revert NotSettled();
            if (game.rated && game.winner != Winner.NONE) {
                address winner = game.winner == Winner.BLACK ? terms.black.wallet : terms.white.wallet;
                if (msg.sender != winner) revert NothingOwed();
                amount += stakes[id][opponent];
                delete stakes[id][opponent];
            }
        }
        if (amount == 0) revert NothingOwed();
        delete stakes[id][msg.sender];
        // solhint-disable-next-line avoid-low-level-calls
        (bool paid, ) = msg.sender.call{value: amount}("");
        if (!paid) revert PaymentFailed();
    }

    function _opponent(Terms calldata terms) private view returns (address) {
        if (msg.sender == terms.black.wallet) return terms.white.wallet;
        if (msg.sender == terms.white.wallet) return terms.black.wallet;
        revert NotAPlayer();
    }
}
