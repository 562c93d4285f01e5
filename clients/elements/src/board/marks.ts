import type { MarkShape, NodeMark } from '@tengen/client';
import type { Mark, Shape, View } from './view.js';

/** Marks of one shape. */
export const marked = (shape: Shape, points: (string | undefined)[] = []): Mark[] => points.flatMap((point) => (point ? { point, shape } : []));

const shapes: Partial<Record<MarkShape, Shape>> = { MARK_SHAPE_CIRCLE: 'circle', MARK_SHAPE_SQUARE: 'square', MARK_SHAPE_TRIANGLE: 'triangle', MARK_SHAPE_CROSS: 'cross' };

/** The marks of a shared board's node, or of a problem, as a board takes them. */
export function drawn(marks: NodeMark[]): Pick<View, 'marks' | 'labels'> {
  return {
    marks: marks.flatMap(({ point, shape }) => (shapes[shape] ? { point, shape: shapes[shape] } : [])),
    labels: Object.fromEntries(marks.flatMap(({ point, label }) => (label ? [[point, label]] : []))),
  };
}
