// One client's record of a game: what it has checked, and what it makes of a keeper that says otherwise.
import type { Hex } from "viem";
import { chainBearsOut, needsChain, notForced, replaced } from "../chain/anchor.js";
import { callOf, isNodeFailure } from "../chain/node.js";
import { findEquivocation, type Evidence } from "../equivocation.js";
import { hasCode, TachiaiError } from "../errors.js";
import { retry } from "../http.js";
import type { Keeper } from "../keeper.js";
import { isZero, sameHex } from "../messages.js";
import type { Entry, History, Seat, Signatures } from "../protocol.js";
import type { Store } from "../store.js";
import { gameId, isRanked } from "../terms.js";
import { isHistory, refuseUnchecked, verifyTerms } from "../verify.js";
import { checkWallet, type WalletOptions } from "../wallets.js";
import type { Game } from "../wire.js";
import { append, checkEntries, holds, passesThrough, reopen, replay, sharedLength } from "./checked.js";
import { unstampedAfter, withApprovals, type Checked } from "./checked.js";
import { covers, diverge, merge, savedGame, saveGame, type SavedGame } from "./saved.js";

export interface RecordOptions extends WalletOptions {
  /** Keeps the history across reloads, so that a keeper that changes its story is caught. */
  store?: Store | undefined;
  /** A history to start from, such as a saved file or what `readHistory` gives. With it, the keeper may be dead. */
  history?: History | undefined;
  /** With no node to ask, takes a wallet's signature that only a chain can check. `checks` then lists the seat. */
  allowUncheckedWallets?: boolean | undefined;
  /**
   * With no node to ask, takes an unstamped step on the keeper's word that it was forced, and lists it in `checks`.
   * A referee can then replace the rest of the game and not be struck, so this is for spectators.
   */
  allowUncheckedForced?: boolean | undefined;
}

// Everything else waits while a history is fetched, so a silent keeper gets little time.
const patienceMs = 5000;

/** Its methods must be called one at a time. They throw when a check fails, or the keeper or the node does not answer. */
export class GameRecord {
  dropped: History[] = [];
  evidence: Evidence | undefined;
  uncheckedWallets: Seat[] = [];
  unanchored: number[] = [];
  /** Since when the node has not borne the keeper out. */
  #unshownSince: number | undefined;

  private constructor(
    readonly keeper: Keeper,
    public options: RecordOptions,
    public signal: AbortSignal | undefined,
    public checked: Checked,
  ) {}

