import type { Study } from './study.js';
/** Left and right step through the line, and up and down go to the neighbouring variation. */
export declare function useArrowKeys(study: Study, element: HTMLElement): void;
