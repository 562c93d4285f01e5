import type { GameReview } from '@tengen/client';
import type { Words } from '../words/words.js';
/** How each side played. */
export declare function summary(t: Words, { blackSummary: black, whiteSummary: white }: GameReview): unknown;
