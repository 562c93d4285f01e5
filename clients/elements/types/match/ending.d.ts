import type { Table } from './table.js';
/** The controls of a finished match. */
export declare function endControls(table: Table): unknown;
