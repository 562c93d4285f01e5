// Numbers, times and colours in a player's language.
import { clockFace, toMillis, type Color, type TimeControl } from '@tengen/client';
import type books from 'messages:elements';
import type { Translator } from '../language/translator.js';
import { side } from '../server/needs.js';

/** The messages of the elements. */
export type Words = Translator<keyof (typeof books)['en']>;

/** What a condition leaves out of a list is dropped. */
type Parts = (string | false | 0 | null | undefined)[];

export const sentences = (t: Words, ...parts: Parts): string => parts.filter(Boolean).join(t('format.space'));

export const commas = (t: Words, parts: Parts): string => parts.filter(Boolean).join(t('format.comma'));

export const dotted = (...parts: Parts): string => parts.filter(Boolean).join(' · ');

export const colorName = (t: Words, color: Color): string => t(`color.${side(color)}`);

/** A point, or the word for a pass. */
export const pointName = (t: Words, point: string): string => (point === 'pass' ? t('move.pass') : point);

/** The first few of some points. */
export function somePoints(t: Words, points: string[]): string {
  const first = commas(t, points.slice(0, 4));
  return points.length > 4 ? t('format.andMore', { first, count: points.length - 4 }) : first;
}

/** From 30k to 9d. */
export const everyRank = Array.from({ length: 39 }, (_, i) => (i < 30 ? `${30 - i}k` : `${i - 29}d`));

/** A rank such as `5k` or `2d?`. Any other text, as from a record file, stays as it is. */
export const rankName = (t: Words, rank: string): string => rank.replace(/^(\d+)([kd])(?=\??$)/, (_, number, kind) => t(kind === 'k' ? 'rank.kyu' : 'rank.dan', { number }));

export const day = (t: Words, timestamp: string): string => t.date(timestamp, { dateStyle: 'medium' });

export const moment = (t: Words, timestamp: string): string => t.date(timestamp, { dateStyle: 'medium', timeStyle: 'short' });

/** A duration of the API's, in its largest whole unit. */
export function span(t: Words, duration: string | null): string {
  const seconds = toMillis(duration) / 1000;
  const units = [['days', 86400], ['hours', 3600], ['minutes', 60]] as const;
  const [unit, length] = units.find(([, whole]) => seconds && seconds % whole === 0) ?? ['seconds', 1];
  return t(`span.${unit}`, { count: seconds / length });
}

/** A time as a clock shows it. */
export function clockTime(t: Words, millis: number): string {
  const hours = Math.floor(Math.ceil(millis / 1000) / 3600);
  return hours < 24 ? clockFace(millis) : t('clock.days', { days: Math.floor(hours / 24), hours: hours % 24 });
}

export function describeTime(t: Words, { perTurn, absolute, fischer, byoyomi, canadian }: Partial<TimeControl>): string {
  if (perTurn) return t('time.perTurn', { limit: span(t, perTurn.limit) });
  if (absolute) return t('time.absolute', { main: span(t, absolute.main) });
  if (fischer) return t('time.fischer', { main: span(t, fischer.main), increment: span(t, fischer.increment) });
  if (byoyomi) return t('time.byoyomi', { main: span(t, byoyomi.main), periods: byoyomi.periods, period: span(t, byoyomi.period) });
  if (canadian) return t('time.canadian', { main: span(t, canadian.main), count: canadian.stones, period: span(t, canadian.period) });
  return t('time.none');
}
