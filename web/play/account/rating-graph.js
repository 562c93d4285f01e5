/** @import { RatingPoint } from '@tengen/client' */
import { h, svg } from '../../dom.js';
import { count, day } from '../words.js';

const width = 600;
const height = 120;
const inset = 8;

/**
 * A player's rating from before their first rated game. A correction or an annulment
 * since the last is a point too, but no game.
 * @param {RatingPoint[]} latestFirst
 */
export function ratingGraph(latestFirst) {
  const points = latestFirst.toReversed();
  const start = points[0]?.ratingBefore;
  if (!start) return null;
  const games = points.filter(({ matchId }) => matchId).length;
  const values = [start, ...points.map(({ rating }) => rating)].map(({ value }) => Math.round(value));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  /** @type {(value: number, i: number) => string} */
  const at = (value, i) => `${inset + (i * (width - 2 * inset)) / (values.length - 1)} ${height - inset - ((value - low) / (high - low || 1)) * (height - 2 * inset)}`;
  const caption = `The rating over ${count(games, 'game')} since ${day(points[0].time)}: from ${values[0]} to ${values.at(-1)}, lowest ${low}, highest ${high}.`;
  return h(
    'figure',
    { class: 'ratings' },
    svg('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': true }, svg('path', { d: `M${values.map(at).join('L')}` })),
    h('figcaption', {}, h('small', {}, caption)),
  );
}
