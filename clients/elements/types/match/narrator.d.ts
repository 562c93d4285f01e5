import type { Table } from './table.js';
/** Tells a screen reader what happens in the match, and the viewer of a refusal, which nothing else would show. */
export declare function narrate(table: Table): void;
