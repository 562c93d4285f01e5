import type { Encoded, Route } from './options.js';
export type Reply = {
    id: number;
    /**
     * Set on the last message for the id.
     */
    status?: number;
    body?: any;
    retryAfter?: number;
    event?: unknown;
};
export type Exchange = {
    isCall: boolean;
    take: (reply: Reply | Error) => void;
};
/**
 * @typedef {object} Reply A message from the server.
 * @property {number} id
 * @property {number} [status] Set on the last message for the id.
 * @property {any} [body]
 * @property {number} [retryAfter]
 * @property {unknown} [event]
 */
/**
 * @typedef {object} Exchange A call or a stream that is under way.
 * @property {boolean} isCall
 * @property {(reply: Reply | Error) => void} take
 */
/**
 * Resolves once a WebSocket is open.
 * @param {WebSocket} ws
 * @param {number} timeout
 * @returns {Promise<WebSocket>}
 */
export declare function opened(ws: WebSocket, timeout: number): Promise<WebSocket>;
/**
 * Returns the function that sends a request once over an open WebSocket. It gives
 * a call's answer, or a stream's events once the server has accepted it.
 * @param {WebSocket} ws
 * @param {{ interval: number, roundTrip: number, onHeard: () => void, onEnd: (lost: boolean) => void }} options
 */
export declare function overSocket(ws: WebSocket, { interval, roundTrip, onHeard, onEnd }: {
    interval: number;
    roundTrip: number;
    onHeard: () => void;
    onEnd: (lost: boolean) => void;
}): (route: Route, request: Encoded, signal: AbortSignal, token?: string) => Promise<unknown>;
