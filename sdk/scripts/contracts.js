// Copies the contracts' ABI and Solidity interfaces into the package, in the layout that their imports expect.
import { cpSync, rmSync } from "node:fs";

rmSync("contracts", { recursive: true, force: true });
cpSync("../settle/contracts/abi", "contracts/abi", { recursive: true });
cpSync("../settle/contracts/src/interfaces", "contracts/interfaces", { recursive: true });
cpSync("../settle/contracts/src/Types.sol", "contracts/Types.sol");
