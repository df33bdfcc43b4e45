// The types that the SDK promises to keep. Written by "npm run baseline".
declare module "@tachiai/sdk" {
    export function abortGame(keeper: Keeper, matchmaker: Wallet, domain: Domain, terms: Terms): Promise<Game>;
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
    export type ChainCall = (request: {
        to: Address;
        data: Hex;
    }) => Promise<{
        data: Hex | undefined;
    }>;
    export function chooseRegion(one: RoundTrips, two: RoundTrips): string;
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
    export interface Countdown {
        status: "running" | "paused" | "stopped";
        kind: "main" | "period" | "scoring" | "delay";
        leftMs: number;
        periods: number;
        moves: number;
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
    export function exportKey(store: Store, address: Address): Promise<Hex | undefined>;
    export function findEquivocation(a: History, b: History): Promise<Evidence | undefined>;
    export function fischerClock(time: {
        mainMs: number;
        incrementMs: number;
        capMs?: number;
    }): Clock;
    export interface Game extends Timing {
        id: Hex;
        domain: Domain;
        terms: Terms;
        signatures: Signatures;
        status: "live" | "on_chain" | "frozen" | "finished";
        mirror?: boolean;
        line: Hex;
        transcript: Hex;
        phase: "play" | "scoring" | "over";
        due: Seat | null;
        board: string[];
        moves: number;
        passes: number;
        resumed: boolean;
        proposal: string[] | null;
        clocks: Clocks;
        result: Result | null;
        approvals?: {
            black?: Hex;
            white?: Hex;
        };
        settlement: Settlement;
    }
    export function gameId(domain: Domain, terms: Terms): Hex;
    export interface GameResult {
        cursor: string;
        game: Hex;
        type: "finished" | "settled";
        terms: Terms;
        result: Result;
        moves: number;
        startedAtMs: number;
        rated: boolean;
    }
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
    export interface Info {
        region: string;
        referee: Address;
        retiring: Address[];
        domain: Domain;
        nowMs: number;
        presets: {
            name: string;
            id: Hex;
            clock: Clock;
        }[];
        anyClock: boolean;
        minResponseWindowS: number;
        capacity: {
            games: number;
            maxGames: number;
        };
        peers: {
            region: string;
            url: string;
            referee: Address;
        }[];
        bot?: Terms["white"];
    }
    export function joinGame(keeper: Keeper, id: Hex, options: JoinOptions): Promise<Player>;
    export interface JoinOptions extends WatchOptions {
        store: Store;
        seat?: Seat;
        key?: LocalAccount;
    }
    export class Keeper {
        readonly url: string;
        constructor(url: string | URL, options?: {
            fetch?: typeof fetch;
        });
        info(): Promise<Info>;
        admit(terms: Terms, signatures: Signatures): Promise<Game>;
        game(id: Hex): Promise<Game>;
        games(query?: {
            status?: Game["status"];
            player?: Address;
            ids?: readonly Hex[];
            after?: Hex;
            limit?: number;
        }): Promise<{
            games: Game[];
            next?: Hex;
        }>;
        history(id: Hex): Promise<History>;
        upload(id: Hex, history: History): Promise<Game>;
        sgf(id: Hex): Promise<string>;
        evidence(id: Hex): Promise<Evidence[]>;
        settlement(id: Hex): Promise<NextCall>;
        results(query?: {
            after?: string;
            matchmaker?: Address;
            signal?: AbortSignal;
        }): AsyncGenerator<GameResult>;
        events(query: {
            games?: readonly Hex[];
            player?: Address;
            signal?: AbortSignal;
        }): AsyncGenerator<KeeperEvent>;
    }
    export type KeeperEvent = {
        type: "game";
        data: Game;
    } | {
        type: "entry";
        data: Entry & Pick<Game, "line" | "due" | "clocks" | "deadlineMs" | "result"> & {
            game: Hex;
        };
    } | {
        type: "clock";
        data: Timing & {
            game: Hex;
        };
    };
    export interface Link {
        line: Hex;
        kind: Step["kind"];
        stamp: Stamp;
    }
    export class LiveGame {
        get state(): State;
        get states(): readonly State[];
        get history(): History;
        get dropped(): readonly History[];
        get evidence(): Evidence | undefined;
        get status(): Game["status"];
        get settlement(): Settlement;
        get connected(): boolean;
        get error(): Error | undefined;
        nowMs(): number;
        countdown(seat: Seat): Countdown | undefined;
        subscribe(listener: () => void): () => void;
        until<T>(condition: () => T | false | null | undefined): Promise<T>;
        finished(): Promise<Result>;
        close(): Promise<void>;
    }
    export function measureRoundTrips(keepers: readonly Keeper[]): Promise<RoundTrips>;
    export function memoryStore(): Store;
    export interface NextCall extends Settlement {
        call?: string;
        to?: Address;
        data?: Hex;
        notBeforeMs?: number;
    }
    export function opponent(seat: Seat): Seat;
    export class Player extends LiveGame {
        readonly seat: Seat;
        turn(): Promise<boolean>;
        play(move: string): Promise<void>;
        pass(): Promise<void>;
        propose(dead: readonly string[]): Promise<void>;
        accept(): Promise<void>;
        resume(): Promise<void>;
        resign(): Promise<void>;
        abort(): Promise<void>;
        premove(...variations: (readonly string[])[]): Promise<void>;
        approve(): Promise<void>;
        close(): Promise<void>;
    }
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
    export type RoundTrips = Readonly<Record<string, number>>;
    export function savedGame(store: Store, id: Hex): Promise<SavedGame | undefined>;
    export interface SavedGame {
        history: History;
        dropped: History[];
        evidence?: Evidence;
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
    export interface Settlement {
        status: "none" | "unopened" | "active" | "dispute" | "forced" | "settled";
        epoch: number;
        deadlineMs?: number;
        acknowledged?: boolean;
        overdue?: boolean;
        anchor?: {
            seq: number;
            transcript: Hex;
        };
        candidate?: {
            seq: number;
            transcript: Hex;
            support: number;
            finished: boolean;
        };
        settling?: boolean;
        result?: Result;
        rated?: boolean;
        tx?: Hex;
    }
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
    export interface Timing {
        seq: number;
        nowMs: number;
        deadlineMs: number | null;
        pauseMs: number;
        pausedUntilMs?: number;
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
    export function watchGame(keeper: Keeper, id: Hex, options?: WatchOptions): Promise<LiveGame>;
    export interface WatchOptions {
        store?: Store;
        verifyHash?: VerifyOptions["verifyHash"];
        call?: ChainCall;
        signal?: AbortSignal;
    }
}
declare module "@tachiai/sdk/node" {
    export function fileStore(folder: string): Store;
}
