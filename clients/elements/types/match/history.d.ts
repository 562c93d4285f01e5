import { type Match } from '@tengen/client';
import type { Table } from './table.js';
/** The match after each of its moves. The events are read once, when first needed, and the screen's own stream adds the later ones. */
export declare class History {
    #private;
    /** By the number of moves. After an undo there may be more than the match has. */
    readonly positions: Match[];
    constructor(table: Table);
    /** How far the events have been read. */
    get version(): number;
    get isBehind(): boolean;
    catchUp(): Promise<void>;
}
