import type { LoginStore } from '@tengen/client';
import { Topic } from './topic.js';
/** A store that tells of its changes. */
export interface Keeper extends LoginStore {
    /** A login was saved or dropped, here or in another tab. */
    readonly changed: Topic;
}
/** For a login that the page gave, and so keeps itself. */
export declare function inMemory(): Keeper;
/** For a login that was made here. Every tab shares it. */
export declare function inBrowser(key: string): Keeper;
