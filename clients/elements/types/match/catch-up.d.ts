import type { Table } from './table.js';
/** Waits until the table has a version that the server has stored. If the stream is slow to bring it, the match is read instead. */
export declare function catchUp(table: Table, version: number): Promise<void>;
/** Reads the players' names again after one has changed: at once, and when every replica must know of it. */
export declare function followNames(table: Table): void;
