import type { GameReview } from '@tengen/client';
import { type TemplateResult } from 'lit';
import { type Words } from '../words/words.js';
import type { Overlay } from './goban.js';
import type { Study } from './study.js';
/** The CPU's review of a study's game, and which of the tree's nodes its moves are. */
export declare class Reviewing {
    #private;
    constructor(study: Study, review?: GameReview);
    lead(): string;
    overlay(): Overlay;
    render(): unknown;
}
export declare function progressBar(t: Words, progress: number): TemplateResult;
