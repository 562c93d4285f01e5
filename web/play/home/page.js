/** @import { Game } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { tengen } from '../server.js';
import { word } from '../words.js';
import { gamesInProgress, openMatches, ownMatches } from './lists.js';
import { newGame } from './new-game.js';

/** @type {import('../router.js').Page} */
export async function homePage({ root, signal }) {
  const { game } = await tengen.getGame({ id: 'go' }, { signal });
  const rules = game.rules.split(/\n\s*\n/).map((paragraph) => h('p', {}, paragraph));
  fill(
    root,
    h(
      'div',
      { class: 'home' },
      introduction(game),
      newGame(game),
      h('div', { class: 'stack' }, ownMatches(signal), openMatches(signal), gamesInProgress(signal)),
      h('section', { class: 'rules' }, h('h2', {}, 'How to play'), h('div', {}, rules)),
    ),
  );
}

/** @param {Game} game */
function introduction(game) {
  const facts = {
    Players: [...new Set([game.minPlayers, game.maxPlayers])].join('–'),
    Difficulty: word(game.difficulty),
    Duration: `${game.minMinutes}–${game.maxMinutes} min`,
  };
  const ornament = createBoard(9);
  ornament.draw({
    rows: ['.........', '...OX....', '..O.OX.X.', '...OX....', '..OOX.X..', '.OXXOX...', '.OX.OOX..', '..X..OX..', '.........'],
  });
  return h(
    'section',
    { class: 'introduction' },
    h(
      'div',
      { class: 'stack' },
      h('h1', {}, game.name),
      h('p', { class: 'lead' }, game.description),
      h('dl', { class: 'facts' }, Object.entries(facts).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value)))),
      h('ul', { class: 'tags', 'aria-label': 'Tags' }, game.tags.map((tag) => h('li', { class: 'tag' }, tag))),
    ),
    ornament.element,
  );
}
