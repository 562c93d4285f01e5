import type { Table } from './table.js';
/** Both players, with their captures and clocks. */
export declare const seats: (table: Table) => unknown;
