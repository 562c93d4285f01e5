// What the form of a tournament holds, and the request that comes of it.
import { toMillis, type CreateTournamentRequest, type System, type Tournament } from '@tengen/client';
import { pairsByScore, roundsUpTo } from '../words.js';

export const mostRounds = 32;

/** Each field's text, by its name, which is the API's where it has one. A box that is ticked has `on`. */
export type Draft = Record<string, string>;

export type Terms = Omit<CreateTournamentRequest, 'requestId'>;

/** In seconds, longest first. */
export const units = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** A duration takes two fields: a number, and its unit. */
export function spanDraft(name: string, duration: string | null | undefined, usualUnit = units.minutes): Draft {
  const seconds = toMillis(duration ?? null) / 1000;
  const unit = seconds ? (Object.values(units).find((length) => seconds % length === 0) ?? 1) : usualUnit;
  return { [name]: duration ? String(seconds / unit) : '', [`${name}Unit`]: String(unit) };
}

export const spanOf = (draft: Draft, name: string): string | undefined => (draft[name] ? `${Math.round(Number(draft[name]) * Number(draft[`${name}Unit`]))}s` : undefined);

/** As a `datetime-local` field has it, in the browser's zone. */
function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function newDraft(): Draft {
  return {
    system: 'SYSTEM_MCMAHON',
    rounds: '3',
    bar: '9d',
    floor: '30k',
    clubsApartRounds: '2',
    venue: 'online',
    pace: 'next',
    timeCount: '3',
    leadingTimes: '1',
    correction: '0',
    ceiling: '9',
    ...spanDraft('roundBreak', '60s'),
    ...spanDraft('roundInterval', '604800s'),
    ...spanDraft('startWindow', '172800s'),
    ...spanDraft('remindBefore', '3600s'),
    ...spanDraft('noShowAfter', null),
  };
}

export function draftOf({ name, description, location, system, rounds, roundTimes, terms, options }: Tournament): Draft {
  const { handicapRule: rule, schedule, roundInterval, startWindow, remindBefore } = terms;
  const ticked = Object.entries({ ...terms, ...options }).flatMap(([box, value]) => (value === true ? [[box, 'on']] : []));
  const times = [...roundTimes, ...schedule.slice(roundTimes.length)];
  return {
    ...newDraft(),
    ...Object.fromEntries(ticked),
    ...Object.fromEntries(times.map((time, i) => [`time${i + 1}`, localTime(time)])),
    ...(pairsByScore(system) && { rounds: String(rounds), clubsApartRounds: String(terms.clubsApartRounds) }),
    ...(terms.bar && { bar: terms.bar, floor: terms.floor }),
    ...(rule && { handicaps: rule.byScore ? 'score' : 'rank', correction: String(rule.correction), ceiling: String(rule.ceiling), threshold: rule.threshold }),
    ...(roundInterval && spanDraft('roundInterval', roundInterval)),
    ...(startWindow && { hasWindow: 'on', ...spanDraft('startWindow', startWindow) }),
    ...(remindBefore && spanDraft('remindBefore', remindBefore)),
    ...spanDraft('roundBreak', terms.roundBreak),
    ...spanDraft('noShowAfter', terms.noShowAfter),
    name,
    description,
    location,
    system,
    venue: terms.overTheBoard ? 'board' : 'online',
    pace: roundInterval ? 'interval' : schedule.length > 0 ? 'schedule' : terms.manualRounds ? 'director' : 'next',
    timeCount: String(rounds || schedule.length || 3),
    leadingTimes: String(schedule.length || 1),
    minRank: terms.minRank,
    maxRank: terms.maxRank,
    maxPlayers: String(terms.maxPlayers),
    byePoints: String(terms.byePoints),
    absentPoints: String(terms.absentPoints),
  };
}

/** The rounds that the form asks a time for. */
export function timedRounds({ pace, system, rounds, timeCount, leadingTimes }: Draft): number[] {
  const count = pace === 'interval' ? leadingTimes : pace !== 'schedule' ? 0 : pairsByScore(system) ? rounds : timeCount;
  return roundsUpTo(Math.min(mostRounds, Math.floor(Number(count))));
}

/** An answer that the other answers make meaningless is left out. */
export function termsOf(draft: Draft): Terms {
  const { name, description, location, system, pace, handicaps } = draft;
  const [isMcMahon, isByScore, isOnline] = [system === 'SYSTEM_MCMAHON', pairsByScore(system), draft.venue === 'online'];
  const amount = (field: string): number | undefined => (draft[field] ? Number(draft[field]) : undefined);
  const ticked = (box: string, applies = true): boolean => applies && Boolean(draft[box]);
  const schedule = timedRounds(draft).flatMap((round) => draft[`time${round}`] || []).map((time) => new Date(time).toISOString());
  return {
    name,
    description,
    location,
    system: system as System,
    rounds: isByScore ? amount('rounds') : undefined,
    bar: isMcMahon ? draft.bar : undefined,
    floor: isMcMahon ? draft.floor : undefined,
    clubsApartRounds: isByScore ? amount('clubsApartRounds') : undefined,
    doubleRoundRobin: ticked('doubleRoundRobin', system === 'SYSTEM_ROUND_ROBIN'),
    handicapRule: handicaps ? { correction: amount('correction'), ceiling: amount('ceiling'), threshold: draft.threshold, byScore: isMcMahon && handicaps === 'score' } : undefined,
    freeHandicap: ticked('freeHandicap', Boolean(handicaps)),
    overTheBoard: !isOnline,
    manualRounds: pace === 'director',
    roundBreak: pace === 'next' ? spanOf(draft, 'roundBreak') : undefined,
    roundInterval: pace === 'interval' ? spanOf(draft, 'roundInterval') : undefined,
    schedule: schedule.length > 0 ? schedule : undefined,
    remindBefore: pace === 'interval' || pace === 'schedule' ? spanOf(draft, 'remindBefore') : undefined,
    startWindow: ticked('hasWindow', isOnline) ? spanOf(draft, 'startWindow') : undefined,
    minRank: draft.minRank || undefined,
    maxRank: draft.maxRank || undefined,
    maxPlayers: amount('maxPlayers'),
    noShowAfter: isOnline ? spanOf(draft, 'noShowAfter') : undefined,
    byePoints: amount('byePoints'),
    absentPoints: amount('absentPoints'),
    invitationOnly: ticked('invitationOnly'),
    noLateEntry: ticked('noLateEntry', isByScore),
    private: ticked('private', isOnline),
    noPauses: ticked('noPauses', isOnline),
    noVacation: ticked('noVacation', isOnline),
  };
}

/** Only what differs is sent, so a term that the form cannot show stays as it is. */
export function changesOf(before: Terms, after: Terms): Partial<Terms> & { clear: string[] } {
  const changed = Object.entries(after).filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof Terms]));
  return { ...Object.fromEntries(changed), clear: changed.flatMap(([field, value]) => (value === undefined ? field : [])) };
}
