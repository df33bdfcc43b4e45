// One connection for every game that an origin's tabs follow, since a browser opens only about six to a host.
// One tab, the carrier, holds the connection and passes on what it hears. Each tab checks its own games' entries.
import type { Hex } from "viem";
import { TachiaiError } from "../errors.js";
import { lower } from "../messages.js";
import type { KeeperEvent } from "../wire.js";

/** A reader's wish for a game's entries after a seq. */
interface Want {
  reader: number;
  game: Hex;
  after: number;
}

type Note =
  | { kind: "want"; want: Want }
  | { kind: "drop"; reader: number }
  | { kind: "carrying"; tab: number }
  | { kind: "left" }
  | { kind: "event"; event: KeeperEvent }
  | { kind: "failed"; code: string; message: string; status: number | undefined; keeperDown: boolean };

/** Opens `/v1/events` for games, each written as ID:AFTER. */
type Connect = (games: string[], signal: AbortSignal) => AsyncIterable<KeeperEvent>;

// A tab that gets no answer in this time carries the stream itself. If two do, the one with the higher id stops.
const electionMs = 250;
// A carrier that has crashed, or is frozen in the background, shows only as silence. A keeper speaks every 3 s.
const silenceMs = 3750;
const maxGames = 200;

const isFor = ({ type, data }: KeeperEvent, want: Want): boolean =>
  (type === "game" ? data.id : data.game) === want.game;

/** Moves a want past an entry, unless that would skip some. */
function advance(want: Want, event: KeeperEvent): void {
  if (event.type === "entry" && isFor(event, want) && event.data.seq <= want.after + 1) want.after = event.data.seq;
}

export class SharedStream {
  readonly #tab = Math.random();
  /** This tab's readers, and how each is told. */
  readonly #readers = new Map<Want, (news: KeeperEvent | TachiaiError) => void>();
  #channel: BroadcastChannel | undefined;
  #carrier: number | undefined;
  #election: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  /** On the carrier: every tab's wants, by reader. */
  readonly #wants = new Map<number, Want>();
  #connection: AbortController | undefined;

  constructor(
    private readonly name: string,
    private readonly connect: Connect,
  ) {}

  /** One game's events, until the shared connection fails. */
  async *follow(game: Hex, after: number, signal: AbortSignal): AsyncGenerator<KeeperEvent> {
    const want = { reader: Math.random(), game: lower(game), after };
    const inbox: (KeeperEvent | TachiaiError)[] = [];
    let wake = (): void => undefined;
    const abort = (): void => wake();
    signal.addEventListener("abort", abort);
    if (this.#readers.size === 0) this.#join();
    this.#readers.set(want, (news) => {
      inbox.push(news);
      wake();
    });
    try {
      this.#ask([want]);
      for (let begun = false; ;) {
        signal.throwIfAborted();
        const news = inbox.shift();
        if (news instanceof TachiaiError) throw news;
        // A stream opens with the game itself. What comes before that is meant for an earlier reader.
        begun ||= news?.type === "game";
        if (news && begun) yield news;
        if (!news) await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      signal.removeEventListener("abort", abort);
      this.#readers.delete(want);
      this.#post({ kind: "drop", reader: want.reader });
      if (this.#readers.size === 0) this.#leave();
    }
  }

  #join(): void {
    this.#channel = new BroadcastChannel(this.name);
    this.#channel.onmessage = ({ data }: MessageEvent<Note>) => this.#hear(data);
    if (typeof window !== "undefined") window.addEventListener("pagehide", this.#handOver);
  }

  #leave(): void {
    this.#handOver();
    clearTimeout(this.#election);
    clearTimeout(this.#silence);
    this.#election = undefined;
    this.#channel?.close();
    this.#channel = undefined;
    if (typeof window !== "undefined") window.removeEventListener("pagehide", this.#handOver);
  }

  readonly #handOver = (): void => {
    for (const { reader } of this.#readers.keys()) this.#channel?.postMessage({ kind: "drop", reader });
    if (this.#carrier === this.#tab) this.#channel?.postMessage({ kind: "left" });
    this.#setCarrier(undefined);
  };

  /** Tells every tab, this one included. */
  #post(note: Note): void {
    this.#channel?.postMessage(note);
    this.#hear(note);
  }

  #ask(wants: Iterable<Want> = this.#readers.keys()): void {
    this.#election ??= setTimeout(() => {
      this.#carrier = undefined;
      this.#post({ kind: "carrying", tab: this.#tab });
    }, electionMs);
    for (const want of wants) this.#post({ kind: "want", want: { ...want } });
  }

  #hear(note: Note): void {
    const carrying = this.#carrier === this.#tab;
    switch (note.kind) {
      case "want":
        if (carrying) this.#add(note.want);
        break;
      case "drop":
        this.#wants.delete(note.reader);
        break;
      case "carrying":
        if (carrying && note.tab > this.#tab) this.#post({ kind: "carrying", tab: this.#tab });
        else this.#accept(note.tab);
        break;
      case "left":
        this.#ask();
        break;
      case "event":
        this.#expectWord();
        for (const want of this.#wants.values()) advance(want, note.event);
        for (const [want, tell] of this.#readers) {
          advance(want, note.event);
          if (isFor(note.event, want)) tell(note.event);
        }
        break;
      case "failed":
        for (const tell of this.#readers.values()) tell(new TachiaiError(note.code, note.message, note));
    }
  }

  /** Takes a tab for the carrier. A new one is told what this tab wants. */
  #accept(tab: number): void {
    clearTimeout(this.#election);
    this.#election = undefined;
    this.#expectWord();
    if (tab === this.#carrier) return;
    this.#setCarrier(tab);
    this.#ask();
  }

  #expectWord(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#ask(), silenceMs);
  }

  #setCarrier(tab: number | undefined): void {
    this.#carrier = tab;
    this.#wants.clear();
    this.#connection?.abort();
  }

  /** Adds a want on the carrier, and connects anew unless the present connection serves it already. */
  #add(want: Want): void {
    const known = this.#wants.has(want.reader);
    this.#post({ kind: "carrying", tab: this.#tab });
    if (known) return;
    this.#wants.set(want.reader, want);
    void this.#carry();
  }

  async #carry(): Promise<void> {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const after = new Map<Hex, number>();
    for (const want of this.#wants.values())
      after.set(want.game, Math.min(want.after, after.get(want.game) ?? Infinity));
    let failure = new TachiaiError("unreachable", "the keeper closed its stream");
    try {
      const games = [...after].slice(-maxGames).map(([game, seq]) => `${game}:${seq}`);
      for await (const event of this.connect(games, signal)) if (!signal.aborted) this.#post({ kind: "event", event });
    } catch (error) {
      if (error instanceof TachiaiError) failure = error;
    }
    if (signal.aborted) return;
    this.#wants.clear(); // Each reader asks again.
    const { code, message, status, keeperDown } = failure;
    this.#post({ kind: "failed", code, message, status, keeperDown });
  }
}
