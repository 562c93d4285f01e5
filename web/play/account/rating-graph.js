/** @import { RatingPoint } from '@tengen/client' */
import { h, svg } from '../../dom.js';
import { count, day } from '../words.js';

const width = 600;
const height = 120;
const inset = 8;

/**
 * A player's rating after each rated game.
 * @param {RatingPoint[]} latestFirst
 */
export function ratingGraph(latestFirst) {
  if (latestFirst.length < 2) return null;
  const points = latestFirst.toReversed();
  const values = points.map(({ rating }) => Math.round(rating.value));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  /** @type {(value: number, i: number) => string} */
  const at = (value, i) => `${inset + (i * (width - 2 * inset)) / (values.length - 1)} ${height - inset - ((value - low) / (high - low || 1)) * (height - 2 * inset)}`;
  const caption = `The rating after each of ${count(values.length, 'game')} since ${day(points[0].time)}: lowest ${low}, highest ${high}.`;
  return h(
    'figure',
    { class: 'ratings' },
    svg('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': true }, svg('path', { d: `M${values.map(at).join('L')}` })),
    h('figcaption', {}, h('small', {}, caption)),
  );
}
