import type { Rating, RatingPoint } from '@tengen/client';
import { html, nothing } from 'lit';
import { day, rankName } from '#elements/words/words.js';
import { t } from '../language.js';
import { hasNumber } from './rank.js';

const width = 600;
const height = 120;
const inset = 8;

/** A player's rating from before their first rated game. A correction or an annulment since the last is a point too, but no game. */
export function ratingGraph(latestFirst: RatingPoint[]): unknown {
  const points = latestFirst.toReversed();
  const start = points[0]?.ratingBefore;
  if (!start) return nothing;
  const ratings = [start, ...points.map(({ rating }) => rating)];
  const sorted = ratings.toSorted((a, b) => a.value - b.value);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const at = ({ value }: Rating, i: number): string =>
    `${inset + (i * (width - 2 * inset)) / (ratings.length - 1)} ${height - inset - ((value - low.value) / (high.value - low.value || 1)) * (height - 2 * inset)}`;
  const text = (rating: Rating): string | number => (hasNumber(low) ? Math.round(rating.value) : rankName(t, rating.rank));
  const caption = t('profile.graph', {
    count: points.filter(({ matchId }) => matchId).length,
    since: day(t, points[0].time),
    first: text(start),
    last: text(ratings[ratings.length - 1]),
    low: text(low),
    high: text(high),
  });
  return html`<figure class="ratings">
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d="M${ratings.map(at).join('L')}" /></svg>
    <figcaption><small>${caption}</small></figcaption>
  </figure>`;
}
