// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {IChannel} from "./interfaces/IChannel.sol";
import {Messages} from "./libraries/Messages.sol";
import {Player, StandingKey, Terms, TermsSignatures} from "./Types.sol";

/// @title The channel's EIP-712 domain, and who signed what in it
abstract contract Signatures is IChannel, EIP712("Tachiai", "1") {
    // An envelope is `keySignature:65 ‖ fromMs:u64 ‖ untilMs:u64 ‖ walletSignature ‖ ENVELOPE_TAG`.
    bytes32 private constant ENVELOPE_TAG = keccak256("Tachiai standing key");
    uint256 private constant MIN_ENVELOPE_BYTES = 113;
    uint256 private constant MAX_STANDING_MS = 31 days * 1000;

    /// @inheritdoc IChannel
    mapping(bytes32 digest => bool) public registered;

    /// @inheritdoc IChannel
    function register(StandingKey memory key, bytes calldata signature) external {
        bytes32 digest = _hashTypedDataV4(Messages.standingKey(key));
        if (registered[digest]) return;
        _requireWallet(key.wallet, digest, signature);
        registered[digest] = true;
        emit Registered(digest, key.wallet, key);
    }

    /// @inheritdoc IChannel
    function gameId(Terms memory terms) public view returns (bytes32) {
        return _hashTypedDataV4(Messages.terms(terms));
    }

    function _requireTermsSigned(Terms memory terms, bytes32 id, TermsSignatures calldata signatures) internal view {
        _requireSeat(terms, terms.black, id, signatures.black);
        _requireSeat(terms, terms.white, id, signatures.white);
        bool unrated = terms.matchmaker == address(0) && signatures.matchmaker.length == 0;
        if (!unrated && !_recovers(terms.matchmaker, id, signatures.matchmaker)) {
            revert BadSignature(terms.matchmaker);
        }
    }

    function _requireSigned(address signer, bytes32 message, bytes calldata signature) internal view {
        if (!_signed(signer, message, signature)) revert BadSignature(signer);
    }

    function _signed(address signer, bytes32 message, bytes calldata signature) internal view returns (bool) {
        return _recovers(signer, _hashTypedDataV4(message), signature);
    }

    /// @dev The seat's wallet signed the game id, or its standing key did.
    function _requireSeat(Terms memory terms, Player memory seat, bytes32 id, bytes calldata signature) private view {
        bytes32 digest = id;
        if (signature.length >= MIN_ENVELOPE_BYTES && bytes32(signature[signature.length - 32:]) == ENVELOPE_TAG) {
            uint128 span = uint128(bytes16(signature[65:81]));
            address host = terms.matchmaker == address(0) ? terms.referee : terms.matchmaker;
            StandingKey memory key = StandingKey(seat.wallet, seat.key, host, uint64(span >> 64), uint64(span));
            if (!_covers(key, terms.startAtMs)) revert BadEnvelope(seat.wallet);
            if (!_recovers(seat.key, id, signature[:65])) revert BadSignature(seat.key);
            digest = _hashTypedDataV4(Messages.standingKey(key));
            signature = signature[81:signature.length - 32];
        }
        _requireWallet(seat.wallet, digest, signature);
    }

    /// @dev ECDSA comes first, so that an account with delegated code (EIP-7702) cannot disown what its key signed.
    /// Only a StandingKey's digest is ever registered, so a game id never passes that way.
    function _requireWallet(address wallet, bytes32 digest, bytes calldata signature) private view {
        if (_recovers(wallet, digest, signature) || registered[digest]) return;
        if (!SignatureChecker.isValidERC1271SignatureNowCalldata(wallet, digest, signature)) {
            revert BadSignature(wallet);
        }
    }

    /// @dev A casual game has no host.
    function _covers(StandingKey memory key, uint256 startAtMs) private pure returns (bool) {
        if (key.host == address(0) || startAtMs < key.fromMs || startAtMs >= key.untilMs) return false;
        return key.untilMs - key.fromMs <= MAX_STANDING_MS;
    }

    /// @dev Never true of the zero address, which is a casual game's referee.
    function _recovers(address signer, bytes32 digest, bytes calldata signature) private pure returns (bool) {
        (address recovered, ECDSA.RecoverError fault, ) = ECDSA.tryRecoverCalldata(digest, signature);
        return fault == ECDSA.RecoverError.NoError && recovered == signer;
    }
}
