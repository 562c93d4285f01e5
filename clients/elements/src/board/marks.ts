// Shorthands for a board's `marks` and `labels`.
import type { Mark, Shape } from './view.js';

/** Marks of one shape. */
export const marked = (shape: Shape, points: (string | undefined)[] = []): Mark[] => points.flatMap((point) => (point ? { point, shape } : []));

/** Labels that number some moves in order. */
export const numbered = (points: string[]): Record<string, number> => Object.fromEntries(points.map((point, i) => [point, i + 1]));
