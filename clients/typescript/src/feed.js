/** @import { FeedEvent } from './api.js' */

// The least number of the latest events among which a repeat is noticed.
const remembered = 50_000;

/**
 * Drops the events that the feed sends more than once. It keeps two generations
 * of ids, and forgets the older as a whole.
 * @param {AsyncIterable<FeedEvent>} events
 * @returns {AsyncGenerator<FeedEvent, void>}
 */
export async function* withoutRepeats(events) {
  let newer = new Set();
  let older = new Set();
  for await (const event of events) {
    if (newer.has(event.id) || older.has(event.id)) continue;
    if (newer.size === remembered) [newer, older] = [new Set(), newer];
    newer.add(event.id);
    yield event;
  }
}
