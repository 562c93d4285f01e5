import type { Table } from './table.js';
/** The controls of an open match. */
export declare function waitingControls(table: Table): unknown;
