import '../board/element.js';
import type { Table } from './table.js';
/** The match's board. Whether a move is legal is for the server alone to say. */
export declare class Goban {
    #private;
    /** The point that waits for a confirming tap, if any. */
    aim: string;
    constructor(table: Table);
    /** @param point A point, or `pass`. */
    play(point: string): Promise<void>;
    render(): unknown;
}
