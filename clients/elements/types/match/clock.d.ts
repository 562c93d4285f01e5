import type { Table } from './table.js';
/**
 * The time that a match's clocks are drawn for. While the match is out of reach nobody
 * knows whether time is being charged, so they stand still rather than run to 0:00.
 */
export declare class ShownClock {
    #private;
    constructor(table: Table);
    noteStream(connected: boolean): void;
    get isFrozen(): boolean;
    /** In the server's milliseconds. */
    now(): number;
}
