import type { Fields, Route, Send } from './options.js';
/**
 * Makes a call, and sends it again when that can neither do harm nor be in vain.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {{ retries: number, timeout: number, signal?: AbortSignal }} options
 * @returns {Promise<unknown>}
 */
export declare function call(send: Send, route: Route, request: Fields, { retries, timeout, signal }: {
    retries: number;
    timeout: number;
    signal?: AbortSignal;
}): Promise<unknown>;
/**
 * Whether a call does no harm when it arrives twice.
 * @param {Route} route
 */
export declare function isRepeatable(route: Route): boolean;
export declare function newRequestId(): string;
