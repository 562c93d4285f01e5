import type { Match, Resumption } from '@tengen/client';
import type { Goban } from './goban.js';
import type { Table } from './table.js';
/** The controls while the players take turns. */
export declare function playControls(table: Table, board: Goban): unknown;
/** Tells of a pass that has not been answered yet. */
export declare function describePass({ match, actions, t }: Table): string;
/** The return from counting, until each side has moved since. */
export declare function recentResumption({ phase, resumption, moveCount }: Match): Resumption | null;
export declare function describeResumption({ match, t }: Table): string;
export declare function resignButton(table: Table): unknown;
