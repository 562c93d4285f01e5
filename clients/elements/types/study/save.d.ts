import type { Study } from './study.js';
/** Makes a shared board of a game, with all that the reader has added to it, and opens that. */
export declare function saveAsBoard(study: Study): Promise<void>;
