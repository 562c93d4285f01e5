import type { Table } from './table.js';
/** The match's log, in the server's words. */
export declare class Log {
    #private;
    constructor(table: Table);
    show(isShown: boolean): void;
    render(): unknown;
}
