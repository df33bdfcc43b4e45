// One `keeper dev` for all the tests. Its chain also serves the keepers that tests start in order to kill them.
import type { TestProject } from "vitest/node";
import { keeperBinary, Rig } from "../../sdk/test/rig.js";

declare module "vitest" {
  interface ProvidedContext {
    dev: { url: string; rpc: string; channel: string; keys: string };
  }
}

export default async function setup(project: TestProject) {
  const rig = new Rig();
  process.env.KEEPER_BIN = keeperBinary();
  const { url, banner } = await rig.keeper("dev", "--any-clock");
  const read = (pattern: RegExp): string => {
    const found = pattern.exec(banner)?.[1];
    if (!found) throw new Error(`keeper dev printed nothing like ${String(pattern)}:\n${banner}`);
    return found;
  };
  project.provide("dev", {
    url,
    rpc: read(/chain \d+ at (\S+)/),
    channel: read(/channel (0x\w+)/),
    keys: read(/funded keys in (\S+):/),
  });
  return () => rig.close();
}
