import type { History } from './history.js';
import type { Steps } from './steps.js';
import type { Table } from './table.js';
/** A compact list of the moves. Each leads to its position. */
export declare class Moves {
    #private;
    constructor(table: Table, history: History, steps: Steps);
    show(isShown: boolean): void;
    render(): unknown;
}
