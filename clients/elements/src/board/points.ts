// A grid of real elements lies over the picture, so that mouse, finger, keyboard and screen reader all reach the same points.
import type books from 'messages:board';
import type { Translator } from '../language/translator.js';
import type { Area, Cell } from './view.js';

export type BoardWords = Translator<keyof (typeof books)['en']>;

const steps: Record<string, number[] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Where a key takes the keyboard from a point, if it is one that moves it. */
export function stepFrom({ x, y }: { x: number; y: number }, key: string, area: Area): { x: number; y: number } | undefined {
  const step = steps[key];
  return step && { x: Math.max(area.left, Math.min(area.right, x + step[0])), y: Math.max(area.top, Math.min(area.bottom, y + step[1])) };
}

/** What a screen reader says of a point. */
export function describe(t: BoardWords, { point, stone, owner, label, heat, shapes, isDead, isLast, isKo, pending }: Cell): string {
  return [
    point,
    t(`point.${stone ?? 'empty'}`),
    isDead && t('point.dead'),
    owner && t(`territory.${owner}`),
    isLast && t('point.last'),
    isKo && t('point.ko'),
    pending && t('point.pending'),
    ...shapes.map((shape) => t(`shape.${shape}`)),
    label,
    heat && `${Math.round(100 * heat)}%`,
  ]
    .filter(Boolean)
    .join(', ');
}
