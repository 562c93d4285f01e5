/** @import { Color, Match } from './api.js' */
/** @typedef {Pick<Match, 'clock' | 'timeControl'> & Partial<Pick<Match, 'black' | 'white'>>} Timed */
import type { Color, Match } from './api.js';
export type Timed = Pick<Match, 'clock' | 'timeControl'> & Partial<Pick<Match, 'black' | 'white'>>;
/**
 * Reads a duration such as `"300s"` or `"0.250s"`. Null is 0.
 * @param {string | null | undefined} duration
 */
export declare function toMillis(duration: string | null | undefined): number;
/**
 * What a player's clock shows at the server's time `now`: main time and the
 * current overtime period in milliseconds, and the periods or stones left.
 * Null in a game with no clock, and for the CPU, which has none. It stops at zero: only the server ends a game.
 * @param {Timed} match
 * @param {Color} color
 * @param {number} now
 * @returns {{ main: number, period: number, periods: number, stones: number } | null}
 */
export declare function timeLeft({ clock, timeControl, black, white }: Timed, color: Color, now: number): {
    main: number;
    period: number;
    periods: number;
    stones: number;
} | null;
/**
 * A time as a clock shows it: `4:59`, `1:04:59` or `2d 23h`. It rounds up, so that `0:00` means that time is out.
 * @param {number} millis
 */
export declare function clockFace(millis: number): string;
/**
 * A player's whole clock as text. Byo-yomi reads `9:58 + 5 × 0:30`, and in overtime `0:21 (4)`.
 * Canadian time reads `9:58 + 5:00 / 25`, and then `4:12 / 19`. It is empty where `timeLeft` is null.
 * @param {Timed} match
 * @param {Color} color
 * @param {number} now
 */
export declare function clockText(match: Timed, color: Color, now: number): string;
