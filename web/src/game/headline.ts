// Where the game stands, in words. Whatever this browser has not checked is given as the keeper's word.
import type { LiveGame } from "@tachiai/sdk";
import { describeResult, hasReferee, opponentOf, plural, seatName, when } from "../words.js";
import { saidCutOff, standingState } from "./anchor.js";
import { nearsTheEnd } from "./position.js";
import { dueOnChain, hasDoubtfulFlag, isForced, isPlayedOnChain, isStuck, type Session } from "./session.js";

function outcomeWords({ result, source }: NonNullable<LiveGame["outcome"]>): string {
  return (source === "keeper" ? "The keeper says: " : "") + describeResult(result);
}

function turnWords({ game, player }: Session): string {
  const { due, phase, proposal, moves, terms } = game.state;
  const mine = player?.seat === due;
  const name = seatName[due ?? "black"];
  // Every step is pending for a moment. A short word keeps the buttons from jumping.
  if (player?.pending && game.connected && game.status === "live") return "Sending…";
  if (player?.pending) return player.pending.kind === "play" ? "Your move is pending" : "Your step is pending";
  if (phase === "scoring" && proposal) return mine ? "Accept this count?" : `${name} is checking the count`;
  if (phase === "scoring") return mine ? "Mark the dead stones" : `${name} is marking dead stones`;
  const stones = terms.board.handicap - moves;
  if (stones > 0) return `${mine ? "Place" : "Black places"} ${plural(stones, "handicap stone")}`;
  return mine ? "Your move" : `${name} to play`;
}

function forcedWords(session: Session): string {
  const { game, player } = session;
  const due = dueOnChain(game);
  if (game.onChain?.expired) return `${due ? seatName[due] : "The due seat"} missed the chain's deadline`;
  const anchor = (game.onChain ?? game.settlement).anchor;
  const playable = (isForced(game) || player?.keeperForces) && anchor?.transcript === game.state.transcript;
  if (playable) return `${turnWords(session)}, on chain`;
  if (game.onChain) return "The game is being played on chain";
  return `The keeper says: ${due ? `${seatName[due]} is due` : "the game is being played"} on chain`;
}

export function headline(session: Session): string {
  const { game } = session;
  const { terms, seq } = game.state;
  if (isPlayedOnChain(game)) return forcedWords(session);
  if (game.outcome) return outcomeWords(game.outcome);
  if (session.player?.keeperForces) return `${turnWords(session)}, on chain`;
  if (game.error) return "Stopped at the last checked move";
  if (game.status === "finished") return "The keeper says that the game is over";
  if (game.status === "on_chain") return "The game is held on chain";
  if (game.status === "frozen") return game.mirror ? "A copy of a game played elsewhere" : "The game is frozen";
  if (seq === 0 && game.nowMs() < terms.startAtMs) return `Starts ${when(terms.startAtMs)}`;
  return turnWords(session);
}

/** The page cannot tell for sure whose fault a silence is, so it promises nobody that time is free. */
function connectionWarning({ game, player }: Session): string | undefined {
  if (game.outcome ?? game.error ?? isForced(game)) return undefined;
  const timed = hasReferee(game.state.terms) && game.status === "live";
  const risk = !timed ? "" : player ? " Your clock may be running." : " The clocks are unconfirmed.";
  const words = {
    live: undefined,
    offline: `You are offline.${risk}`,
    keeper_down: `The keeper is not answering.${risk}`,
    unknown: `No word from the keeper.${risk}`,
    lost: "The keeper no longer has this game. This browser has its own copy.",
  };
  return words[game.connection];
}

function outcomeWarning({ outcome, cutOff }: LiveGame): string | undefined {
  if (!outcome) return undefined;
  const cut = cutOff.length > 0 ? " The steps that it cut off are struck through in the list of moves." : "";
  const signed = outcome.overruled && describeResult(outcome.overruled);
  if (outcome.source === "keeper")
    return `This browser has not checked that.${signed ? ` The signed moves say: ${signed}.` : ""}`;
  if (signed) return `The chain overruled the result off chain (${signed}).${cut}`;
  return cut && `The chain settled on another line of play.${cut}`;
}

function anchorWarning(game: LiveGame): string | undefined {
  const { anchor } = game.onChain ?? game.settlement;
  const { result } = game.state;
  const forced = isPlayedOnChain(game);
  const overruled = forced && result ? ` The result off chain (${describeResult(result)}) may not stand.` : "";
  if (saidCutOff(game) > 0) {
    const { moves } = standingState(game);
    return `The board is back at move ${moves}: the keeper says that the chain cut off the rest.${overruled}`;
  }
  if (!forced || anchor?.transcript === game.state.transcript) return undefined;
  return `${game.onChain ? "The" : "The keeper says that the"} chain has another position than this board.${overruled}`;
}

function flagWarning(game: LiveGame): string | undefined {
  if (!hasDoubtfulFlag(game)) return undefined;
  const winner = game.onChain?.candidate?.result?.winner;
  const claim = winner
    ? `The referee has declared on chain that ${seatName[opponentOf(winner)]} lost on time.`
    : "The keeper says that a loss on time is declared on chain.";
  const fate = game.onChain?.expired ? "but it is too late to contest it" : "but it stands unless it is contested";
  return `${claim} The signed moves do not show it, ${fate}.`;
}

export function warnings(session: Session): string[] {
  const { game } = session;
  return [
    connectionWarning(session),
    outcomeWarning(game),
    anchorWarning(game),
    flagWarning(game),
    game.held && !game.outcome && "The keeper says that it has paused the game until the players' browsers confirm it.",
  ].filter((line) => typeof line === "string" && line !== "") as string[];
}

/** What a player would want to be told about this position. */
export function hints({ game, player }: Session): string[] {
  const { state } = game;
  const { terms, phase, resumed, passes } = state;
  const step = game.history.entries.at(-1)?.step;
  if ((game.outcome ?? game.error) || saidCutOff(game) > 0) return [];
  if (game.status === "frozen") {
    return [game.mirror ? "This keeper takes no moves in it." : "The keeper takes no moves in it, and runs no clock."];
  }
  const playing = phase === "play";
  const unstarted = hasReferee(terms) && state.seq === 0 && game.nowMs() >= terms.startAtMs;
  return [
    player && isStuck(player) && "It is signed, and cannot be changed.",
    unstarted && "The clock starts with Black's first move, or shortly by itself.",
    step?.kind === "start" && "The clock has started.",
    playing && step?.kind === "pass" && `${seatName[step.seat]} passed.`,
    playing &&
      resumed &&
      `Play has resumed. ${passes > 0 ? "One more pass ends" : "Two passes in a row end"} the game, with every stone alive.`,
    playing && resumed && terms.board.territory && !state.button && "The first pass from now on is not one of the two.",
    player &&
      playing &&
      !resumed &&
      terms.board.territory &&
      nearsTheEnd(state) &&
      "Fill the dame and any ko before you pass.",
  ].filter((line) => typeof line === "string");
}