  /** A saved history comes before any other, which is then held to it. */
  static async open(keeper: Keeper, id: Hex, options: RecordOptions & { signal?: AbortSignal | undefined }) {
    const { store, signal } = options;
    const saved = store && (await savedGame(store, id));
    const download = () => retry(() => fetchHistory(keeper, id, signal), { signal, tries: 3 });
    const first = saved?.history ?? options.history ?? (await download());
    const suspects = saved?.uncheckedWallets ?? [];
    const { history, unchecked } =
      saved && suspects.length === 0
        ? { history: first, unchecked: [] }
        : await recheckWallets(first, suspects, options, download);
    if (!sameHex(gameId(history.domain, history.terms), id)) {
      throw new TachiaiError("bad_signature", "these are not the terms of this game");
    }
    if (!options.allowUncheckedWallets) refuseUnchecked(unchecked);
    const [unanchored] = saved?.unanchored ?? [];
    if (unanchored && !options.allowUncheckedForced && !options.chain) throw needsChain(unanchored);

    const { version, domain, terms, signatures } = history;
    const start = saved ? await reopen(history) : replay({ version, domain, terms, signatures, entries: [] });
    const record = new GameRecord(keeper, options, signal, start);
    record.uncheckedWallets = unchecked;
    record.unanchored = saved?.unanchored ?? [];
    record.dropped = saved?.dropped ?? [];
    record.evidence = saved?.evidence;
    const offered = saved ? options.history : history;
    const taken = offered && (await record.#reconcile(await checkEntries(start, offered)));
    // Where the chain is followed, its logs bring the history that the keeper is behind.
    if (!saved && !taken && !options.chain) {
      throw new TachiaiError("unreachable", "the keeper has not caught up with the chain yet");
    }
    if (!saved || unchecked.length < suspects.length) await record.#save();
    return record;
  }

  async takeEntry(entry: Entry): Promise<void> {
    const { history, head } = this.checked;
    if (holds(history, entry)) return;
    let fault: unknown;
    if (entry.seq === head.seq + 1 && (entry.stamp ?? !isRanked(head.terms))) {
      try {
        await this.#reconcile(await append(this.checked, entry));
        return;
      } catch (error) {
        if (!(error instanceof TachiaiError) || error.seq === undefined) throw error;
        fault = error;
      }
    }
    // It may be a good entry of another branch. If no checked history bears that out, it is a bad one.
    if (this.dropped.some((branch) => holds(branch, entry))) return;
    const theirs = await this.#fetch();
    if (fault instanceof Error && !holds(theirs.history, entry)) throw fault;
    await this.#reconcile(theirs);
  }

  async takeReport(report: Game): Promise<void> {
    if (report.seq <= this.checked.head.seq && !passesThrough(this.checked, report)) await this.refresh();
    await this.takeApprovals(report.approvals);
    const mended = await mend(this.checked.history, this.uncheckedWallets, report.signatures, this.options);
    if (mended !== this.checked.history) await this.#takeWallets(mended, await checkWallets(mended, this.options));
  }

  /** Takes whatever the keeper's history adds. */
  async refresh(): Promise<void> {
    await this.#reconcile(await this.#fetch());
  }

  async takeApprovals(approvals: History["approvals"]): Promise<void> {
    const approved = await withApprovals(this.checked, approvals);
    if (approved === this.checked) return;
    this.checked = approved;
    await this.#save();
  }

  /** Moves to a history that the caller has seen on chain. */
  async takeAnchored(anchored: Checked): Promise<void> {
    if (passesThrough(this.checked, anchored.head)) return;
    this.unanchored = [];
    await this.#adopt(anchored);
  }

  async takeEvidence(evidence: Evidence): Promise<void> {
    this.evidence ??= evidence;
    await this.#save();
  }

  /** Takes what another tab has saved since. Returns whether the store then holds no entry that this record lacks. */
  async takeSaved(): Promise<boolean> {
    const saved = await this.#saved();
    if (!saved) return false;
    const shared = sharedLength(saved.history.entries, this.checked.history.entries);
    if (shared === saved.history.entries.length) return true;
    if (shared < this.checked.head.seq) return false;
    this.checked = await checkEntries(this.checked, saved.history);
    this.unanchored = saved.unanchored ?? [];
    return true;
  }

  /** Asks the chain about the wallets that were taken unchecked. */
  async checkWallets(): Promise<void> {
    const { history, head } = this.checked;
    const refetch = () => fetchHistory(this.keeper, head.id, this.signal);
    const found = await recheckWallets(history, this.uncheckedWallets, this.options, refetch);
    await this.#takeWallets(found.history, found.unchecked);
  }

  async #takeWallets(history: History, unchecked: Seat[]): Promise<void> {
    this.checked = { ...this.checked, history };
    this.uncheckedWallets = unchecked;
    await this.#save();
  }

  /** Moves to a keeper's history if it adds anything, and can be an honest keeper's. Returns whether this record then has it. */
  async #reconcile(theirs: Checked): Promise<boolean> {
    if (passesThrough(this.checked, theirs.head)) return true;
    // A tab that has slept holds the keeper to what the other tabs saw meanwhile.
    const saved = await this.#saved();
    if (saved && diverge(saved.history, theirs.history)) await this.takeSaved();
    const cut = !passesThrough(theirs, this.checked.head);
    for (const history of cut ? [...this.dropped, this.checked.history] : this.dropped) {
      const evidence = await findEquivocation(history, theirs.history);
      if (!evidence) continue;
      await this.takeEvidence(evidence);
      throw new TachiaiError("equivocation", "the referee has signed two histories of this game; report the evidence");
    }
    const forced = unstampedAfter(theirs, sharedLength(this.checked.history.entries, theirs.history.entries));
    if ((cut || forced.length > 0) && !(await this.#mayAdopt(theirs, forced))) return false;
    await this.#adopt(theirs);
    return true;
  }

  /** Judges a history that replaces entries, or has new `forced` ones. False means that it is out of date. */
  async #mayAdopt(theirs: Checked, forced: Entry[]): Promise<boolean> {
    const { id, domain, terms } = theirs.head;
    const chainless = isZero(domain.verifyingContract);
    const call = chainless ? undefined : callOf(this.options, domain.chainId);
    const lenient = forced.length > 0 && this.options.allowUncheckedForced;
    try {
      if (call) {
        const borneOut = await chainBearsOut(call, this.checked, theirs, forced, this.signal);
        this.#unshownSince = undefined;
        return borneOut;
      }
    } catch (error) {
      if (hasCode(error, "forked") && this.#nodeMayLag())
        throw new TachiaiError("unreachable", "the node does not yet show what the keeper says was done on chain");
      if (!lenient || !isNodeFailure(error)) throw error;
    }
    const [first] = forced;
    if (first) {
      if (chainless) throw notForced(first, "this game has no chain to force a step on");
      if (!lenient) throw needsChain(first.seq);
      this.unanchored = [...this.unanchored.filter((seq) => seq < first.seq), ...forced.map(({ seq }) => seq)];
      return true;
    }
    if (isRanked(terms)) return false;
    const { settlement } = await this.keeper.call<Game>(`games/${id}`, { signal: this.signal, patienceMs });
    if (settlement.epoch === 0) throw replaced();
    return true;
  }

  /** The keeper's node may be ahead of this one, for a small part of the response window. */
  #nodeMayLag(): boolean {
    this.#unshownSince ??= performance.now();
    return performance.now() - this.#unshownSince < Math.min(60_000, 200 * this.checked.head.terms.responseWindowS);
  }

