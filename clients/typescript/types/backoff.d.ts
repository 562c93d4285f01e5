/**
 * Waits before another try: about 0.2 s, doubling to about 4 s, and at least
 * as long as the server asked. It returns at once if the signal fires.
 * @param {number} failures How many tries in a row have failed, from 1.
 * @param {number} retryAfter
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export declare function backOff(failures: number, retryAfter: number, signal?: AbortSignal): Promise<void>;
