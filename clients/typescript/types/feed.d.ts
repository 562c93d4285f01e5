/** @import { FeedEvent } from './api.js' */
import type { FeedEvent } from './api.js';
/**
 * Drops the events that the feed sends more than once. It keeps two generations
 * of ids, and forgets the older as a whole.
 * @param {AsyncIterable<FeedEvent>} events
 * @returns {AsyncGenerator<FeedEvent, void>}
 */
export declare function withoutRepeats(events: AsyncIterable<FeedEvent>): AsyncGenerator<FeedEvent, void>;
