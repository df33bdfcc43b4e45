// The connection to a game's keeper: its stream, its last word, and whether that word is fresh.
import { isNodeFailure } from "../chain/node.js";
import { hasCode, TachiaiError } from "../errors.js";
import { backOff, mayPass } from "../http.js";
import type { Keeper } from "../keeper.js";
import { isRanked } from "../terms.js";
import type { Game, KeeperEvent, Timing } from "../wire.js";
import { upTo, type Checked } from "./checked.js";
import { KeeperTime } from "./countdown.js";

/**
 * - `live`: the keeper has spoken within the last few seconds.
 * - `offline`: the device says that it has no network. The clock may be running.
 * - `keeper_down`: the keeper's address answers, but the keeper does not.
 * - `lost`: the keeper does not have the game, and has not taken it back.
 * - `unknown`: nothing answers, and the fault may be on either side. The clock may be running.
 */
export type Connection = "live" | "offline" | "keeper_down" | "lost" | "unknown";

// A keeper speaks every 3 s.
const silenceMs = 4500;
const patienceMs = 5000;

export interface LinkHost {
  /** The newest history that has been checked. */
  held(): Checked;
  /** Checks and records an event. */
  take(event: KeeperEvent): Promise<void>;
  /** Called after an event has been taken, or the connection has changed. */
  changed(): void;
  /** Whether the keeper has nothing more to say. */
  isOver(): boolean;
}

export class KeeperLink {
  /** Undefined until the keeper has answered. */
  report: Game | undefined;
  timing: Timing = { seq: -1, nowMs: 0, deadlineMs: null, pauseMs: 0 };
  readonly time = new KeeperTime();
  /** The keeper's time when it was last heard. */
  heardAtMs = 0;
  /** Whether the first connection has caught up, or has failed. */
  opened = false;
  #connection: Connection = "unknown";
  #silence: ReturnType<typeof setTimeout> | undefined;
  /** The seq of the history that the keeper last took or refused, on this connection. */
  #uploaded = -1;
  #uploading = false;

  constructor(
    private readonly keeper: Keeper,
    private readonly host: LinkHost,
    private readonly signal: AbortSignal,
  ) {}

  get connection(): Connection {
    const offline = (globalThis as { navigator?: Navigator }).navigator?.onLine === false;
    return offline && this.#connection !== "live" ? "offline" : this.#connection;
  }

  /** Follows the game until it is over. It throws when a check fails or the signal aborts. */
  async follow(): Promise<void> {
    this.#expectWord();
    try {
      for (let failures = 0; ; failures++) {
        try {
          if (this.#connection === "lost") await this.#upload();
          for await (const event of this.#stream()) {
            await this.#take(event);
            if (event.type === "clock") failures = 0;
            if (this.host.isOver()) return;
          }
          this.#lose("unknown");
        } catch (error) {
          await this.#recover(error);
        }
        await backOff(failures, this.signal);
      }
    } catch (error) {
      this.#connection = "unknown";
      throw error;
    } finally {
      clearTimeout(this.#silence);
    }
  }

  #stream(): AsyncGenerator<KeeperEvent> {
    const { id, seq } = this.host.held().head;
    this.#uploaded = -1;
    // A keeper that is behind may stamp anew what is held here, so those entries are asked for too.
    const after = this.report ? Math.min(seq, this.timing.seq) : seq;
    return this.keeper.follow(id, after, this.signal);
  }

  async #take(event: KeeperEvent): Promise<void> {
    const { type, data } = event;
    const whole = type === "entry" || (Number.isFinite(data.nowMs) && (type === "clock" || "settlement" in data));
    if (!whole || !Number.isInteger(data.seq)) throw new TachiaiError("bad_answer", "the keeper's stream is garbled");
    if (type !== "entry") this.time.observe(data.nowMs);
    const heardAtMs = this.time.now();
    await this.host.take(event);
    if (type === "game") this.report = data;
    if (type !== "entry") this.timing = data;

    const { seq } = this.host.held().head;
    this.heardAtMs = heardAtMs;
    this.#connection = "live";
    this.opened ||= type === "clock" || seq >= this.timing.seq;
    this.#expectWord();
    this.host.changed();
    if (type === "entry" || data.seq >= seq || seq <= this.#uploaded) return;
    // The stream is read meanwhile. A failed upload is tried again on the next tick.
    if (this.#uploading) return;
    this.#uploading = true;
    void this.#upload()
      .catch(() => undefined)
      .finally(() => (this.#uploading = false));
  }

  /** Notes why the connection failed, or throws if following must end. */
  async #recover(error: unknown): Promise<void> {
    this.signal.throwIfAborted();
    // Only a history that fails its check ends the following. Any refusal by a server may be lifted.
    const refused = error instanceof TachiaiError && error.status !== undefined;
    if (!refused && !isNodeFailure(error)) throw error;
    if (!hasCode(error, "not_found")) {
      this.#lose(error instanceof TachiaiError && error.keeperDown ? "keeper_down" : "unknown");
      return;
    }
    // A stream that is shared with other games may have been refused for one of those, so the upload asks again.
    const failure = this.#connection === "lost" ? error : await this.#upload().catch((cause: unknown) => cause);
    this.#lose(hasCode(failure, "not_found") ? "lost" : "unknown");
  }

  /** Gives the history to a keeper that is behind it or has lost the game. It throws `not_found` if the game stays lost. */
  async #upload(): Promise<void> {
    const held = this.host.held();
    // A keeper takes the forced steps at a history's end from the chain alone.
    const last = isRanked(held.head.terms) ? held.history.entries.findLast(({ stamp }) => stamp) : held.head;
    const { history, head } = upTo(held, last?.seq ?? 0);
    const request = { signal: this.signal, patienceMs };
    // The keeper is asked first, since an event may be older than an answer that overtook it.
    const kept = await this.keeper.call<Game>(`games/${head.id}`, request).catch((error: unknown) => {
      if (hasCode(error, "not_found")) return error;
      throw error;
    });
    if (!(kept instanceof Error) && kept.seq >= head.seq) return;
    if (head.seq > this.#uploaded) {
      try {
        await this.keeper.call(`games/${head.id}/history`, { ...request, method: "PUT", body: history });
        this.#uploaded = head.seq;
        return;
      } catch (error) {
        if (!mayPass(error)) this.#uploaded = head.seq;
      }
    }
    if (kept instanceof Error) throw kept;
  }

  #expectWord(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#lose("unknown"), silenceMs);
  }

  #lose(connection: Connection): void {
    clearTimeout(this.#silence);
    this.#connection = connection;
    this.opened = true;
    this.host.changed();
  }
}
