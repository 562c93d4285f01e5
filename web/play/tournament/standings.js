/** @import { Pairing, Standing } from '@tengen/client' */
/** @import { Part, Scene } from './page.js' */
import { fill, h } from '../../dom.js';
import { button } from '../widgets.js';
import { managePlayer } from './director.js';
import { points, withdrawals } from './words.js';

const shortList = 100;

/** @type {(scene: Scene) => Part} The wall list. Before the first round it is the list of entries. */
export function standingsCard(scene) {
  const title = h('h2', { id: 'standings-title' });
  const table = h('table', { class: 'wall' });
  const empty = h('p', { class: 'muted' }, 'No one has entered yet.');
  const more = button('Show everyone', () => {
    isWhole = true;
    draw();
  });
  const scroller = h('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-labelledby': title.id }, table);
  const element = h('section', { id: 'standings', class: 'card' }, title, empty, scroller, more);
  let isWhole = false;

  function draw() {
    const { tournament, entries, me, nameOf } = scene.view;
    const { standings, round, system, mayDirect, finished } = tournament;
    const rounds = Array.from({ length: round }, (_, i) => i + 1);
    const cell = roundCells(scene);
    /** @type {[string, (standing: Standing) => number][]} */
    const figures = [];
    const isScored = round > 0 && system !== 'SYSTEM_KNOCKOUT';
    if (isScored || system === 'SYSTEM_MCMAHON') figures.push(['Score', (s) => s.score]);
    if (isScored) figures.push(['SOS', (s) => s.sos], ['SOSOS', (s) => s.sosos]);
    if (standings.some((s) => s.direct)) figures.push(['Direct', (s) => s.direct]);
    const mayManage = mayDirect && !finished;

    /** @type {(standing: Standing, index: number) => HTMLElement | false} */
    function row(standing, index) {
      const { accountId } = standing;
      const out = withdrawals[entries.get(accountId)?.withdrawal ?? ''];
      const isShared = round > 0 && standings[index - 1]?.place === standing.place;
      return (
        (isWhole || index < shortList || accountId === me) &&
        h(
          'tr',
          { 'data-id': accountId, class: accountId === me ? 'own' : null },
          h('td', { title: isShared ? `Shares place ${standing.place}` : null }, isShared ? `(${index + 1})` : index + 1),
          h('th', { scope: 'row' }, nameOf(accountId), out && h('small', {}, out)),
          figures.map(([, of], i) => h('td', { class: i === 0 ? 'wall-score' : null }, points(of(standing)))),
          rounds.map((n) => cell(accountId, n)),
          mayManage && h('td', {}, button('Manage', () => managePlayer(scene, accountId), { class: 'quiet' })),
        )
      );
    }
    const headings = ['#', 'Player', ...figures.map(([name]) => name), ...rounds.map((n) => `R${n}`)].map((name) => h('th', { scope: 'col' }, name));
    title.textContent = round ? 'Standings' : 'Players';
    scroller.hidden = standings.length === 0;
    empty.hidden = !scroller.hidden;
    more.hidden = isWhole || standings.length <= shortList;
    fill(table, h('thead', {}, h('tr', {}, headings, mayManage && h('td'))), h('tbody', {}, standings.map(row)));
  }
  return { element, draw };
}

/**
 * A round's cell is the opponent's line and the result, as in `4+`, and leads to the game.
 * @param {Scene} scene
 */
function roundCells({ view: { tournament, linkTo, entries } }) {
  const lines = new Map(tournament.standings.map(({ accountId }, index) => [accountId, index + 1]));
  const byes = new Set(tournament.byes.map(({ accountId, round }) => `${round} ${accountId}`));
  /** @type {Map<string, Pairing>} */
  const games = new Map();
  for (const game of tournament.pairings) for (const id of [game.blackId, game.whiteId]) games.set(`${game.round} ${id}`, game);

  return (/** @type {string} */ accountId, /** @type {number} */ round) => {
    const game = games.get(`${round} ${accountId}`);
    if (!game) return h('td', { class: 'muted' }, byes.has(`${round} ${accountId}`) ? 'bye' : '·');
    const [opponent, win] = game.blackId === accountId ? [game.whiteId, 'OUTCOME_BLACK_WINS'] : [game.blackId, 'OUTCOME_WHITE_WINS'];
    const [sign, words] = { [win]: ['+', 'Beat'], OUTCOME_UNSPECIFIED: ['?', 'Playing'], OUTCOME_DRAW: ['=', 'Drew with'], OUTCOME_NO_RESULT: ['×', 'No result with'] }[game.outcome] ?? ['−', 'Lost to'];
    const text = `${lines.get(opponent)}${sign}`;
    return h('td', { class: sign === '+' ? 'won' : null, title: `${words} ${entries.get(opponent)?.name}` }, linkTo(game) ? h('a', { href: linkTo(game) }, text) : text);
  };
}
