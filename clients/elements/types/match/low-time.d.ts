import { type Color, type Match } from '@tengen/client';
/** With fewer milliseconds than this, a clock turns red and ticks. */
export declare const lowTime = 10000;
/** The time until a player loses, or loses a period. Infinite unless their clock is running. */
export declare function millisLeft(match: Match, color: Color, now: number): number;
/** Ticks once a second while the viewer is short of time. Call it more often than that. */
export declare function warnOfLowTime(match: Match, now: number): void;
