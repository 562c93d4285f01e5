import type { Encoded, Route } from './options.js';
/**
 * Returns the function that sends a request once over HTTP. It gives a call's
 * answer, or a stream's events once the server has accepted it.
 * @param {string} base
 * @param {typeof fetch} fetcher
 */
export declare function overHttp(base: string, fetcher: typeof fetch): (route: Route, request: Encoded, signal: AbortSignal, token?: string) => Promise<unknown>;
