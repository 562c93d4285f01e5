/** @import { CreateTournamentRequest, System } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { requireAccount } from '../account/login.js';
import { setTitle } from '../attention.js';
import { game } from '../catalogue.js';
import { gameOptions } from '../home/options.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, checkbox, field, form, menu } from '../widgets.js';
import { pairsByScore, systems } from './words.js';

export const ranks = Array.from({ length: 39 }, (_, i) => (i < 9 ? `${9 - i}d` : `${i - 8}k`)).map((rank) => ({ value: rank, name: rank }));

// The options of a lobby game that a tournament has no use for, or asks for in its own way.
const notAsked = ['color', 'logLevel', 'handicap', 'freeHandicap', 'autoHandicap', 'noPauses', 'noVacation'];

/** @param {string[]} choices Each as `value=name`. */
const named = (...choices) => choices.map((choice) => choice.split('=')).map(([value, name]) => ({ value, name }));

/** @type {(name: string, value: number | null, min: number, max: number, placeholder?: string) => HTMLInputElement} */
const number = (name, value, min, max, placeholder) => h('input', { type: 'number', name, value, min, max, placeholder, required: value !== null });

/** @type {import('../router.js').Page} */
export async function createPage({ root }) {
  setTitle('New tournament');
  const why = 'A tournament’s director needs an account.';
  const content =
    tengen.login?.account.guest === false ? tournamentForm() : [h('p', {}, why), h('div', { class: 'buttons loose' }, button('Log in or sign up', () => requireAccount(why), { class: 'primary' }))];
  fill(root, h('div', { class: 'narrow stack tournaments' }, h('h1', {}, 'New tournament'), h('section', { class: 'card stack' }, content)));
}

function tournamentForm() {
  const { modes } = game();
  const options = gameOptions(modes.find(({ mode }) => mode === 'MODE_ONLINE') ?? modes[0], { values: {} }, true);
  for (const name of notAsked) options.element.querySelector(`[name=${name}]`)?.closest('.field, .check')?.remove();
  const system = menu('system', systems);
  const rounds = number('rounds', 3, 1, 32);
  const pace = menu('pace', named('next=By themselves', 'director=When I say', 'schedule=On a schedule'));
  const handicaps = menu('handicaps', named('=None', 'rank=By rank', 'score=By McMahon score'));
  const hint = h('small');
  const times = h('div', { class: 'fields' });
  const pointMenu = named('=As usual', '0=0', '0.5=½', '1=1');

  /** @type {[HTMLElement, () => boolean][]} */
  const conditional = [];
  /** @type {(applies: () => boolean, ...children: HTMLElement[]) => HTMLElement} A disabled fieldset is neither checked nor sent. */
  function when(applies, ...children) {
    const element = h('fieldset', {}, children);
    conditional.push([element, applies]);
    return element;
  }
  const byScore = () => pairsByScore(system.value);
  const isMcMahon = () => system.value === 'SYSTEM_MCMAHON';

  const element = form(
    async (values) => {
      const { boardSize, rules, koRule, timeControl, rated, komi, startPosition } = options.request();
      const { tournament } = await tengen.createTournament({ ...requestOf(values), boardSize, rules, koRule, timeControl, rated, komi, startPosition });
      go(links.tournament(tournament?.id));
    },
    field('Name', h('input', { name: 'name', required: true, maxlength: 80, autocomplete: 'off' })),
    field('Description', h('textarea', { name: 'description', maxlength: 2000, rows: 2 })),
    h('div', { class: 'fields' }, field('System', system), when(byScore, field('Rounds', rounds)), when(isMcMahon, field('Bar', menu('bar', ranks, '9d')), field('Floor', menu('floor', ranks, '30k')))),
    hint,
    h(
      'div',
      { class: 'fields' },
      field('Rounds begin', pace),
      when(() => pace.value === 'next', field('Break (minutes)', number('break', 1, 0, 43200))),
      field('Handicaps', handicaps),
      when(() => handicaps.value !== '', field('Reduced by', number('correction', 0, 0, 9)), field('At most', number('ceiling', 9, 1, 9))),
    ),
    when(() => pace.value === 'schedule', times),
    h('h2', {}, 'Games'),
    options.element,
    h('h2', {}, 'Entry and conduct'),
    h(
      'div',
      { class: 'fields' },
      field('Most players', number('maxPlayers', null, 2, 1000, 'No limit')),
      field('No-show (minutes)', number('noShow', null, 1, 500_000, 'As usual')),
      field('A bye gives', menu('byePoints', pointMenu)),
      field('An absence gives', menu('absentPoints', pointMenu)),
    ),
    h(
      'div',
      { class: 'fields' },
      checkbox('By invitation only', { name: 'invitationOnly' }),
      when(byScore, checkbox('No late entry', { name: 'noLateEntry' })),
      when(() => handicaps.value !== '', checkbox('Free handicap stones', { name: 'freeHandicap' })),
      checkbox('Private games', { name: 'private' }),
      checkbox('No pauses', { name: 'noPauses' }),
      checkbox('No vacation', { name: 'noVacation' }),
    ),
    h('button', { class: 'primary' }, 'Create the tournament'),
  );

  function draw() {
    hint.textContent = systems.find(({ value }) => value === system.value)?.hint ?? '';
    handicaps.options[2].disabled = !isMcMahon();
    if (!isMcMahon() && handicaps.value === 'score') handicaps.value = 'rank';
    for (const [part, applies] of conditional) {
      part.hidden = !applies();
      part.toggleAttribute('disabled', !applies());
    }
    const wanted = byScore() ? Math.max(1, Math.min(32, Number(rounds.value))) : 1;
    while (times.children.length > wanted) times.lastElementChild?.remove();
    for (let n = times.children.length + 1; n <= wanted; n++) times.append(field(`Round ${n}`, h('input', { type: 'datetime-local', name: `time${n}`, required: true })));
  }
  element.addEventListener('input', draw);
  element.addEventListener('change', draw);
  draw();
  return element;
}

/**
 * @param {Record<string, string>} values
 * @returns {CreateTournamentRequest}
 */
function requestOf(values) {
  /** @param {string} name */
  const amount = (name) => (values[name] ? Number(values[name]) : undefined);
  /** @param {string} name */
  const minutes = (name) => (values[name] ? `${Number(values[name]) * 60}s` : undefined);
  const ticked = ['invitationOnly', 'noLateEntry', 'freeHandicap', 'private', 'noPauses', 'noVacation'].map((name) => [name, name in values]);
  return {
    ...Object.fromEntries(ticked),
    name: values.name,
    description: values.description,
    system: /** @type {System} */ (values.system),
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
