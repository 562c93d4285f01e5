/** @import { Tournament, TournamentEvent } from './api.js' */
import type { Tournament, TournamentEvent } from './api.js';
/**
 * Gives a tournament after the next event of its stream, and changes neither.
 * @param {Tournament | null} before Null before the first event.
 * @param {TournamentEvent} event
 * @returns {Tournament | null}
 */
export declare function applyTournamentEvent(before: Tournament | null, { snapshot, changes }: TournamentEvent): Tournament | null;
/**
 * Turns a stream of changes into the whole tournament after each.
 * @param {AsyncIterable<TournamentEvent>} events
 * @returns {AsyncGenerator<Tournament, void>}
 */
export declare function afterEachChange(events: AsyncIterable<TournamentEvent>): AsyncGenerator<Tournament, void>;
