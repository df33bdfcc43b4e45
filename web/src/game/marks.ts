// Dead stones and neutral points: suggested by a worker, changed by the player, and kept across reloads.
import { area, chainAt, type LiveGame, type State } from "@tachiai/sdk";
import { useEffect } from "preact/hooks";
import { useLoad } from "../hooks.js";
import { Saved, useSaved } from "../saved.js";
import type { Marks, Question } from "../workers/suggest.js";

const patienceMs = 20_000;
let worker: Worker | undefined;

/** Resolves with null if there is no suggestion, as in a browser that forbids WebAssembly. */
function suggest({ board, terms }: State, dead?: readonly number[]): Promise<Marks | null> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Marks | undefined>) => resolve(data ?? null);
    setTimeout(resolve, patienceMs, null);
    worker ??= new Worker("suggest.js");
    worker.onerror = () => {
      worker = undefined;
      resolve(null);
    };
    worker.postMessage({ board, territory: terms.board.territory === true, dead } satisfies Question, [port2]);
  });
}

/** The suggestion for a position: undefined while it is awaited, and null if there is none. */
export const useSuggestion = (state: State | undefined, dead?: readonly number[]): Marks | null | undefined =>
  useLoad(async () => (state ? suggest(state, dead) : undefined), [state?.line, dead?.join()]).value;

interface Choice {
  /** The line on which the count began. */
  line: string;
  dead: readonly number[];
  /** The empty points on which the player overruled the suggestion, and whether each is neutral. */
  neutral: Record<number, boolean>;
}

const choices = new Saved<Choice[]>("marks", []);
const gamesKept = 20;
const choiceOf = (all: Choice[], state: State) => all.find(({ line }) => line === state.line);
const keep = (choice: Choice) =>
  choices.set([choice, ...choices.get().filter(({ line }) => line !== choice.line)].slice(0, gamesKept));

export interface Marking {
  /** Dead stones and neutral points together, as a proposal names them. */
  points: readonly number[];
  suggestion: "awaited" | "given" | "none";
  toggle: (point: number) => void;
}

/** The marks of a player who is to propose a count in `state`. */
export function useMarking(state: State | undefined): Marking | undefined {
  const all = useSaved(choices);
  const choice = state && choiceOf(all, state);
  const suggested = useSuggestion(state, choice?.dead);
  // The guess is random, so it is kept too: a reload must not change the count.
  useEffect(() => {
    if (state && suggested && !choiceOf(choices.get(), state))
      keep({ line: state.line, dead: suggested.dead, neutral: {} });
  }, [suggested]);
  if (!state) return undefined;

  const { board, line, terms } = state;
  const { dead = [], neutral = {} } = choice ?? {};
  const owners = area(board, dead);
  const mayBeNeutral = (point: number) => terms.board.territory && !board[point] && owners[point];
  const isNeutral = (point: number) => neutral[point] ?? suggested?.neutral.includes(point) ?? false;
  function toggle(point: number) {
    if (mayBeNeutral(point)) keep({ line, dead, neutral: { ...neutral, [point]: !isNeutral(point) } });
    if (!board[point]) return;
    const chain = chainAt(board, point);
    keep({ line, neutral, dead: dead.includes(point) ? dead.filter((p) => !chain.includes(p)) : [...dead, ...chain] });
  }
  return {
    points: [...dead, ...[...board.keys()].filter((point) => mayBeNeutral(point) && isNeutral(point))],
    suggestion: suggested === null ? "none" : suggested && choice ? "given" : "awaited",
    toggle,
  };
}

/** After a resume: the stones that a proposal or this browser took for dead, and that have stood ever since. */
export function useDisputed({ states, state }: LiveGame, wanted: boolean): number[] {
  const counted = wanted && state.resumed ? states.findLast(({ phase }) => phase === "scoring") : undefined;
  const opened = counted && states.find(({ phase }) => phase === "scoring");
  const own = opened && choiceOf(choices.get(), opened)?.dead;
  const suggested = useSuggestion(own ? undefined : counted);
  if (!counted) return [];
  const since = states.slice(counted.seq);
  const named = new Set([...(counted.proposal ?? []), ...(own ?? suggested?.dead ?? [])]);
  return [...named].filter((point) => since.every(({ board }) => board[point]));
}
