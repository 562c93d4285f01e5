import type { Fields, Route, Send, StreamOptions } from './options.js';
/**
 * Yields a stream's events, each once, over as many connections as it takes.
 * It throws only when the server refuses the stream for good.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {StreamOptions} options
 * @param {() => string | undefined} account Gives the id of whoever is logged in.
 * @returns {AsyncGenerator<unknown, void>}
 */
export declare function stream(send: Send, route: Route, request: Fields, { signal, onConnection }: StreamOptions, account: () => string | undefined): AsyncGenerator<unknown, void>;
/**
 * Yields the pieces of a long answer, and throws if they stop short of the last.
 * Asking again would start another answer, so that is left to the caller.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {StreamOptions} options
 * @returns {AsyncGenerator<unknown, void>}
 */
export declare function pieces(send: Send, route: Route, request: Fields, { signal }: StreamOptions): AsyncGenerator<unknown, void>;
