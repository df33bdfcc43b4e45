// The SDK for Tachiai keepers. Most apps need `Keeper`, `createKey`, `createTerms`, `signTerms` and `joinGame`.

// A keeper's API.
export { TachiaiError } from "./errors.js";
export { retry } from "./http.js";
export { Keeper } from "./keeper.js";
export type { Game, GameResult, Info, KeeperEvent, NextCall, Settlement } from "./wire.js";

// Agreeing to a game.
export * from "./challenge.js";
export { createKey, exportKey } from "./guard.js";
export { abortGame, chooseRegion, measureRoundTrips, type RoundTrips } from "./matchmaker.js";
export { presetId } from "./messages.js";
export { byoyomiClock, canadianClock, fischerClock, presets, rankedClock } from "./presets.js";
export { signStandingKey, signTermsWithKey, standingKey, type StandingKey } from "./standing.js";
export { browserStore, memoryStore, type Store } from "./store.js";
export { createTerms, gameId, signTerms, type TermsOptions, type Wallet } from "./terms.js";

// Playing and watching.
export { watchGame, type LiveGame, type WatchOptions } from "./game.js";
export type { Countdown } from "./live/countdown.js";
export type { Connection } from "./live/link.js";
export type { Checks, Outcome } from "./live/outcome.js";
export { savedGame, type SavedGame } from "./live/saved.js";
export { joinGame, type JoinOptions, type Player } from "./player.js";

// The chain.
export { openCall, registerCall } from "./chain/calls.js";
export { defend, type Defence } from "./chain/defend.js";
export { readHistory } from "./chain/logs.js";
export type { ChainCall, ChainNode } from "./chain/node.js";
export { planCall, type Plan } from "./chain/plan.js";
export { isRated, readGame, type ChainGame } from "./chain/read.js";
export { sendCall, type Sender } from "./chain/send.js";

// The rules and records, with no keeper.
export { area, chainAt, pointAt, vertex, type Board } from "./board.js";
export { count, type Count } from "./count.js";
export { findEquivocation, verifyEvidence, type Evidence } from "./equivocation.js";
export { reasons } from "./protocol.js";
export type { Clock, Clocks, Domain, Entry, History, PlayerStep, Result, Seat, SeatClock } from "./protocol.js";
export type { Signatures, Stage, Stamp, Step, Terms, Transaction } from "./protocol.js";
export { toSgf } from "./sgf.js";
export { apply, begin, type State } from "./state.js";
export { verifyHistory, type VerifyOptions } from "./verify.js";
