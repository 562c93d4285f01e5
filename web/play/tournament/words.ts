// A tournament's values in the player's language.
import type { EntryDetails, Outcome, Pairing, System, Tournament, Withdrawal } from '@tengen/client';
import { shortResult } from '#elements/words/results.js';
import { describeHandicap, describeRanks } from '#elements/words/terms.js';
import { describeTime, dotted, everyRank, rankName, span } from '#elements/words/words.js';
import { t } from '../language.js';
import { catalogue } from '../ui.js';

export const systems: { value: System; name: string; hint: string }[] = [
  { value: 'SYSTEM_MCMAHON', name: t('tournament.mcMahon'), hint: t('tournament.mcMahonHint') },
  { value: 'SYSTEM_SWISS', name: t('tournament.swiss'), hint: t('tournament.swissHint') },
  { value: 'SYSTEM_ROUND_ROBIN', name: t('tournament.roundRobin'), hint: t('tournament.roundRobinHint') },
  { value: 'SYSTEM_KNOCKOUT', name: t('tournament.knockout'), hint: t('tournament.knockoutHint') },
];

export const pairsByScore = (system: string): boolean => system === 'SYSTEM_MCMAHON' || system === 'SYSTEM_SWISS';

/** What the wall list says of a player who is out, and what they are told themselves. */
export const withdrawals: Partial<Record<Withdrawal, { name: string; told?: string }>> = {
  WITHDRAWAL_OWN_WISH: { name: t('tournament.withdrew'), told: t('tournament.youWithdrew') },
  WITHDRAWAL_DIRECTOR: { name: t('tournament.removed'), told: t('tournament.youWereRemoved') },
  WITHDRAWAL_NO_SHOWS: { name: t('tournament.missedGames'), told: t('tournament.youMissedGames') },
  WITHDRAWAL_SUSPENDED: { name: t('admin.suspended'), told: t('tournament.youWereSuspended') },
  WITHDRAWAL_DELETED: { name: t('tournament.left') },
};

export const outcomes: { value: Outcome; name: string }[] = [
  { value: 'OUTCOME_BLACK_WINS', name: t('result.win', { color: t('color.black') }) },
  { value: 'OUTCOME_WHITE_WINS', name: t('result.win', { color: t('color.white') }) },
  { value: 'OUTCOME_DRAW', name: t('short.draw') },
  { value: 'OUTCOME_NO_RESULT', name: t('tournament.noResult') },
];

/** From 9d down to 30k. */
export const ranks = everyRank.toReversed().map((rank) => ({ value: rank, name: rankName(t, rank) }));

export const roundsUpTo = (last: number): number[] => Array.from({ length: last }, (_, i) => i + 1);

export const boardSize = ({ options }: Tournament): number => options.startPosition?.board.rows.length ?? (options.boardSize || 19);

export function describeState({ state, round, rounds }: Tournament): string {
  if (state === 'STATE_OPEN') return t('tournament.takingEntries');
  if (state === 'STATE_RUNNING') return round ? t('tournament.roundOf', { round, rounds }) : t('tournament.aboutToBegin');
  return t(state === 'STATE_FINISHED' ? 'tournament.finished' : 'tournament.cancelled');
}

export function describeTournament(tournament: Tournament): string {
  const { system, rounds, playerCount, options, terms } = tournament;
  const size = boardSize(tournament);
  return dotted(
    terms.doubleRoundRobin ? t('tournament.doubleRoundRobin') : systems.find(({ value }) => value === system)?.name,
    terms.overTheBoard && t('tournament.overTheBoard'),
    rounds > 0 && t('tournament.roundCount', { count: rounds }),
    t('tournament.playerCount', { count: playerCount }),
    `${size}×${size}`,
    catalogue.ruleSet(options.rules)?.name,
    options.timeControl && describeTime(t, options.timeControl),
    options.rated && t('terms.rated'),
    terms.invitationOnly && t('tournament.byInvitation'),
    describeRanks(t, terms),
  );
}

/** Chinese, Japanese and Korean names have the family's first. */
export function fullName({ givenName, familyName }: EntryDetails): string {
  const parts = [givenName.trim(), familyName.trim()];
  return (/^[\p{sc=Han}\p{sc=Hangul}]/u.test(parts[1]) ? parts.reverse() : parts).join(' ').trim();
}

/** The terms that a player should know before they enter. */
export function smallPrint({ options, terms }: Tournament): string[] {
  const ceiling = terms.handicapRule?.ceiling;
  return [
    terms.roundInterval && t('tournament.roundEvery', { interval: span(t, terms.roundInterval) }),
    terms.startWindow && t('tournament.startWithin', { window: span(t, terms.startWindow) }),
    terms.bar && t('tournament.barAndFloor', { bar: rankName(t, terms.bar), floor: rankName(t, terms.floor) }),
    ceiling && (ceiling === 1 ? t('tournament.handicapsWithoutStones') : t('tournament.handicapsUpTo', { stones: ceiling })),
    describeHandicap(t, options.handicap, options.freeHandicap),
    typeof options.komi === 'number' && t('terms.komi', { komi: options.komi }),
    options.private && t('tournament.privateGames'),
    options.noPauses && t('terms.noPauses'),
    options.noVacation && t('terms.noVacation'),
  ].flatMap((term) => term || []);
}

export function describeOutcome({ outcome, resultText, byDefault, annulled, corrected, matchId, awaitsPlayers }: Pairing): string {
  const name = outcomes.find(({ value }) => value === outcome)?.name;
  const isBlacks = outcome === 'OUTCOME_BLACK_WINS';
  if (!name) return awaitsPlayers ? t('tournament.awaitsPlayers') : matchId && t('tournament.playing');
  if (corrected) return t('tournament.byDirector', { outcome: name });
  if (annulled) return t('outcome.annulled');
  if (byDefault) return outcome === 'OUTCOME_NO_RESULT' ? t('tournament.neitherCame') : t('tournament.byDefault', { color: t(isBlacks ? 'color.black' : 'color.white') });
  return resultText.includes('+') ? shortResult(t, { winner: resultText.startsWith('B') ? 'COLOR_BLACK' : 'COLOR_WHITE', text: resultText }) : name;
}

/** A score as a wall list has it, such as `24½`. */
export const points = (score: number): string => String(score).replace(/(^0)?\.5$/, '½');
