/**
 * A signal that fires with its parent, or when `limit` milliseconds pass with
 * no call of `feed`. A connection can die without a word, as when a phone
 * changes network.
 * @param {number} limit
 * @param {AbortSignal} [parent]
 */
export declare function watchdog(limit: number, parent?: AbortSignal): {
    signal: AbortSignal;
    feed: () => void;
    rest: () => void;
    close: () => void;
};
