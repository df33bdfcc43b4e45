// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Attestation, Reason} from "../Types.sol";
import {Messages} from "./Messages.sol";

/// @title Whether two attestations contradict each other
library Equivocation {
    /// @dev What the transcript hashes for one entry: `line ‖ kind:u8 ‖ atMs:u64 ‖ refundMs:u16 ‖ pauseMs:u64`.
    uint256 private constant LINK_BYTES = 51;

    /// @notice The signatures are the caller's to check.
    /// @param fork The transcript from which `links` lead to the later attestation's, if the seqs differ.
    function shown(
        bytes32 game,
        Attestation memory earlier,
        Attestation memory later,
        bytes32 fork,
        bytes calldata links
    ) internal pure returns (bool) {
        if (earlier.game != game || later.game != game || earlier.forced != later.forced) return false;
        if (earlier.seq == later.seq) return Messages.attestation(earlier) != Messages.attestation(later);
        if (earlier.seq > later.seq) return false;
        if (earlier.reason != Reason.UNFINISHED) return true; // no history goes on past its end
        if (fork == earlier.transcript) return false;

        if (links.length != LINK_BYTES * (later.seq - earlier.seq)) return false;
        bytes32 transcript = fork;
        for (; links.length != 0; links = links[LINK_BYTES:]) {
            transcript = keccak256(bytes.concat(transcript, links[:LINK_BYTES]));
        }
        return transcript == later.transcript;
    }
}
