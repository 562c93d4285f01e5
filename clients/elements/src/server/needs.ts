// What a player's own match asks of them.
import type { Color, Match, Player } from '@tengen/client';
import type { Side } from '../board/view.js';

export type Need = 'move' | 'counting' | 'undo' | 'pause' | 'playOn';

export const side = (color: Color): Side => (color === 'COLOR_BLACK' ? 'black' : 'white');

export const other = (color: Color): Color => (color === 'COLOR_BLACK' ? 'COLOR_WHITE' : 'COLOR_BLACK');

/** Null for a spectator. */
export const opponentIn = (match: Match): Player | null => match.you && match[side(other(match.you.color))];

export const isLive = ({ phase, speed }: Match): boolean => phase !== 'PHASE_FINISHED' && ['SPEED_BLITZ', 'SPEED_LIVE'].includes(speed);

export const isOnVacation = (match: Match): boolean => Boolean(match.you && match[side(match.you.color)]?.vacationEndTime);

/** What the match waits for the viewer to do, if anything. */
export function need(match: Match): Need | undefined {
  const { phase, toMove, you, scoring, pause, undoRequest } = match;
  if (!you || isOnVacation(match)) return undefined;
  if (pause?.askedBy === other(you.color)) return pause.paused ? 'playOn' : 'pause';
  if (pause?.paused) return undefined;
  if (undoRequest?.color === other(you.color)) return 'undo';
  if (phase === 'PHASE_PLAYING' && toMove === you.color) return 'move';
  return phase === 'PHASE_SCORING' && !scoring?.[`${side(you.color)}Confirmed`] ? 'counting' : undefined;
}

/** When the time for that runs out, in the server's milliseconds. Null while no clock of the viewer's runs. */
export function ownDeadline(match: Match): number | null {
  const { phase, clock, you } = match;
  const runs = phase === 'PHASE_SCORING' ? need(match) : clock?.running === you?.color;
  return runs && clock?.deadline ? Date.parse(clock.deadline) : null;
}

/** First the games that wait for the player, the most urgent ahead. */
export function byUrgency(matches: Iterable<Match>): Match[] {
  const deadline = ({ clock }: Match): number => (clock?.deadline ? Date.parse(clock.deadline) : Number.MAX_SAFE_INTEGER);
  return [...matches].sort((a, b) => Number(!need(a)) - Number(!need(b)) || deadline(a) - deadline(b) || Date.parse(a.createTime) - Date.parse(b.createTime));
}
