// The form for a new game. Its modes, options and defaults all come from the catalogue.
/** @import { CreateMatchRequest, Game, GameMode, GameOption } from '@tengen/client' */
import { h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { noteTicket } from '../inbox.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, field } from '../widgets.js';
import { describeTime } from '../words.js';

// What the player has chosen, by option. It outlives the page, which is drawn again after a login.
/** @type {Record<string, string | undefined>} */
const chosen = {};

/** @param {Game} game */
export function newGame(game) {
  const body = h('div', { class: 'stack' });
  const currentMode = () => game.modes.find(({ mode }) => mode === chosen.mode) ?? game.modes[0];
  const draw = () => body.replaceChildren(...modeForm(game, currentMode()));
  const modes = segments('mode', 'Mode', game.modes.map(({ mode, name }) => ({ value: mode, name: mode === 'MODE_ONLINE' ? `Play ${name}` : name })), currentMode().mode);
  modes.classList.add('modes');
  modes.addEventListener('change', draw);
  const card = h('section', { class: 'card stack new-game' }, h('h2', { class: 'unseen' }, 'New game'), modes, body);
  card.addEventListener('input', ({ target }) => {
    const { name, value, type, checked } = /** @type {HTMLInputElement} */ (target);
    chosen[name] = type === 'checkbox' && !checked ? undefined : value;
  });
  draw();
  return card;
}

/**
 * @param {Game} game
 * @param {GameMode} mode
 */
function modeForm(game, mode) {
  const online = mode.mode === 'MODE_ONLINE';
  const mayRate = online && tengen.login?.account.guest === false;
  // Online, the CPU's level is asked for if the host gives it the seat.
  const options = game.options.filter(({ id }) => !(online && id === 'cpuLevel'));
  /** @param {GameOption} option */
  const valueOf = ({ id, defaultValue }) => chosen[id] ?? mode.defaults[id] ?? defaultValue;
  const clockName = `clock.${mode.mode}`;
  const clocks = [
    { value: '', name: describeTime(mode.timeControl) },
    ...game.timeControls
      .filter(({ timeControl }) => describeTime(timeControl) !== describeTime(mode.timeControl))
      .map(({ id, description }) => ({ value: id, name: description })),
  ];
  const handicaps = Array.from({ length: 10 }, (_, n) => ({ value: String(n), name: ['None', 'No komi'][n] ?? `${n} stones` }));

  /** @returns {CreateMatchRequest} */
  const request = () => ({
    ...Object.fromEntries(options.map((option) => [option.id, valueOf(option)])),
    mode: mode.mode,
    timeControl: game.timeControls.find(({ id }) => id === chosen[clockName])?.timeControl ?? mode.timeControl,
    handicap: Number(chosen.handicap ?? 0),
    rated: mayRate && chosen.rated !== undefined,
  });
  /** @param {CreateMatchRequest} extra */
  async function create(extra) {
    if (await logIn()) go(links.match((await tengen.createMatch({ ...request(), ...extra })).match.id));
  }
  async function search() {
    const { boardSize, rules, timeControl, rated, logLevel } = request();
    if (await logIn()) noteTicket((await tengen.createTicket({ boardSize, rules, timeControl, rated, logLevel })).ticket);
  }

  return [
    h('p', { class: 'muted' }, mode.description),
    h(
      'div',
      { class: 'options' },
      options.map((option) => segments(option.id, option.name, option.values, valueOf(option), option.description)),
      field('Clock', menu(clockName, clocks)),
      field('Handicap', menu('handicap', handicaps)),
      mayRate && h('label', { class: 'check' }, h('input', { type: 'checkbox', name: 'rated', checked: chosen.rated !== undefined }), 'Rated'),
    ),
    h(
      'div',
      { class: 'buttons start' },
      button(online ? 'Open a match' : 'Play the CPU', () => create({}), { class: 'primary' }),
      online && [button('Quick match', search), button('Invite a friend', () => create({ private: true }))],
    ),
  ];
}

/**
 * @param {string} id
 * @param {string} label
 * @param {{ value: string, name: string }[]} values
 * @param {string} selected
 * @param {string} [description]
 */
function segments(id, label, values, selected, description) {
  return h(
    'div',
    { class: 'field', role: 'radiogroup', 'aria-label': label, title: description },
    h('span', {}, label),
    h(
      'div',
      { class: 'segments' },
      values.map(({ value, name }) => h('label', {}, h('input', { type: 'radio', name: id, value, checked: value === selected }), withAside(name))),
    ),
  );
}

/**
 * @param {string} id
 * @param {{ value: string, name: string }[]} values
 */
function menu(id, values) {
  return h('select', { name: id }, values.map(({ value, name }) => h('option', { value, selected: value === chosen[id] }, name)));
}

/**
 * Sets the bracketed end of a name, as in "Chinese (komi 7.5)", in small type.
 * @param {string} name
 */
function withAside(name) {
  const [, main, aside] = /^(.+) \((.+)\)$/.exec(name) ?? [];
  return aside ? [`${main} `, h('small', {}, aside)] : name;
}
