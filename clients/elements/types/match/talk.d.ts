import type { History } from './history.js';
import type { Steps } from './steps.js';
import type { Table } from './table.js';
/** The log, the list of moves and the chat, each in a tab. */
export declare class Talk {
    #private;
    constructor(table: Table, history: History, steps: Steps);
    /** On a phone the chat is below the fold, so this is a mark to put higher up. */
    renderUnread(): unknown;
    render(): unknown;
}
