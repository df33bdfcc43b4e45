// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {IChannel} from "./interfaces/IChannel.sol";
import {Messages} from "./libraries/Messages.sol";
import {Terms, TermsSignatures} from "./Types.sol";

/// @title The channel's EIP-712 domain, and who signed what in it
abstract contract Signatures is EIP712("Tachiai", "1") {
    function _gameId(Terms memory terms) internal view returns (bytes32) {
        return _hashTypedDataV4(Messages.terms(terms));
    }

    function _requireTermsSigned(Terms memory terms, bytes32 id, TermsSignatures calldata signatures) internal view {
        _requireWallet(terms.black.wallet, id, signatures.black);
        _requireWallet(terms.white.wallet, id, signatures.white);
        bool unrated = terms.matchmaker == address(0) && signatures.matchmaker.length == 0;
        if (!unrated && !_recovers(terms.matchmaker, id, signatures.matchmaker)) {
            revert IChannel.BadSignature(terms.matchmaker);
        }
    }

    function _requireSigned(address signer, bytes32 message, bytes calldata signature) internal view {
        if (!_signed(signer, message, signature)) revert IChannel.BadSignature(signer);
    }

    function _signed(address signer, bytes32 message, bytes calldata signature) internal view returns (bool) {
        return _recovers(signer, _hashTypedDataV4(message), signature);
    }

    /// @dev ECDSA comes first, so that an account with delegated code (EIP-7702) cannot disown what its key signed.
    function _requireWallet(address wallet, bytes32 id, bytes calldata signature) private view {
        if (_recovers(wallet, id, signature)) return;
        if (!SignatureChecker.isValidERC1271SignatureNowCalldata(wallet, id, signature)) {
            revert IChannel.BadSignature(wallet);
        }
    }

    /// @dev Never true of the zero address, which is a casual game's referee.
    function _recovers(address signer, bytes32 digest, bytes calldata signature) private pure returns (bool) {
        (address recovered, ECDSA.RecoverError fault, ) = ECDSA.tryRecoverCalldata(digest, signature);
        return fault == ECDSA.RecoverError.NoError && recovered == signer;
    }
}