  async #adopt(next: Checked): Promise<void> {
    if (!passesThrough(next, this.checked.head)) this.dropped = [...this.dropped, this.checked.history];
    this.checked = next;
    await this.#save();
  }

  async #fetch(): Promise<Checked> {
    return checkEntries(this.checked, await fetchHistory(this.keeper, this.checked.head.id, this.signal));
  }

  async #saved(): Promise<SavedGame | undefined> {
    return this.options.store && savedGame(this.options.store, this.checked.head.id);
  }

  async #save(): Promise<void> {
    const { store } = this.options;
    if (!store) return;
    const { history, head } = this.checked;
    const before = await this.#saved();
    const { dropped, evidence, uncheckedWallets, unanchored } = this;
    const own = { history, dropped, evidence, uncheckedWallets, unanchored };
    const saved: SavedGame = before ? merge(own, before) : own;
    for (const branch of saved.dropped.filter((other) => !dropped.some((known) => covers(known, other)))) {
      saved.evidence ??= await findEquivocation(branch, history);
    }
    this.dropped = saved.dropped;
    this.evidence = saved.evidence;
    await saveGame(store, head.id, saved);
  }
}

/** A node that fails counts as none, where the caller allows wallets to go unchecked. */
function checkWallets(history: History, options: RecordOptions): Promise<Seat[]> {
  return verifyTerms(history, options).catch((error: unknown) => {
    if (options.allowUncheckedWallets && isNodeFailure(error)) return verifyTerms(history, {});
    throw error;
  });
}

/** Replaces each of these seats' signatures of the terms by the offered one, if that verifies. */
async function mend(history: History, suspects: Seat[], offered: Signatures | undefined, options: WalletOptions) {
  for (const seat of suspects) {
    const signature = offered?.[seat];
    if (!signature || signature === history.signatures[seat]) continue;
    if (await checkWallet(history, seat, signature, options).catch(() => false)) {
      history = { ...history, signatures: { ...history.signatures, [seat]: signature } };
    }
  }
  return history;
}

/** A signature that was taken unchecked may have been broken on its way, so it is fetched again before it is refused. */
async function recheckWallets(history: History, suspects: Seat[], options: RecordOptions, refetch: Refetch) {
  try {
    const unchecked = await checkWallets(history, options);
    if (!options.allowUncheckedWallets) refuseUnchecked(unchecked);
    return { history, unchecked };
  } catch (error) {
    if (!hasCode(error, "bad_signature") || suspects.length === 0) throw error;
    const mended = await mend(history, suspects, (await refetch()).signatures, options);
    return { history: mended, unchecked: await checkWallets(mended, options) };
  }
}

type Refetch = () => Promise<History>;

async function fetchHistory(keeper: Keeper, id: Hex, signal: AbortSignal | undefined): Promise<History> {
  const history = await keeper.call<unknown>(`games/${id}/history`, { signal, patienceMs });
  if (!isHistory(history)) throw new TachiaiError("bad_answer", "the keeper's answer is not a game's history");
  return history;
}
