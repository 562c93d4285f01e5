/** @import { Color, Match } from './api.js' */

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
 * Null in a game with no clock. It stops at zero: only the server ends a game.
 * @param {Pick<Match, 'clock' | 'timeControl'>} match
 * @param {Color} color
 * @param {number} now
 * @returns {{ main: number, period: number, periods: number, stones: number } | null}
 */
export function timeLeft({ clock, timeControl }, color, now) {
  const left = color === 'COLOR_BLACK' ? clock?.black : clock?.white;
  if (!clock || !left) return null;
  const spent = clock.running === color && clock.startTime ? Math.max(0, now - Date.parse(clock.startTime)) : 0;
  const main = toMillis(left.main) - spent;
  let period = toMillis(left.period) + Math.min(0, main);
  let { periods } = left;
  for (; period <= 0 && periods > 1; periods--) period += toMillis(timeControl?.byoyomi?.period);
  return { main: Math.max(0, main), period: Math.max(0, period), periods, stones: left.stones };
}
