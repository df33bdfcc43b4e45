// Elo ratings, kept from keepers' results feeds.
import { TachiaiError, type GameResult, type Keeper, type Store } from "@tachiai/sdk";
import type { Address } from "viem";

interface Books {
  cursors: Record<string, string>;
  ratings: Record<string, number>;
  /** What Black gained by each rated game, so that none counts twice and any can be taken back. */
  gains: Record<string, number>;
}

export class Ratings {
  #saving = Promise.resolve();

  private constructor(
    private readonly store: Store,
    private readonly books: Books,
  ) {}

  static async open(store: Store): Promise<Ratings> {
    const saved = JSON.parse((await store.get("books")) ?? "{}") as Partial<Books>;
    return new Ratings(store, { cursors: {}, ratings: {}, gains: {}, ...saved });
  }

  of(wallet: Address): number {
    return this.books.ratings[wallet.toLowerCase()] ?? 1500;
  }

  /** Rates a keeper's rows from where the last run stopped, and gives each once it is saved. */
  async *follow(keeper: Keeper, matchmaker: Address): AsyncGenerator<GameResult> {
    const { region } = await keeper.info();
    for (let after = this.books.cursors[region]; ; after = undefined) {
      try {
        for await (const row of keeper.results({ after, matchmaker })) {
          const news = this.take(row);
          // Cursors and ratings are saved as one value, so that a crash neither skips a result nor counts one twice.
          this.books.cursors[region] = row.cursor;
          this.#saving = this.#saving.then(() => this.store.set("books", JSON.stringify(this.books)));
          await this.#saving;
          if (news) console.log(`${region}: ${news}`);
          yield row;
        }
      } catch (error) {
        // The keeper has another store, or an older copy of its own. Its feed is read again from the start.
        if (!(error instanceof TachiaiError && error.code === "cursor_expired")) throw error;
      }
    }
  }

  /** Applies a row, and says what it means. With a chain only the chain's result is rated, since it is final. */
  take(row: GameResult): string | undefined {
    const { text } = row.result;
    switch (row.type) {
      case "finished":
        if (row.why === "no_chain" && row.rated) this.#rate(row);
        return text;
      case "settled":
        if (row.rated) this.#rate(row);
        return `${text} is settled, ${row.rated ? "rated" : "unrated"}`;
      case "unsettled":
        // Anyone else can still settle the game, and a "settled" row then follows.
        return `${text} will not be settled by this keeper: ${row.why ?? "no reason given"}`;
      case "reverted":
        this.#move(row, -(this.books.gains[row.game] ?? 0));
        Reflect.deleteProperty(this.books.gains, row.game);
        return `${text} is no longer settled: a reorg took it back`;
    }
  }

  #rate(row: GameResult): void {
    if (row.game in this.books.gains) return;
    const { black, white } = row.terms;
    const expected = 1 / (1 + 10 ** ((this.of(white.wallet) - this.of(black.wallet)) / 400));
    const scored = { black: 1, white: 0, draw: 0.5 }[row.result.winner ?? "draw"];
    const gain = 32 * (scored - expected);
    this.books.gains[row.game] = gain;
    this.#move(row, gain);
  }

  #move({ terms: { black, white } }: GameResult, gain: number): void {
    this.books.ratings[black.wallet.toLowerCase()] = this.of(black.wallet) + gain;
    this.books.ratings[white.wallet.toLowerCase()] = this.of(white.wallet) - gain;
  }
}
