import type { Table } from './table.js';
/** The ways to end a game whose opponent has gone, or will not stop. Each says what it would give. */
export declare function claims(table: Table): unknown;
