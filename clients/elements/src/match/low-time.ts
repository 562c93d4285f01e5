import { timeLeft, type Color, type Match } from '@tengen/client';
import { sound } from '../ui/sounds.js';

/** With fewer milliseconds than this, a clock turns red and ticks. */
export const lowTime = 10_000;

/** The time until a player loses, or loses a period. Infinite unless their clock is running. */
export function millisLeft(match: Match, color: Color, now: number): number {
  const left = match.phase === 'PHASE_PLAYING' && match.clock?.running === color && timeLeft(match, color, now);
  return left ? left.main + left.period : Infinity;
}

let lastTick = 0;

/** Ticks once a second while the viewer is short of time. Call it more often than that. */
export function warnOfLowTime(match: Match, now: number): void {
  const left = match.you ? millisLeft(match, match.you.color, now) : Infinity;
  const second = Math.floor(performance.now() / 1000);
  if (left <= 0 || left >= lowTime || second === lastTick) return;
  lastTick = second;
  sound('lowTime');
}
