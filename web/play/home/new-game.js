/** @import { CreateMatchRequest, GameMode, Position } from '@tengen/client' */
import { h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { game, option } from '../catalogue.js';
import { confirm } from '../dialog.js';
import { toast } from '../notices.js';
import { noteTicket } from '../player.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button } from '../widgets.js';
import { gameOptions, segments } from './options.js';

/**
 * It outlives the page, which is drawn again after a login.
 * @type {import('./options.js').Choices}
 */
const chosen = { values: {} };

/**
 * Goes to the lobby, with a position set for the next game.
 * @param {Position} position
 */
export function startFrom({ board, toMove, koPoint }) {
  chosen.position = { board, toMove, koPoint };
  go(links.home);
  toast('Your next game starts from that position.');
}

export function newGame() {
  const { modes } = game();
  const body = h('div', { class: 'stack' });
  const current = () => modes.find(({ mode }) => mode === chosen.values.mode) ?? modes[0];
  const draw = () => body.replaceChildren(...modeForm(current()));
  const picker = segments('mode', 'Mode', modes.map(({ mode, name }) => ({ value: mode, name: mode === 'MODE_ONLINE' ? `Play ${name}` : name, checked: mode === current().mode })));
  picker.classList.add('modes');
  picker.addEventListener('change', ({ target }) => {
    chosen.values.mode = /** @type {HTMLInputElement} */ (target).value;
    draw();
  });
  draw();
  return h('section', { class: 'card stack new-game' }, h('h2', { class: 'unseen' }, 'New game'), picker, body);
}

/** @param {GameMode} mode */
function modeForm(mode) {
  const online = mode.mode === 'MODE_ONLINE';
  const options = gameOptions(mode, chosen, online && tengen.login?.account.guest === false);

  /** @param {CreateMatchRequest} extra */
  async function create(extra) {
    if (options.isAutomatic()) throw new Error('A handicap by rating needs both players to be known. Use Quick match, or challenge a player.');
    if (!(await logIn())) return;
    const { match } = await tengen.createMatch({ ...options.request(), mode: mode.mode, ...extra });
    delete chosen.position;
    // Sent again, the rank would undo the step that this game brings.
    if (match.cpuFollows) delete chosen.values.cpuRank;
    go(links.match(match.id));
  }

  async function search() {
    const dropped = options.beyondQuickMatch();
    const detail = `Quick match sets the colours, the handicap and komi itself, on an empty board. These choices would be left out: ${dropped.join(', ')}.`;
    if (dropped.length > 0 && !(await confirm('Search without them?', { yes: 'Yes, search', detail }))) return;
    const { timeControl, rated, ...rest } = options.request();
    const taken = Object.entries(rest).filter(([id]) => option(id)?.quickMatch);
    if (await logIn()) noteTicket((await tengen.createTicket({ ...Object.fromEntries(taken), timeControl, rated, autoHandicap: options.isAutomatic() })).ticket, true);
  }

  return [
    h('p', { class: 'muted' }, mode.description),
    options.element,
    h(
      'div',
      { class: 'buttons start' },
      button(online ? 'Open a match' : 'Play the CPU', () => create({}), { class: 'primary' }),
      online && [button('Quick match', search), button('Invite a friend', () => create({ private: true }))],
    ),
  ];
}
