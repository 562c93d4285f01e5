import type { Goban } from './goban.js';
import type { Table } from './table.js';
import type { Talk } from './talk.js';
/**
 * Says how the match stands, and offers what the viewer can do in this phase.
 * Within a phase the first row of buttons never moves: all that comes and goes is below it.
 */
export declare function controls(table: Table, board: Goban, talk: Talk): () => unknown;
export declare function headline({ match, isMyTurn, opponent, t }: Table): string;
