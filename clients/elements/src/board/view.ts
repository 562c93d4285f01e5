import { locate, pointAt } from '@tengen/client';

export type Side = 'black' | 'white';

/** The first four are those of SGF. A `ring` draws the eye, a `hint` suggests a move, and a `warning` is an open border. */
export type Shape = 'circle' | 'square' | 'triangle' | 'cross' | 'ring' | 'hint' | 'warning';

export interface Mark {
  point: string;
  shape: Shape;
}

/** All that a board shows. */
export interface View {
  size: number;
  rows: string[];
  black: string[];
  white: string[];
  dead: string[];
  ownership: string[];
  lastMove: string;
  koPoint: string;
  marks: Mark[];
  labels: Record<string, string | number>;
  heat: Record<string, number>;
  pending: { point: string; side: Side } | null;
  crop: string;
}

/** The lines that are shown, from 0 at the top left. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One point, with all that is on it. */
export interface Cell {
  point: string;
  x: number;
  y: number;
  stone?: Side;
  /** Whose territory it is. */
  owner?: Side;
  label?: string;
  heat: number;
  shapes: Shape[];
  isDead: boolean;
  isLast: boolean;
  isKo: boolean;
  pending?: Side;
}

const sideOf: Record<string, Side | undefined> = { X: 'black', O: 'white', B: 'black', W: 'white' };

/** The part of the board between two opposite corners, such as `A1:G6`. It is the whole board if they are not both on it. */
export function areaOf({ size, crop }: View): Area {
  const [a, b] = crop.split(':').map((corner) => locate(corner.trim(), size));
  if (!a || !b) return { left: 0, top: 0, right: size - 1, bottom: size - 1 };
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

export const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** The points that are shown, row by row from the top. */
export function cellsOf(view: View, { left, top, right, bottom }: Area): Cell[][] {
  return range(top, bottom).map((y) => range(left, right).map((x) => cellAt(view, x, y)));
}

function cellAt(view: View, x: number, y: number): Cell {
  const point = pointAt(x, y, view.size);
  const stone = view.black.includes(point) ? 'black' : view.white.includes(point) ? 'white' : sideOf[view.rows[y]?.[x]];
  const owner = sideOf[view.ownership[y]?.[x]];
  return {
    point,
    x,
    y,
    stone,
    owner: owner === stone ? undefined : owner,
    label: view.labels[point]?.toString(),
    heat: Math.max(-1, Math.min(1, view.heat[point] || 0)),
    shapes: view.marks.filter((mark) => mark.point === point).map(({ shape }) => shape),
    isDead: view.dead.includes(point),
    isLast: stone !== undefined && point === view.lastMove,
    isKo: point === view.koPoint,
    pending: point === view.pending?.point ? view.pending.side : undefined,
  };
}
