// Results and counts in a player's language.
import type { Result, Score } from '@tengen/client';
import { other, side } from '../server/needs.js';
import { colorName, type Words } from './words.js';

export function describeResult(t: Words, { winner, text, reason }: Result): string {
  if (reason === 'RESULT_REASON_CANCELLED') return t('result.cancelled');
  if (reason === 'RESULT_REASON_EXPIRED') return t('result.expired');
  if (reason === 'RESULT_REASON_CYCLE') return t('result.cycle');
  if (reason === 'RESULT_REASON_ABORTED') return t('result.aborted');
  if (reason === 'RESULT_REASON_ABANDONED') return t('result.abandoned');
  if (reason === 'RESULT_REASON_DIRECTOR') return t('result.director');
  if (winner === 'COLOR_UNSPECIFIED') return t(text === 'Draw' ? 'result.draw' : 'result.none');
  const color = colorName(t, winner);
  if (reason === 'RESULT_REASON_RESIGNATION') return t('result.resignation', { color });
  if (reason === 'RESULT_REASON_TIMEOUT') return t('result.time', { color });
  if (reason === 'RESULT_REASON_ABSENCE') return t('result.absence', { color });
  if (reason === 'RESULT_REASON_NO_SHOW') return t('result.noShow', { color, loser: colorName(t, other(winner)) });
  if (reason === 'RESULT_REASON_MODERATOR') return t('result.moderator', { color });
  const count = Number(text.slice(2));
  return count ? t('result.points', { color, count }) : t('result.win', { color });
}

/** A result as a table of games gives it, such as `B+R`. */
export function shortResult(t: Words, { winner, text }: Pick<Result, 'winner' | 'text'>): string {
  if (winner === 'COLOR_UNSPECIFIED') return t(text === 'Draw' ? 'short.draw' : 'short.void');
  const color = t(`initial.${side(winner)}`);
  const how = text.slice(2);
  if (Number(how)) return t('short.points', { color, points: how });
  return t(how === 'R' ? 'short.resignation' : how === 'T' ? 'short.time' : 'short.forfeit', { color });
}

/** A count as a result is written, such as `B+3.5`. */
export function shortLead(t: Words, blackLead: number): string {
  return blackLead === 0 ? t('short.draw') : t('short.lead', { color: t(blackLead > 0 ? 'initial.black' : 'initial.white'), points: Math.abs(blackLead) });
}

export const shortScore = (t: Words, { black, white }: Score): string => shortLead(t, black.total - white.total);

export function describeLead(t: Words, blackLead: number): string {
  return t('result.lead', { color: t(blackLead < 0 ? 'color.white' : 'color.black'), points: Math.abs(blackLead).toFixed(1) });
}
