/** @import { Actions, Color, Event, Match, MovePlayed, PlannedLine, Player } from './api.js' */
import type { Actions, Event, Match } from './api.js';
/**
 * Names the point in column `x` of `board.rows[y]`.
 * @param {number} x
 * @param {number} y
 * @param {number} boardSize
 */
export declare function pointAt(x: number, y: number, boardSize: number): string;
/**
 * Finds a point such as `D4` in `board.rows`. Null for `pass`, or off the board.
 * @param {string} point
 * @param {number} boardSize
 */
export declare function locate(point: string, boardSize: number): {
    x: number;
    y: number;
} | null;
/**
 * Returns the match after an event, and changes neither. It needs no rules of
 * the game, since an event says all that it did. An event that the match
 * already includes is ignored, so answers to calls can be mixed in.
 * @param {Match | null | undefined} match Nothing, before a stream's first event.
 * @param {Event} event
 * @returns {Match}
 */
export declare function applyEvent(match: Match | null | undefined, event: Event): Match;
/**
 * What the viewer may do at the server's time `now`. No event comes when the time
 * to claim or to adjudicate arrives, so `you.actions` alone would not tell.
 * Null for a spectator, and while events are being replayed.
 * @param {Pick<Match, 'you'>} match
 * @param {number} now
 * @returns {Actions | null}
 */
export declare function actionsAt({ you }: Pick<Match, 'you'>, now: number): Actions | null;
