import type { History } from './history.js';
import type { Table } from './table.js';
/** Steps back through a game's moves. */
export declare class Steps {
    #private;
    constructor(table: Table, history: History);
    /** The number of the move that is shown. */
    get current(): number;
    /** Shows a move, and tells a screen reader of it. */
    jump(moveNumber: number): void;
    render(): unknown;
}
