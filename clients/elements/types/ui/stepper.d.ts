import { type TemplateResult } from 'lit';
import type { Words } from '../words/words.js';
interface Steps {
    shown: number;
    last: number;
    /** What a screen reader says of the move that is shown. */
    spoken: string;
    slide: (moveNumber: number) => unknown;
    step: (by: number) => unknown;
}
/** A slider over a game's moves, between buttons that step through them. */
export declare function stepper(t: Words, { shown, last, spoken, slide, step }: Steps): TemplateResult;
export {};
