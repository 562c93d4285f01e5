import type { CreateTournamentRequest, System } from '@tengen/client';
import { html, nothing } from 'lit';
import { select } from '#elements/lobby/controls.js';
import { GameOptions } from '#elements/lobby/options.js';
import { checkbox, field, form, menu } from '#elements/ui/forms.js';
import { button } from '#elements/ui/widgets.js';
import { submit } from '../account/login.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import type { Visit } from '../router.js';
import { catalogue, tengen, ui } from '../ui.js';
import { pairsByScore, ranks, roundsUpTo, systems } from './words.js';

const mostRounds = 32;

/** The options of a lobby game that a tournament has no use for, or asks for in its own way. */
const notAsked = ['color', 'logLevel', 'handicap', 'freeHandicap', 'autoHandicap', 'noPauses', 'noVacation'];

const paces = [
  { value: 'next', name: t('tournament.paceNext') },
  { value: 'director', name: t('tournament.paceDirector') },
  { value: 'schedule', name: t('tournament.paceSchedule') },
];

const handicapRules = [
  { value: '', name: t('tournament.handicapsNone') },
  { value: 'rank', name: t('tournament.handicapsByRank') },
  { value: 'score', name: t('tournament.handicapsByScore') },
];

const pointChoices = [{ value: '', name: t('tournament.asUsual') }, { value: '0', name: '0' }, { value: '0.5', name: '½' }, { value: '1', name: '1' }];

/** The answers that decide what else is asked. The form keeps the rest. */
type Shape = Record<'system' | 'rounds' | 'pace' | 'handicaps', string>;

export async function createPage({ show }: Visit): Promise<void> {
  setTitle(t('tournament.new'));
  const content = tengen.login?.account.guest === false ? tournamentForm() : askForAccount;
  show(() => html`<div class="narrow stack tournaments"><h1>${t('tournament.new')}</h1><section class="card stack">${content()}</section></div>`);
}

function askForAccount(): unknown {
  const why = t('tournament.directorNeedsAccount');
  return html`<p>${why}</p><div class="buttons loose">${button(t('tournament.logIn'), () => ui.requireAccount(why), { look: 'primary' })}</div>`;
}

function tournamentForm(): () => unknown {
  const { modes } = catalogue.game;
  const options = new GameOptions(ui, { mode: modes.find(({ mode }) => mode === 'MODE_ONLINE') ?? modes[0], chosen: { values: {} }, mayRate: () => true, omitted: notAsked });
  const shape: Shape = { system: systems[0].value, rounds: '3', pace: 'next', handicaps: '' };
  async function create(values: Record<string, string>): Promise<void> {
    const { boardSize, rules, koRule, timeControl, rated, komi, startPosition } = options.request();
    const { tournament } = await tengen.createTournament({ ...requestOf(values), boardSize, rules, koRule, timeControl, rated, komi, startPosition });
    go(links.tournament(tournament?.id));
  }
  return () =>
    form(
      create,
      html`${field(t('tournament.name'), html`<input name="name" required maxlength="80" autocomplete="off">`)}
        ${field(t('tournament.description'), html`<textarea name="description" maxlength="2000" rows="2"></textarea>`)}
        ${pairingFields(shape)}
        <h2>${t('tournament.games')}</h2>
        ${options.render()}
        <h2>${t('tournament.conduct')}</h2>
        ${conductFields(shape)}
        ${submit(t('tournament.create'))}`,
    );
}

function reshape(shape: Shape, name: keyof Shape, value: string): void {
  shape[name] = value;
  if (shape.system !== 'SYSTEM_MCMAHON' && shape.handicaps === 'score') shape.handicaps = 'rank';
  ui.redraw();
}

/** A disabled fieldset is neither checked nor sent, and it keeps what was typed in it. */
const askedIf = (applies: boolean, ...fields: unknown[]): unknown => html`<fieldset ?hidden=${!applies} ?disabled=${!applies}>${fields}</fieldset>`;

/** It must be filled in, unless a placeholder says what leaving it empty means. */
function numberField(label: string, name: string, { min, max, value, placeholder }: { min: number; max: number; value?: number; placeholder?: string }): unknown {
  return field(label, html`<input type="number" name=${name} min=${min} max=${max} value=${value ?? nothing} placeholder=${placeholder ?? nothing} ?required=${!placeholder}>`);
}

