// The real keeper, and other programs, for tests here and in web/.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createKey, createTerms, joinGame, memoryStore, presets, signTerms } from "../src/index.js";
import type { Keeper, TermsOptions, WatchOptions } from "../src/index.js";
import { account } from "./scripted.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

let built = process.env.KEEPER_BIN;

export function keeperBinary(): string {
  if (built) return built;
  // At a fixed path, go build skips the link while the binary is current.
  const path = join(root, ".tools", "keeper");
  execFileSync("go", ["build", "-o", path, "./cmd/keeper"], { cwd: root, stdio: "inherit" });
  built = path;
  return path;
}

/** Finds a program. Without it a test fails in CI, and elsewhere is skipped. */
export function tool(name: string, skip: (note: string) => never): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (path) return path;
  const note = `${name} is missing: install the package ${name}`;
  if (process.env.CI) throw new Error(note);
  // Vitest does not print the reason for a skip, so scripts/test prints this list.
  if (process.env.KEEPER_TEST_SKIPS) appendFileSync(process.env.KEEPER_TEST_SKIPS, `${note}\n`);
  return skip(note);
}

/** Copies a stopped keeper's data folder, and returns the call that puts the copy back. */
export function backUp(rig: Rig, { data }: RunningKeeper): () => void {
  const copy = rig.folder();
  cpSync(data, copy, { recursive: true });
  return () => {
    rmSync(data, { recursive: true });
    cpSync(copy, data, { recursive: true });
  };
}

/** Restarts a keeper as after a slow reboot, so that it doubts its store and holds its games. */
export async function restartInDoubt(running: RunningKeeper): Promise<void> {
  await running.kill();
  await promisify(execFile)("go", ["run", "./test/oldstore/age", running.data], { cwd: root });
  await running.restart({ forgetful: true });
}

export interface RunningKeeper {
  url: string;
  /** What it printed as it started. */
  banner: string;
  /** Kills it as a crash would. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and data. With `forgetful`, it has lost its record of how far the store got. */
  restart(options?: { forgetful?: boolean }): Promise<void>;
  /** Sends it a signal, such as SIGSTOP. */
  signal(name: NodeJS.Signals): void;
  /** Its data folder. */
  data: string;
}

/** The processes and folders of a test, and the one call that removes them. */
export class Rig {
  readonly #cleanups: (() => unknown)[] = [];

  defer(cleanup: () => unknown): void {
    this.#cleanups.unshift(cleanup);
  }

  async close(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0)) await cleanup();
  }

  folder(): string {
    const path = mkdtempSync(join(tmpdir(), "tachiai-"));
    this.defer(() => rmSync(path, { recursive: true, force: true }));
    return path;
  }

  /** Runs a program until its output matches `ready`. */
  async start(
    program: string,
    args: string[],
    ready: RegExp,
    state = this.folder(),
  ): Promise<{ match: RegExpExecArray; kill: () => Promise<void>; signal: RunningKeeper["signal"] }> {
    // A killed program cannot remove its own temporary files.
    const env = { ...process.env, TMPDIR: this.folder(), XDG_STATE_HOME: state };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const exited = once(child, "close");
    const kill = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    this.defer(kill);
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (piece: Buffer) => (output += piece.toString()));
    for (;;) {
      const match = ready.exec(output);
      if (match) return { match, kill, signal: (name) => void child.kill(name) };
      if (child.exitCode !== null) throw new Error(`${program} ended early:\n${output}`);
      await sleep(20);
    }
  }

  async keeper(command: "serve" | "dev", ...flags: string[]): Promise<RunningKeeper> {
    const data = this.folder();
    let state = this.folder();
    const own = command === "serve" ? ["--data", data] : ["--rpc-listen", "127.0.0.1:0"];
    const launch = (address: string) =>
      this.start(
        keeperBinary(),
        [command, "--listen", address, ...own, ...flags],
        /listening on (http:\/\/[^\s"]+)[\s"]/,
        state,
      );
    let running = await launch("127.0.0.1:0");
    const url = running.match[1] ?? "";
    return {
      url,
      banner: running.match.input,
      kill: () => running.kill(),
      signal: (name) => running.signal(name),
      data,
      restart: async ({ forgetful = false } = {}) => {
        if (forgetful) state = this.folder();
        running = await launch(new URL(url).host);
      },
    };
  }
}

/** Admits a 9×9 game between two new wallets, whose keys go into the store that it returns. */
async function newGame(keeper: Keeper, options: Partial<TermsOptions> = {}) {
  const { domain, referee, nowMs, minResponseWindowS } = await keeper.info();
  const store = memoryStore();
  const [black, white] = [await createKey(store), await createKey(store)];
  const terms = createTerms({
    black: { wallet: black.address, key: (await createKey(store)).address },
    white: { wallet: white.address, key: (await createKey(store)).address },
    referee,
    size: 9,
    clock: presets["byoyomi-10m"],
    startAtMs: nowMs,
    responseWindowS: minResponseWindowS,
    ...options,
  });
  const signatures = { black: await signTerms(black, domain, terms), white: await signTerms(white, domain, terms) };
  const rated = options.matchmaker && { matchmaker: await signTerms(account("matchmaker"), domain, terms) };
  const { id } = await keeper.admit(terms, { ...signatures, ...rated });
  return { id, terms, store };
}

/** Admits a game and takes both seats, until the rig closes. */
export async function seatBoth(rig: Rig, keeper: Keeper, options: Partial<TermsOptions> = {}, join: WatchOptions = {}) {
  const { id, terms, store } = await newGame(keeper, options);
  const black = await joinGame(keeper, id, { ...join, store, seat: "black" });
  const white = await joinGame(keeper, id, { ...join, store, seat: "white" });
  rig.defer(() => Promise.all([black.close(), white.close()]));
  /** Plays moves such as "E5 pass", each by the seat that is due. */
  async function play(moves: string): Promise<void> {
    for (const move of moves.split(" ")) {
      const [mover, other] = black.state.due === "black" ? [black, white] : [white, black];
      await mover.play(move);
      await other.until(() => other.state.seq >= mover.state.seq);
    }
  }
  return { id, terms, store, black, white, play };
}
