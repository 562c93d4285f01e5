// A tournament's values in English.
/** @import { Pairing, System, Tournament } from '@tengen/client' */
import { ruleSet } from '../catalogue.js';
import { count, describeTime } from '../words.js';

/** @type {{ value: System, name: string, hint: string }[]} */
export const systems = [
  { value: 'SYSTEM_MCMAHON', name: 'McMahon', hint: 'Players start on a score that follows their rank, and meet others of their score.' },
  { value: 'SYSTEM_SWISS', name: 'Swiss', hint: 'Everyone starts level, and meets others of their score.' },
  { value: 'SYSTEM_ROUND_ROBIN', name: 'Round robin', hint: 'Everyone meets everyone once.' },
  { value: 'SYSTEM_KNOCKOUT', name: 'Knockout', hint: 'The loser of a game is out.' },
];

/** @param {string} system */
export const pairsByScore = (system) => system === 'SYSTEM_MCMAHON' || system === 'SYSTEM_SWISS';

/** @type {Record<string, string | undefined>} */
export const withdrawals = {
  WITHDRAWAL_OWN_WISH: 'Withdrew',
  WITHDRAWAL_DIRECTOR: 'Removed',
  WITHDRAWAL_NO_SHOWS: 'Missed two games',
  WITHDRAWAL_SUSPENDED: 'Suspended',
  WITHDRAWAL_DELETED: 'Left',
};

export const outcomes = [
  { value: 'OUTCOME_BLACK_WINS', name: 'Black wins' },
  { value: 'OUTCOME_WHITE_WINS', name: 'White wins' },
  { value: 'OUTCOME_DRAW', name: 'Draw' },
  { value: 'OUTCOME_NO_RESULT', name: 'No result' },
];

/** @param {Tournament} tournament */
export function describeState({ state, round, rounds }) {
  if (state === 'STATE_OPEN') return 'Taking entries';
  if (state === 'STATE_RUNNING') return round ? `Round ${round} of ${rounds}` : 'About to begin';
  return state === 'STATE_FINISHED' ? 'Finished' : 'Cancelled';
}

/** @param {Tournament['options']} options */
export const boardSize = (options) => options?.startPosition?.board.rows.length ?? (options?.boardSize || 19);

/** @param {Tournament} tournament */
export function describeTournament({ system, rounds, playerCount, options, terms }) {
  const size = boardSize(options);
  return [
    systems.find(({ value }) => value === system)?.name,
    rounds > 0 && count(rounds, 'round'),
    count(playerCount, 'player'),
    `${size}×${size}`,
    options && ruleSet(options.rules)?.name,
    options?.timeControl && describeTime(options.timeControl),
    options?.rated && 'Rated',
    terms?.invitationOnly && 'By invitation',
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * The terms that a player should know before they enter.
 * @param {Tournament} tournament
 */
export function smallPrint({ options, terms }) {
  return [
    terms?.bar && `Bar ${terms.bar}, floor ${terms.floor}`,
    terms?.handicapRule && `Handicaps up to ${terms.handicapRule.ceiling}`,
    options?.handicap && `Handicap ${options.handicap}`,
    typeof options?.komi === 'number' && `Komi ${options.komi}`,
    options?.private && 'Private games',
    options?.noPauses && 'No pauses',
    options?.noVacation && 'No vacation',
  ].filter((term) => typeof term === 'string' && term !== '');
}

/** @param {Pairing} pairing */
export function describeOutcome({ outcome, resultText, byDefault, annulled, corrected, matchId }) {
  const name = outcomes.find(({ value }) => value === outcome)?.name;
  if (!name) return matchId ? 'Playing' : '';
  if (corrected) return `${name}, by the director`;
  if (annulled) return 'Annulled';
  if (byDefault) return outcome === 'OUTCOME_NO_RESULT' ? 'Neither came' : `${name} by default`;
  return resultText.includes('+') ? resultText : name;
}

/**
 * A score as a wall list has it, such as `24½`.
 * @param {number} score
 */
export const points = (score) => String(score).replace(/(^0)?\.5$/, '½');
