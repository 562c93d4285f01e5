import type { Review } from '@tengen/client';
import { type TemplateResult } from 'lit';
import { type Words } from '../words/words.js';
/** Black's lead over the game. The dark area grows as Black gains. */
export declare function leadGraph(t: Words, { blackLeads, mistakes }: Pick<Review, 'blackLeads' | 'mistakes'>, shown: number, onPick: (moveNumber: number) => unknown): TemplateResult;
