import type { Score } from '@tengen/client';
import { type Words } from '../words/words.js';
import type { Table } from './table.js';
/** The controls while the players agree on the dead stones. */
export declare class Counting {
    #private;
    constructor(table: Table);
    render(): unknown;
}
/** Both scores, with the parts that the rules count. */
export declare function scoreTable(t: Words, { black, white }: Score): unknown;
