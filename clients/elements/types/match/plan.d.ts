import type { Position } from '@tengen/client';
import type { Table } from './table.js';
/** A line that is being laid out. It outlasts a move in the game, or a tap that was meant for it would be played for real. */
export interface Draft {
    /** The number of moves in the game when it was begun. */
    moveCount: number;
    /** Whether the game has moved on since. */
    isStale?: boolean;
    points: string[];
    /** The game's position then, and the one after each point. */
    positions: Position[];
}
/** Puts the draft's next move on the board, if the rules allow it. */
export declare function extendDraft(table: Table, point: string): Promise<void>;
export declare function startDraft(table: Table, points?: string[]): Promise<void>;
/** Takes the place of the usual buttons while a line is laid out. */
export declare function draftControls(table: Table, draft: Draft, pass: () => unknown): unknown;
export declare function plannedLines(table: Table): unknown;
