/** @import { Color, Match } from '@tengen/client' */
import { timeLeft } from '@tengen/client';
import { tengen } from './server.js';
import { sound } from './sounds.js';

/** With fewer milliseconds than this, a clock turns red and ticks. */
export const lowTime = 10_000;

/**
 * The time until a player loses, or loses a period. Infinite unless their clock is running.
 * @param {Match} match
 * @param {Color} color
 */
export function millisLeft(match, color) {
  const left = match.phase === 'PHASE_PLAYING' && match.clock?.running === color && timeLeft(match, color, tengen.now());
  return left ? left.main + left.period : Infinity;
}

let lastTick = 0;

/**
 * Ticks once a second while the viewer is short of time. Call it more often than that.
 * @param {Match} match
 */
export function warnOfLowTime(match) {
  const left = match.you ? millisLeft(match, match.you.color) : Infinity;
  const second = Math.floor(performance.now() / 1000);
  if (left <= 0 || left >= lowTime || second === lastTick) return;
  lastTick = second;
  sound('lowTime');
}