function pairingFields(shape: Shape): unknown {
  const isMcMahon = shape.system === 'SYSTEM_MCMAHON';
  const isByScore = pairsByScore(shape.system);
  const choice = (label: string, id: keyof Shape, values: { value: string; name: string }[]): unknown =>
    field(label, select({ id, label, values, chosen: shape[id], choose: (value) => reshape(shape, id, value), isBarred: (value) => value === 'score' && !isMcMahon }));
  const rounds = html`<input type="number" name="rounds" min="1" max=${mostRounds} value="3" required @input=${({ target }: Event) => reshape(shape, 'rounds', (target as HTMLInputElement).value)}>`;
  const scheduled = roundsUpTo(isByScore ? Math.max(1, Math.min(mostRounds, Number(shape.rounds))) : 1);
  const time = (round: number): unknown => field(t('tournament.round', { round }), html`<input type="datetime-local" name="time${round}" required>`);
  return html`<div class="fields">
      ${choice(t('tournament.system'), 'system', systems)}
      ${askedIf(isByScore, field(t('tournament.rounds'), rounds))}
      ${askedIf(isMcMahon, field(t('tournament.bar'), menu('bar', ranks, '9d')), field(t('tournament.floor'), menu('floor', ranks, '30k')))}
    </div>
    <small>${systems.find(({ value }) => value === shape.system)?.hint}</small>
    <div class="fields">
      ${choice(t('tournament.pace'), 'pace', paces)}
      ${askedIf(shape.pace === 'next', numberField(t('tournament.break'), 'break', { min: 0, max: 43_200, value: 1 }))}
      ${choice(t('tournament.handicaps'), 'handicaps', handicapRules)}
      ${askedIf(
        shape.handicaps !== '',
        numberField(t('tournament.correction'), 'correction', { min: 0, max: 9, value: 0 }),
        numberField(t('tournament.ceiling'), 'ceiling', { min: 1, max: 9, value: 9 }),
      )}
    </div>
    ${askedIf(shape.pace === 'schedule', html`<div class="fields times">${scheduled.map(time)}</div>`)}`;
}

function conductFields(shape: Shape): unknown {
  return html`<div class="fields">
      ${numberField(t('tournament.maxPlayers'), 'maxPlayers', { min: 2, max: 1000, placeholder: t('tournament.noLimit') })}
      ${numberField(t('tournament.noShow'), 'noShow', { min: 1, max: 500_000, placeholder: t('tournament.asUsual') })}
      ${field(t('tournament.byePoints'), menu('byePoints', pointChoices))}
      ${field(t('tournament.absentPoints'), menu('absentPoints', pointChoices))}
    </div>
    <div class="fields">
      ${checkbox(t('tournament.invitationOnly'), 'invitationOnly')}
      ${askedIf(pairsByScore(shape.system), checkbox(t('tournament.noLateEntry'), 'noLateEntry'))}
      ${askedIf(shape.handicaps !== '', checkbox(t('tournament.freeHandicap'), 'freeHandicap'))}
      ${checkbox(t('tournament.privateGames'), 'private')}
      ${checkbox(t('terms.noPauses'), 'noPauses')}
      ${checkbox(t('terms.noVacation'), 'noVacation')}
    </div>`;
}

function requestOf(values: Record<string, string>): CreateTournamentRequest {
  const amount = (name: string): number | undefined => (values[name] ? Number(values[name]) : undefined);
  const minutes = (name: string): string | undefined => (values[name] ? `${Number(values[name]) * 60}s` : undefined);
  const ticked = ['invitationOnly', 'noLateEntry', 'freeHandicap', 'private', 'noPauses', 'noVacation'].map((name) => [name, name in values]);
  return {
    ...Object.fromEntries(ticked),
    name: values.name,
    description: values.description,
    system: values.system as System,
    rounds: amount('rounds'),
    bar: values.bar,
    floor: values.floor,
    byePoints: amount('byePoints'),
    absentPoints: amount('absentPoints'),
    maxPlayers: amount('maxPlayers'),
    handicapRule: values.handicaps ? { correction: amount('correction'), ceiling: amount('ceiling'), byScore: values.handicaps === 'score' } : undefined,
    manualRounds: values.pace === 'director',
    roundBreak: minutes('break'),
    noShowAfter: minutes('noShow'),
    schedule: Object.keys(values).filter((name) => /^time\d/.test(name)).map((name) => new Date(values[name]).toISOString()),
  };
}
