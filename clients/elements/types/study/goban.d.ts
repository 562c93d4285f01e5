import '../board/element.js';
import type { View } from '../board/view.js';
import type { Notes } from './notes.js';
import type { Study } from './study.js';
/** What the review or the engine draws on the board. */
export type Overlay = Partial<Pick<View, 'marks' | 'labels' | 'ownership'>>;
export declare function goban(study: Study, overlay: Overlay, notes: Notes): unknown;
