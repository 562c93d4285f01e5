import type { Table } from './table.js';
/** The button that asks for a pause. It is seldom needed, so it stays out of the row under the board. */
export declare function pauseButton(table: Table): unknown;
/** Says why a clock is stopped, and answers a request to stop or start it. */
export declare function pauseNotes(table: Table): unknown;
export declare function describePause({ match: { pause, you }, t }: Table): string;
