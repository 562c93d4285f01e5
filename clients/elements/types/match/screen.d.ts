import type { Table } from './table.js';
/** Sets up the parts of a match's screen, and returns what draws them. */
export declare function screen(table: Table): () => unknown;
