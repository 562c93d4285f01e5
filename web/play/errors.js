// The server's errors are worded for programmers. These are the words for players.
/** @import { Reason } from '@tengen/client' */
import { TengenError } from '@tengen/client';

/** @type {Partial<Record<Reason, string>>} */
const byReason = {
  UNAUTHENTICATED: 'You are logged out. Log in again.',
  TOKEN_EXPIRED: 'You are logged out. Log in again.',
  UNAVAILABLE: 'The server cannot be reached.',
  INTERNAL: 'Something went wrong on the server. Try again.',
  STALE_MOVE: 'The game has moved on. Look at the board, and try again.',
  STALE_MARKING: 'The marking has just changed. Look at it before you confirm.',
  NO_UNDO_REQUEST: 'That request has lapsed.',
  MATCH_FULL: 'Someone else has taken the seat.',
  NAME_TAKEN: 'That name is taken, or is too like one that is. Choose another.',
  NOT_CONFIGURED: 'This server does not offer that.',
};

/**
 * What the forms call the fields that a player types in.
 * @type {Record<string, string | undefined>}
 */
const labels = {
  name: 'The name',
  password: 'The password',
  newPassword: 'The new password',
  resetCode: 'The code',
  text: 'The text',
  reason: 'The reason',
  komi: 'Komi',
  handicap: 'The handicap',
  freeHandicap: 'Free handicap',
  boardSize: 'The board size',
  startPosition: 'The starting position',
  value: 'The rating',
  rounds: 'The number of rounds',
  maxPlayers: 'The number of players',
  floor: 'The floor',
  handicapRule: 'The handicap rule',
  schedule: 'The schedule',
  blackId: 'Black',
  whiteId: 'White',
  accountId: 'That player',
};

// A field's name, such as moveNumber, or a constant, such as COLOR_BLACK.
const jargon = /\b[a-z]+[A-Z]\w*|[A-Z]+_[A-Z]+|`/;
const fallback = 'That cannot be done now.';

/** @param {unknown} error */
export const isUnreachable = (error) => error instanceof TengenError && error.reason === 'UNAVAILABLE';

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof TengenError)) return error instanceof Error ? error.message : String(error);
  if (error.reason === 'RATE_LIMITED') return `That was too much at once. Try again in ${Math.max(1, Math.ceil(error.retryAfter / 1000))} s.`;
  // These quote a moderator, whose words are not the API's.
  if (error.reason === 'SUSPENDED' || error.reason === 'SILENCED') return error.message;
  const text = byReason[error.reason] ?? (error.details.map(describeField).join(' ') || error.message);
  return jargon.test(text) ? fallback : text;
}

/**
 * For a call that makes a login. Its refusals are not about the login or the server that `explain` would blame, and are worded for players.
 * @param {unknown} error
 * @returns {never}
 */
export function sayRefusal(error) {
  throw error instanceof TengenError && ['UNAUTHENTICATED', 'NOT_CONFIGURED'].includes(error.reason) ? new Error(error.message) : error;
}

/** @param {{ field: string, description: string }} violation */
function describeField({ field, description }) {
  const label = labels[field.replace(/\[\d+\]$/, '')];
  const problem = description.replace(/^value (length )?/, '').replace(/\.$/, '');
  if (label && /^(must|may|is|cannot|needs|has|does)\b/.test(problem)) return `${label} ${problem}.`;
  return label ? `${label} cannot be used: ${problem}.` : fallback;
}
