// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";

/// @title An ERC-1271 wallet for tests
/// @notice It stands by one signature of one digest at a time, and anyone may change which.
contract TestWallet is IERC1271 {
    bytes32 private _approved;

    function approve(bytes32 digest, bytes calldata signature) external {
        _approved = keccak256(abi.encode(digest, signature));
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        return keccak256(abi.encode(digest, signature)) == _approved ? this.isValidSignature.selector : bytes4(0);
    }
}
