import type { Table } from './table.js';
/** Both chat channels, as far as the viewer may read them. */
export declare class Chat {
    #private;
    /** Whether someone else has written since the chat was last in view. */
    hasUnread: boolean;
    constructor(table: Table);
    render(): unknown;
}
