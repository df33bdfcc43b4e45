/**
 * A refusal, by the keeper or by the SDK's own checks. Branch on `code`: it is
 * one of the HTTP API's codes, or one that the manual lists for the SDK.
 */
export class TachiaiError extends Error {
  override readonly name = "TachiaiError";
  readonly code: string;
  /** The HTTP status, when a server answered. */
  readonly status: number | undefined;
  /** The first bad entry, when a history failed its check. */
  readonly seq: number | undefined;

  /** @internal Whether the keeper's address answered, to say that the keeper does not. */
  readonly keeperDown: boolean;

  constructor(
    code: string,
    message: string,
    details: { status?: number; seq?: number; cause?: unknown; keeperDown?: boolean } = {},
  ) {
    super(message, "cause" in details ? { cause: details.cause } : {});
    this.code = code;
    this.status = details.status;
    this.seq = details.seq;
    this.keeperDown = details.keeperDown ?? false;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is TachiaiError {
  return error instanceof TachiaiError && codes.includes(error.code);
}

type Failure = Partial<Record<"code" | "status" | "data" | "message" | "cause", unknown>>;

/** An error and what it wraps. Wallets put a node's own error in `data`, and most others in `cause`. */
export function causesOf(error: unknown, depth = 0): Failure[] {
  if (typeof error !== "object" || error === null || depth > 8) return [];
  const failure = error as Failure;
  return [failure, ...causesOf(failure.cause, depth + 1), ...causesOf(failure.data, depth + 1)];
}

/** Whether a value read from JSON is a whole number from `min` to `max`. */
export function isWithin(value: number, min: number, max: number): boolean {
  return Number.isSafeInteger(value) && value >= min && value <= max;
}
