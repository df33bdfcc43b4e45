// One client's record of a game: what it has checked, and what it makes of a keeper that says otherwise.
import type { Hex } from "viem";
import { checkAnchored, type ChainCall } from "./anchor.js";
import { findEquivocation, type Evidence } from "./equivocation.js";
import { TachiaiError } from "./errors.js";
import { persist } from "./http.js";
import type { Keeper } from "./keeper.js";
import { append, continues, holds, openLedger, reopenLedger, withApprovals, type Ledger } from "./ledger.js";
import { lower, sameHex } from "./messages.js";
import type { Entry, History } from "./protocol.js";
import type { Store } from "./store.js";
import { isRanked } from "./terms.js";
import type { VerifyOptions } from "./verify.js";
import type { Game } from "./wire.js";

/** What a store holds of a game. */
export interface SavedGame {
  /** Saved as JSON, it is a file for `keeper verify` and `keeper settle`. */
  history: History;
  /** Earlier histories whose last entries the chain cut off. */
  dropped: History[];
  /** Set if the referee signed two histories. */
  evidence?: Evidence;
}

const storeKey = (id: Hex): string => `v1.game.${lower(id)}`;

/** Reads a game from a store, with no keeper. */
export async function savedGame(store: Store, id: Hex): Promise<SavedGame | undefined> {
  const text = await store.get(storeKey(id));
  return text === undefined ? undefined : (JSON.parse(text) as SavedGame);
}

interface Sources extends VerifyOptions {
  keeper: Keeper;
  store?: Store | undefined;
  call?: ChainCall | undefined;
  signal: AbortSignal;
}

/** Its methods throw when a check fails, and must be called one at a time. */
export class Chronicle {
  private constructor(
    private readonly sources: Sources,
    public ledger: Ledger,
    public dropped: History[],
    public evidence: Evidence | undefined,
  ) {}

  /** A saved history comes before the keeper's, which is then held to it. */
  static async open(id: Hex, sources: Sources): Promise<Chronicle> {
    const saved = sources.store && (await savedGame(sources.store, id));
    const ledger = saved
      ? await reopenLedger(saved.history, id, sources)
      : await checkAnchored(await openLedger(await sources.keeper.history(id), id, sources), sources.call);
    const chronicle = new Chronicle(sources, ledger, saved?.dropped ?? [], saved?.evidence);
    if (!saved) await chronicle.save();
    return chronicle;
  }

  async takeEntry(entry: Entry): Promise<void> {
    if (holds(this.ledger.history, entry)) return;
    const doubted = this.sources.call && !entry.stamp && isRanked(this.ledger.head.terms);
    if (doubted || entry.seq !== this.ledger.head.seq + 1) return this.reconcile(await this.fetchLedger());
    let next: Ledger;
    try {
      next = await append(this.ledger, entry);
    } catch (error) {
      // It may be a good entry of another branch. If no checked history bears that out, it is a bad one.
      if (this.dropped.some((history) => holds(history, entry))) return;
      next = await this.fetchLedger();
      if (!holds(next.history, entry)) throw error;
    }
    await this.reconcile(next);
  }

  async takeReport(report: Game): Promise<void> {
    const ours = this.ledger.states[report.seq];
    if (ours && !sameHex(ours.transcript, report.transcript)) await this.reconcile(await this.fetchLedger());
    await this.takeApprovals(report.approvals);
  }

  async takeApprovals(approvals: History["approvals"]): Promise<void> {
    const approved = await withApprovals(this.ledger, approvals);
    if (approved === this.ledger) return;
    this.ledger = approved;
    await this.save();
  }

  /** Moves to the keeper's history, unless that is only a part of this one, or cannot be an honest keeper's. */
  private async reconcile(theirs: Ledger): Promise<void> {
    if (continues(this.ledger, theirs)) return;
    const cut = !continues(theirs, this.ledger);
    const dropped = cut ? [...this.dropped, this.ledger.history] : this.dropped;
    for (const history of dropped) {
      const evidence = await findEquivocation(history, theirs.history);
      if (!evidence) continue;
      this.evidence = evidence;
      await this.save();
      throw new TachiaiError("equivocation", "the referee has signed two histories of this game; report the evidence");
    }
    if (cut && !isRanked(theirs.head.terms) && (await this.fetch<Game>("")).settlement.epoch === 0) {
      throw new TachiaiError("forked", "the keeper has replaced steps of this casual game, with no dispute on chain");
    }
    this.ledger = theirs;
    this.dropped = dropped;
    await this.save();
  }

  private fetch<T>(route: string): Promise<T> {
    const { keeper, signal } = this.sources;
    return persist(() => keeper.call<T>(`games/${this.ledger.head.id}${route}`, { signal }), signal);
  }

  private fetchLedger(): Promise<Ledger> {
    return persist(async () => {
      const theirs = await openLedger(await this.fetch<History>("/history"), this.ledger.head.id, this.sources);
      return checkAnchored(theirs, this.sources.call);
    }, this.sources.signal);
  }

  private async save(): Promise<void> {
    const saved: SavedGame = { history: this.ledger.history, dropped: this.dropped, evidence: this.evidence };
    await this.sources.store?.set(storeKey(this.ledger.head.id), JSON.stringify(saved));
  }
}
