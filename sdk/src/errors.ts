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

  constructor(code: string, message: string, details: { status?: number; seq?: number; cause?: unknown } = {}) {
    super(message, "cause" in details ? { cause: details.cause } : {});
    this.code = code;
    this.status = details.status;
    this.seq = details.seq;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is TachiaiError {
  return error instanceof TachiaiError && codes.includes(error.code);
}

/** Whether a value read from JSON is a whole number from `min` to `max`. */
export function isWithin(value: number, min: number, max: number): boolean {
  return Number.isSafeInteger(value) && value >= min && value <= max;
}
