// The parts of a tournament's form.
import { html } from 'lit';
import { when } from '#elements/ui/widgets.js';
import { sentences } from '#elements/words/words.js';
import { t } from '../../language.js';
import { pairsByScore, ranks, systems } from '../words.js';
import { mostRounds, timedRounds, type Draft } from './draft.js';
import type { Inputs } from './inputs.js';

const venues = [
  { value: 'online', name: t('tournament.online') },
  { value: 'board', name: t('tournament.overTheBoard') },
];

const paces = [
  { value: 'next', name: t('tournament.paceNext') },
  { value: 'director', name: t('tournament.paceDirector') },
  { value: 'interval', name: t('tournament.paceInterval') },
  { value: 'schedule', name: t('tournament.paceSchedule') },
];

const handicapRules = [
  { value: '', name: t('tournament.handicapsNone') },
  { value: 'rank', name: t('tournament.handicapsByRank') },
  { value: 'score', name: t('tournament.handicapsByScore') },
];

const rankLimits = [{ value: '', name: t('tournament.noLimit') }, ...ranks];

const pointChoices = [{ value: '', name: t('tournament.asUsual') }, { value: '0', name: '0' }, { value: '0.5', name: '½' }, { value: '1', name: '1' }];

export function textFields(inputs: Inputs): unknown {
  return [inputs.line(t('tournament.name'), 'name', true), inputs.paragraph(t('tournament.description'), 'description'), inputs.line(t('tournament.location'), 'location')];
}

export function pairingFields(inputs: Inputs): unknown {
  const { system, handicaps, pace, venue } = inputs.draft;
  const isMcMahon = system === 'SYSTEM_MCMAHON';
  // Each system has its own limit and its own usual points.
  const afterSystem = (): Draft => ({ handicaps: handicaps && 'rank', maxPlayers: '', byePoints: '', absentPoints: '' });
  // In a room, the director checks each round before it is put up.
  const afterVenue = (value: string): Draft => (value === 'board' && pace === 'next' ? { pace: 'director' } : {});
  return html`${inputs.menu(t('tournament.venue'), 'venue', venues, afterVenue)}
    ${when(venue === 'board', () => html`<small>${t('tournament.overTheBoardHint')}</small>`)}
    <div class="fields">
      ${inputs.menu(t('tournament.system'), 'system', systems, afterSystem)}
      ${when(pairsByScore(system), () => inputs.number(t('tournament.rounds'), 'rounds', { min: 1, max: mostRounds }))}
      ${when(isMcMahon, () => [inputs.menu(t('tournament.bar'), 'bar', ranks), inputs.menu(t('tournament.floor'), 'floor', ranks)])}
      ${when(system === 'SYSTEM_ROUND_ROBIN', () => inputs.box(t('tournament.double'), 'doubleRoundRobin'))}
    </div>
    <small>${system === 'SYSTEM_ROUND_ROBIN' && inputs.draft.doubleRoundRobin ? t('tournament.doubleHint') : systems.find(({ value }) => value === system)?.hint}</small>
    <div class="fields">
      ${when(pairsByScore(system), () => inputs.number(t('tournament.clubsApart'), 'clubsApartRounds', { min: 0, max: mostRounds }))}
      ${inputs.menu(t('tournament.handicaps'), 'handicaps', handicapRules.filter(({ value }) => isMcMahon || value !== 'score'))}
      ${when(handicaps, () => [inputs.number(t('tournament.correction'), 'correction', { min: 0, max: 9 }), inputs.number(t('tournament.ceiling'), 'ceiling', { min: 1, max: 9 })])}
    </div>`;
}

/** @param begun How many rounds have begun, or null before the tournament starts. */
export function timeFields(inputs: Inputs, begun: number | null): unknown {
  const { pace, system, venue, hasWindow } = inputs.draft;
  const hasTimes = pace === 'interval' || pace === 'schedule';
  const time = (round: number): unknown => inputs.time(t('tournament.round', { round }), `time${round}`, { isRequired: pace === 'schedule', isPast: round <= (begun ?? 0) });
  return html`<div class="fields spans">
      ${inputs.menu(t('tournament.pace'), 'pace', paces)}
      ${when(pace === 'next', () => inputs.span(t('tournament.break'), 'roundBreak', { min: 0, placeholder: '0' }))}
      ${when(pace === 'interval', () => inputs.span(t('tournament.interval'), 'roundInterval', { min: 1 }))}
      ${when(pace === 'schedule' && !pairsByScore(system) && begun === null, () => inputs.number(t('tournament.rounds'), 'timeCount', { min: 1, max: mostRounds }))}
    </div>
    ${when(hasTimes, () => html`<div class="fields spans">${timedRounds(inputs.draft).map(time)}${inputs.span(t('tournament.reminder'), 'remindBefore', { min: 0 })}</div>`)}
    ${when(hasTimes && begun === null, () => html`<small>${pace === 'interval' ? t('tournament.intervalHint') : sentences(t, t('tournament.scheduleHint'), !pairsByScore(system) && t('tournament.moreRoundsHint'))}</small>`)}
    ${when(venue === 'online', () => inputs.box(t('tournament.hasWindow'), 'hasWindow'))}
    ${when(venue === 'online' && hasWindow, () => html`<div class="fields spans">${inputs.span(t('tournament.window'), 'startWindow', { min: 1 })}</div><small>${t('tournament.windowHint')}</small>`)}`;
}

export function conductFields(inputs: Inputs): unknown {
  const { system, handicaps, venue } = inputs.draft;
  const isOnline = venue === 'online';
  return html`<div class="fields">
      ${inputs.menu(t('field.minRank'), 'minRank', rankLimits)}
      ${inputs.menu(t('field.maxRank'), 'maxRank', rankLimits)}
      ${inputs.menu(t('tournament.byePoints'), 'byePoints', pointChoices)}
      ${inputs.menu(t('tournament.absentPoints'), 'absentPoints', pointChoices)}
    </div>
    <div class="fields spans">
      ${inputs.number(t('tournament.maxPlayers'), 'maxPlayers', { min: 2, max: 1000, placeholder: t('tournament.noLimit') })}
      ${when(isOnline, () => inputs.span(t('tournament.noShow'), 'noShowAfter', { min: 1, placeholder: t('tournament.asUsual') }))}
    </div>
    <div class="fields">
      ${inputs.box(t('tournament.invitationOnly'), 'invitationOnly')}
      ${when(pairsByScore(system), () => inputs.box(t('tournament.noLateEntry'), 'noLateEntry'))}
      ${when(handicaps, () => inputs.box(t('tournament.freeHandicap'), 'freeHandicap'))}
      ${when(isOnline, () => [inputs.box(t('tournament.privateGames'), 'private'), inputs.box(t('terms.noPauses'), 'noPauses'), inputs.box(t('terms.noVacation'), 'noVacation')])}
    </div>`;
}
