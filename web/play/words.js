// The API's values in English.
/** @import { Color, Result, Score, TimeControl } from '@tengen/client' */
import { toMillis } from '@tengen/client';

/**
 * The last word of an enum value: `COLOR_BLACK` gives `Black`.
 * @param {string} value
 */
export function word(value) {
  const last = value.slice(value.lastIndexOf('_') + 1);
  return last.charAt(0) + last.slice(1).toLowerCase();
}

/** @param {Color} color */
export const side = (color) => (color === 'COLOR_BLACK' ? 'black' : 'white');

/** @param {Color} color */
export const other = (color) => (color === 'COLOR_BLACK' ? 'COLOR_WHITE' : 'COLOR_BLACK');

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** @param {string | null} duration */
function span(duration) {
  const seconds = toMillis(duration) / 1000;
  if (seconds && seconds % 86400 === 0) return count(seconds / 86400, 'day');
  if (seconds && seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** @param {TimeControl} timeControl */
export function describeTime({ perTurn, absolute, fischer, byoyomi, canadian }) {
  if (perTurn) return `${span(perTurn.limit)} a turn`;
  if (absolute) return `${span(absolute.main)} each`;
  if (fischer) return `${span(fischer.main)} + ${span(fischer.increment)} a move`;
  if (byoyomi) return `${span(byoyomi.main)} + ${byoyomi.periods} × ${span(byoyomi.period)}`;
  if (canadian) return `${span(canadian.main)} + ${count(canadian.stones, 'move')} in ${span(canadian.period)}`;
  return 'No clock';
}

/** @param {Result} result */
export function describeResult({ winner, text, reason }) {
  if (reason === 'RESULT_REASON_CANCELLED') return 'The host cancelled the match';
  if (reason === 'RESULT_REASON_EXPIRED') return 'Nobody joined in time';
  if (reason === 'RESULT_REASON_CYCLE') return 'No result: the position kept repeating';
  if (reason === 'RESULT_REASON_ABORTED') return 'No result: the game had hardly begun';
  if (reason === 'RESULT_REASON_ABANDONED') return 'No result: the game was abandoned';
  if (winner === 'COLOR_UNSPECIFIED') return text === 'Draw' ? 'The game is a draw' : 'The game ended with no result';
  const wins = `${word(winner)} wins`;
  if (reason === 'RESULT_REASON_RESIGNATION') return `${wins} by resignation`;
  if (reason === 'RESULT_REASON_TIMEOUT') return `${wins} on time`;
  if (reason === 'RESULT_REASON_ABSENCE') return `${wins} by absence`;
  if (reason === 'RESULT_REASON_NO_SHOW') return `${wins}: ${word(other(winner))} did not come`;
  if (reason === 'RESULT_REASON_MODERATOR') return `${wins} by a moderator’s decision`;
  const margin = Number(text.slice(2));
  return margin ? `${wins} by ${count(margin, 'point')}` : wins;
}

/**
 * A count as a result is written, such as `B+3.5`.
 * @param {Score} score
 */
export function shortScore({ black, white }) {
  return shortLead(black.total - white.total);
}

/** @param {number} lead Black's. */
export function shortLead(lead) {
  return lead === 0 ? 'a draw' : `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead)}`;
}

/**
 * The first few of some points.
 * @param {string[]} points
 */
export const somePoints = (points) => points.slice(0, 4).join(', ') + (points.length > 4 ? ` and ${points.length - 4} more` : '');

/** @param {number} blackLead */
export function describeLead(blackLead) {
  return `${blackLead < 0 ? 'White' : 'Black'} leads by ${Math.abs(blackLead).toFixed(1)}`;
}

/**
 * A time as a clock shows it. It rounds up, so that 0:00 means that time is out.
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

/** @param {string} timestamp */
export const day = (timestamp) => new Date(timestamp).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** @param {string} timestamp */
export const moment = (timestamp) => new Date(timestamp).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
