import type { Account, Calls, FeedEvent, GameReview, GetGameReviewRequest, Session, Tournament, WatchFeedRequest } from './api.js';
/** Every route of the REST API as a method, and the login that they share. */
export interface Client extends Calls {
    /** Who is logged in. A call that answers with tokens sets it. */
    readonly login: Login | null;
    /** What a new stream would go over. Over HTTP/1.1, a browser has room for only six at once. */
    readonly transport: 'socket' | 'http';
    /** Another client on the same socket, with another login or language. What is left out stays as in this one. */
    fork(options: ForkOptions): Client;
    /** `watchFeed`, without any event that repeats one of the last 50,000. */
    followFeed(request?: WatchFeedRequest, options?: StreamOptions): AsyncGenerator<FeedEvent, void>;
    /** The whole tournament as it stands, and again after each change. Only the changes cross the network. */
    followTournament(request: {
        id: string;
    }, options?: StreamOptions): AsyncGenerator<Tournament, void>;
    /** Reads a review until it is done, and throws if it has failed. */
    awaitReview(request: GetGameReviewRequest, options?: ReviewOptions): Promise<GameReview>;
    /** Logs in with a session that was made elsewhere, as by a site's backend with `createExternalSession`. */
    setSession(session: Pick<Session, 'account' | 'accessToken' | 'refreshToken'>): void;
    /** Forgets the login, and ends it on the server. If that fails it throws, and the next `logOut` tries again. */
    logOut(): Promise<void>;
    /** Measures how far this device's clock is from the server's. */
    syncClock(): Promise<void>;
    /** The server's time in milliseconds since 1970, as of the last `syncClock`. */
    now(): number;
}
/** The options that may differ between clients on one socket. */
export interface ForkOptions {
    /** A bot's API token, with which the client logs in whenever it must. */
    apiToken?: string;
    /** A service's key, which goes with every call in place of a login. A `Session` that a call gives is not kept. */
    key?: string;
    /** Where the login is kept. By default, in memory. */
    store?: LoginStore;
    /** How many times a call that is safe to repeat is sent again. By default, 6. */
    retries?: number;
    /** How many milliseconds one try of a call may take. By default, 30 000. */
    timeout?: number;
    /** The language of the server's words, as in `Accept-Language`. By default a browser's own, or else English. */
    language?: string;
}
export interface ClientOptions extends ForkOptions {
    /** The server's address, such as `http://127.0.0.1:8080`. */
    baseUrl: string;
    /** A stand-in for the global `fetch`. */
    fetch?: typeof fetch;
    /** The WebSocket class, or false for HTTP alone. By default the global one, unless `fetch` is given. */
    webSocket?: typeof WebSocket | false;
    /**
     * After how many milliseconds of silence the socket is pinged. The default, 4000,
     * notices a dead connection within 10 seconds, and 1000 within 3.
     */
    heartbeat?: number;
    /** Called with false when the socket is lost or a try finds no server, and with true when the server answers. */
    onConnection?: (connected: boolean) => void;
}
/** An account with its tokens. */
export interface Login {
    account: Account;
    accessToken: string;
    refreshToken: string;
    /** The `requestId` of the next refresh. Tabs that refresh at once send the same, and so get the same tokens. */
    refreshId: string;
}
/** Holds a login. It is read before every call, so that tabs can share one. */
export interface LoginStore {
    load(): Login | null;
    save(login: Login | null): void;
}
export interface CallOptions {
    /** Ends a call with the signal's reason, or a stream with no error. */
    signal?: AbortSignal;
    /** For this call, in place of the client's `retries`. A stream has no such limit. */
    retries?: number;
}
export interface StreamOptions extends CallOptions {
    /** Called with true each time the stream connects, and false each time it is lost or cannot connect. */
    onConnection?: (connected: boolean) => void;
}
export interface ReviewOptions extends CallOptions {
    /** Called after each read with the share of the work that is done, from 0 to 1. */
    onProgress?: (progress: number) => void;
}
/** How a method maps to HTTP. */
export interface Route {
    method: string;
    path: string;
    /** The fields outside the path go in a JSON body, not in the query. */
    json?: boolean;
    /** The body is the file in this field. */
    upload?: {
        field: string;
        type: string;
    };
    /** The request has a `requestId`, which makes a retry safe. */
    requestId?: boolean;
    /** The call does no harm when it arrives twice, even with no `requestId`. */
    repeatable?: boolean;
    /** The answer is a Session. */
    givesLogin?: boolean;
    /** The route has no use for a login, and a stale one would get it refused. */
    anonymous?: boolean;
    /** The answer is a file. */
    download?: boolean;
    stream?: boolean;
    /** The stream is one answer in pieces, up to the `last`. It cannot be resumed. */
    pieces?: boolean;
}
export type Fields = Record<string, unknown>;
/** A request as it travels: the path with its query, and the body with its media type. */
export interface Encoded {
    target: string;
    body?: BodyInit;
    type?: string;
    language?: string;
}
/**
 * Makes one try at a route, and throws a TengenError if that fails. It gives a call's
 * answer, or an async iterable of a stream's events, which lasts until the signal fires.
 */
export type Send = (route: Route, request: Fields, signal: AbortSignal, token?: string) => Promise<unknown>;
