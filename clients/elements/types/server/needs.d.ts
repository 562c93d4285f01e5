import type { Color, Match, Player } from '@tengen/client';
import type { Side } from '../board/view.js';
export type Need = 'move' | 'counting' | 'undo' | 'pause' | 'playOn';
export declare const side: (color: Color) => Side;
export declare const other: (color: Color) => Color;
/** Null for a spectator. */
export declare const opponentIn: (match: Match) => Player | null;
export declare const isLive: ({ phase, speed }: Match) => boolean;
export declare const isOnVacation: (match: Match) => boolean;
/** What the match waits for the viewer to do, if anything. */
export declare function need(match: Match): Need | undefined;
/** When the time for that runs out, in the server's milliseconds. Null while no clock of the viewer's runs. */
export declare function ownDeadline(match: Match): number | null;
/** First the games that wait for the player, the most urgent ahead. */
export declare function byUrgency(matches: Iterable<Match>): Match[];
