import type { NodeMark } from '@tengen/client';
import type { Mark, Shape, View } from './view.js';
/** Marks of one shape. */
export declare const marked: (shape: Shape, points?: (string | undefined)[]) => Mark[];
/** The marks of a shared board's node, or of a problem, as a board takes them. */
export declare function drawn(marks: NodeMark[]): Pick<View, 'marks' | 'labels'>;
