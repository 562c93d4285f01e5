import { type TemplateResult } from 'lit';
import type { Cell, Side } from './view.js';
/** Shadows are gradients, since a filter on each stone makes a phone crawl. */
export declare const stoneShapes: TemplateResult<2>;
export declare function heatMap(cells: Cell[]): unknown;
/** Only stones that changed are touched, so that only they fade in. */
export declare function stones(cells: Cell[]): unknown;
export declare function marks(cells: Cell[]): TemplateResult[];
/** The stone that a click would play. It is ringed while it waits for a confirming tap. */
export declare function ghost(cell: Cell, side: Side, isAimedAt: boolean): TemplateResult;
