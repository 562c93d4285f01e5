import type { Mark, Shape } from './view.js';

/** Marks of one shape. */
export const marked = (shape: Shape, points: (string | undefined)[] = []): Mark[] => points.flatMap((point) => (point ? { point, shape } : []));
