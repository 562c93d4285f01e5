// Errors in the words for players. Some of the server's are worded for programmers.
import { TengenError, type FieldViolation, type Reason } from '@tengen/client';
import { moment, sentences, type Words } from './words.js';

type Id = Parameters<Words>[0];

const byReason: Partial<Record<Reason, Id>> = {
  UNAUTHENTICATED: 'error.loggedOut',
  TOKEN_EXPIRED: 'error.loggedOut',
  UNAVAILABLE: 'error.unreachable',
  INTERNAL: 'error.internal',
  STALE_MOVE: 'error.staleMove',
  STALE_MARKING: 'error.staleMarking',
  NO_UNDO_REQUEST: 'error.lapsed',
  MATCH_FULL: 'error.matchFull',
  NAME_TAKEN: 'error.nameTaken',
  NOT_CONFIGURED: 'error.notOffered',
};

/** The server's sentences that give a time. It is in UTC there, and every other on the page is the reader's own. */
const withTimes: Record<string, Id | undefined> = { 'match.notStarted': 'wait.beginsOn', 'name.changedLately': 'name.tooSoon' };

/** What the forms call the fields that a player types in. */
const labels: Record<string, Id | undefined> = {
  name: 'field.name',
  password: 'field.password',
  newPassword: 'field.newPassword',
  resetCode: 'field.resetCode',
  text: 'field.text',
  reason: 'field.reason',
  komi: 'field.komi',
  handicap: 'field.handicap',
  freeHandicap: 'field.freeHandicap',
  boardSize: 'field.boardSize',
  minRank: 'field.minRank',
  maxRank: 'field.maxRank',
  startPosition: 'field.startPosition',
  value: 'field.rating',
  rounds: 'field.rounds',
  maxPlayers: 'field.maxPlayers',
  floor: 'field.floor',
  handicapRule: 'field.handicapRule',
  schedule: 'field.schedule',
  blackId: 'color.black',
  whiteId: 'color.white',
  accountId: 'field.player',
};

// A field's name, such as moveNumber, or a constant, such as COLOR_BLACK.
const jargon = /\b[a-z]+[A-Z]\w*|[A-Z]+_[A-Z]+|`/;

export const isUnreachable = (error: unknown): boolean => error instanceof TengenError && error.reason === 'UNAVAILABLE';

/** The last part of a field's path: `country` of `players[0].details.country`. */
export const fieldName = ({ field }: FieldViolation): string => field.replace(/^.*\.|\[\d+\]$/g, '');

/** @param labelOf What the form that was sent calls a field, if it has that one. */
export function explain(t: Words, error: unknown, labelOf?: (name: string) => string | undefined): string {
  if (!(error instanceof TengenError)) return error instanceof Error ? error.message : String(error);
  const { reason, messageValues, details } = error;
  if (reason === 'RATE_LIMITED') return t('error.tooFast', { seconds: Math.max(1, Math.ceil(error.retryAfter / 1000)) });
  if (reason === 'SUSPENDED' || reason === 'SILENCED') return describeSanction(t, reason, messageValues.until, messageValues.reason);
  const timed = withTimes[error.messageId];
  if (timed) return t(timed, { time: moment(t, messageValues.until) });
  const own = byReason[reason];
  const text = own ? t(own) : sentences(t, ...details.map((detail) => describeField(t, detail, labelOf?.(fieldName(detail))))) || withoutApiHint(error.message);
  return jargon.test(text) ? t('error.other') : text;
}

export function describeSanction(t: Words, kind: 'SUSPENDED' | 'SILENCED', until: string | null | undefined, why = ''): string {
  const what = kind === 'SUSPENDED' ? 'suspended' : 'silenced';
  return sentences(t, until ? t(`sanctionUntil.${what}`, { until: moment(t, until) }) : t(`sanction.${what}`), why);
}

/** For a call that makes a login. Its refusals are not about the login or the server that `explain` would blame, and are worded for players. */
export function sayRefusal(error: unknown): never {
  throw error instanceof TengenError && ['UNAUTHENTICATED', 'NOT_CONFIGURED'].includes(error.reason) ? new Error(error.message) : error;
}

function describeField(t: Words, violation: FieldViolation, formsLabel?: string): string {
  const known = labels[fieldName(violation)];
  const label = known ? t(known) : formsLabel;
  if (!label) return t('error.other');
  const problem = violation.description.replace(/^value (length )?/, '').replace(/[.。]$/, '');
  // In English most of the server's clauses go on from the label as a sentence.
  return t(/^(must|may|is|cannot|needs|has|does)\b/.test(problem) ? 'error.fieldSentence' : 'error.field', { label, problem });
}

/** A warning about a file, without its aside on the API's query parameter. A page has a field for that. */
export const withoutApiHint = (warning: string): string => warning.replace(/ ?[(（][^(（]*\?\w+=[^)）]*[)）]/, '');
