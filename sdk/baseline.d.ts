// The types that the SDK promises to keep. Written by "npm run baseline".
declare module "@tachiai/sdk" {
    export function apply(state: State, step: Step, stamp?: Stamp): State;
    export function area(board: Board, dead?: readonly number[]): Board;
    export interface Attestation {
        game: Hex;
        seq: number;
        forced: number;
        line: Hex;
        transcript: Hex;
        clocks: Clocks;
        winner: number;
        reason: number;
    }
    export function begin(domain: Domain, terms: Terms): State;
    export type Board = readonly (Seat | null)[];
    export function browserStore(name?: string): Store;
    export function byoyomiClock(time: {
        mainMs: number;
        periods: number;
        periodMs: number;
    }): Clock;
    export function canadianClock(time: {
        mainMs: number;
        moves: number;
        periodMs: number;
    }): Clock;
    export function chainAt(board: Board, point: number): number[];
    export interface Clock {
        stages: readonly Stage[];
        delayMs: number;
        scoringMs: number;
        lagGainMs: number;
    }
    export interface Clocks {
        black: SeatClock;
        white: SeatClock;
        usedMs: number;
        atMs: number;
        startedAtMs: number;
    }
    export function createKey(store: Store): Promise<LocalAccount>;
    export function createTerms(options: TermsOptions): Terms;
    export interface Domain {
        name: string;
        version: string;
        chainId: number;
        verifyingContract: Address;
    }
    export interface Entry {
        seq: number;
        step: Step;
        signature?: Hex;
        stamp?: Stamp;
        attestation?: Hex;
    }
    export interface Evidence {
        version: number;
        domain: Domain;
        terms: Terms;
        signatures: Signatures;
        earlier: {
            attestation: Attestation;
            signature: Hex;
        };
        later: {
            attestation: Attestation;
            signature: Hex;
        };
        from?: Hex;
        links?: Link[];
    }
    export function findEquivocation(a: History, b: History): Promise<Evidence | undefined>;
    export function fischerClock(time: {
        mainMs: number;
        incrementMs: number;
        capMs?: number;
    }): Clock;
    export function gameId(domain: Domain, terms: Terms): Hex;
    export interface History {
        version: number;
        domain: Domain;
        terms: Terms;
        signatures: Signatures;
        entries: readonly Entry[];
        approvals?: {
            black?: Hex;
            white?: Hex;
        };
    }
    export interface Link {
        line: Hex;
        kind: Step["kind"];
        stamp: Stamp;
    }
    export function memoryStore(): Store;
    export function opponent(seat: Seat): Seat;
    export type PlayerStep = {
        seat: Seat;
        kind: "play";
        point: string;
    } | {
        seat: Seat;
        kind: "propose";
        dead?: readonly string[];
    } | {
        seat: Seat;
        kind: "pass" | "accept" | "resume" | "resign";
    };
    export function pointAt(size: number, name: string): number;
    export function presetId(clock: Clock): Hex;
    export const presets: {
        readonly "turn-60": Clock;
        readonly "byoyomi-blitz": Clock;
        readonly "byoyomi-rapid": Clock;
        readonly "byoyomi-10m": Clock;
        readonly "byoyomi-live": Clock;
        readonly "fischer-blitz": Clock;
        readonly "fischer-rapid": Clock;
        readonly canadian: Clock;
    };
    export function rankedClock(turnMs?: number): Clock;
    export const reasons: {
        readonly agreedCount: 1;
        readonly playedOut: 2;
        readonly moveLimit: 3;
        readonly resignation: 128;
        readonly time: 129;
        readonly abandonment: 130;
        readonly void: 131;
    };
    export interface Result {
        winner: Seat | null;
        reason: number;
        text: string;
    }
    export type Seat = "black" | "white";
    export interface SeatClock {
        stage: number;
        remainingMs: number;
        moves: number;
        periods: number;
        quotaMs: number;
    }
    export const seats: readonly [
        "black",
        "white"
    ];
    export interface Signatures {
        black: Hex;
        white: Hex;
        matchmaker?: Hex;
    }
    export function signTerms(wallet: Wallet, domain: Domain, terms: Terms): Promise<Hex>;
    export interface Stage {
        timeMs: number;
        incrementMs: number;
        capMs: number;
        moves: number;
        periods: number;
    }
    export interface Stamp {
        atMs: number;
        refundMs: number;
        pauseMs: number;
    }
    export interface State {
        readonly id: Hex;
        readonly domain: Domain;
        readonly terms: Terms;
        readonly seq: number;
        readonly forced: number;
        readonly line: Hex;
        readonly transcript: Hex;
        readonly phase: "play" | "scoring" | "over";
        readonly due: Seat | null;
        readonly board: Board;
        readonly moves: number;
        readonly passes: number;
        readonly resumed: boolean;
        readonly proposal: readonly number[] | null;
        readonly clocks: Clocks;
        readonly result: Result | null;
    }
    export type Step = PlayerStep | {
        kind: "start" | "flag" | "abort";
    };
    export interface Store {
        get(key: string): Promise<string | undefined>;
        set(key: string, value: string): Promise<void>;
        claim(key: string, value: string): Promise<string>;
    }
    export class TachiaiError extends Error {
        readonly name = "TachiaiError";
        readonly code: string;
        readonly status: number | undefined;
        readonly seq: number | undefined;
        constructor(code: string, message: string, details?: {
            status?: number;
            seq?: number;
            cause?: unknown;
        });
    }
    export interface Terms {
        black: {
            wallet: Address;
            key: Address;
        };
        white: {
            wallet: Address;
            key: Address;
        };
        referee: Address;
        matchmaker: Address;
        board: {
            size: number;
            handicap: number;
            komiHalves: number;
        };
        clock: Clock;
        startAtMs: number;
        responseWindowS: number;
        salt: Hex;
    }
    export interface TermsOptions {
        black: Terms["black"];
        white: Terms["white"];
        referee: Address | null;
        matchmaker?: Address;
        startAtMs: number;
        size?: number;
        handicap?: number;
        komi?: number;
        clock?: Clock;
        responseWindowS?: number;
    }
    export function verifyEvidence(evidence: Evidence): Promise<boolean>;
    export function verifyHistory(history: History, options?: VerifyOptions): Promise<State>;
    export interface VerifyOptions {
        verifyHash?: (signed: {
            address: Address;
            hash: Hex;
            signature: Hex;
        }) => Promise<boolean>;
        sparse?: boolean;
    }
    export function vertex(size: number, point: number): string;
    export type Wallet = Account | Pick<WalletClient, "account" | "getAddresses" | "signTypedData" | "transport">;
}
declare module "@tachiai/sdk/node" {
    export function fileStore(folder: string): Store;
}
