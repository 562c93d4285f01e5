/** @import { Color, Match } from './api.js' */
/** @typedef {Pick<Match, 'clock' | 'timeControl'> & Partial<Pick<Match, 'black' | 'white'>>} Timed */

/**
 * Reads a duration such as `"300s"` or `"0.250s"`. Null is 0.
 * @param {string | null | undefined} duration
 */
export function toMillis(duration) {
  return Math.round(parseFloat(duration ?? '0') * 1000);
}

/**
 * What a player's clock shows at the server's time `now`: main time and the
 * current overtime period in milliseconds, and the periods or stones left.
 * Null in a game with no clock, and for the CPU, which has none. It stops at zero: only the server ends a game.
 * @param {Timed} match
 * @param {Color} color
 * @param {number} now
 * @returns {{ main: number, period: number, periods: number, stones: number } | null}
 */
export function timeLeft({ clock, timeControl, black, white }, color, now) {
  const [player, left] = color === 'COLOR_BLACK' ? [black, clock?.black] : [white, clock?.white];
  if (!clock || !left || player?.cpu) return null;
  const spent = clock.running === color && clock.startTime ? Math.max(0, now - Date.parse(clock.startTime)) : 0;
  const main = toMillis(left.main) - spent;
  let period = toMillis(left.period) + Math.min(0, main);
  let { periods } = left;
  for (; period <= 0 && periods > 1; periods--) period += toMillis(timeControl?.byoyomi?.period);
  return { main: Math.max(0, main), period: Math.max(0, period), periods, stones: left.stones };
}

/**
 * A time as a clock shows it: `4:59`, `1:04:59` or `2d 23h`. It rounds up, so that `0:00` means that time is out.
 * @param {number} millis
 */
export function clockFace(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  /** @param {number} n */
  const two = (n) => String(n % 60).padStart(2, '0');
  if (days) return `${days}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

/**
 * A player's whole clock as text. Byo-yomi reads `9:58 + 5 × 0:30`, and in overtime `0:21 (4)`.
 * Canadian time reads `9:58 + 5:00 / 25`, and then `4:12 / 19`. It is empty where `timeLeft` is null.
 * @param {Timed} match
 * @param {Color} color
 * @param {number} now
 */
export function clockText(match, color, now) {
  const left = timeLeft(match, color, now);
  if (!left) return '';
  const [main, period] = [left.main, left.period].map(clockFace);
  if (match.timeControl.byoyomi) return left.main > 0 ? `${main} + ${left.periods} × ${period}` : `${period} (${left.periods})`;
  if (match.timeControl.canadian) return `${left.main > 0 ? `${main} + ` : ''}${period} / ${left.stones}`;
  return main;
}
