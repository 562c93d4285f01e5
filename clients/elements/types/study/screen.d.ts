import type { Reviewing } from './review.js';
import type { Study } from './study.js';
/** Sets up the parts of a study's screen, and returns what draws them. */
export declare function screen(study: Study, reviewing: Reviewing, element: HTMLElement): () => unknown;
