/** @import { Game } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { game as readGame } from '../catalogue.js';
import { links } from '../router.js';
import { facts } from '../widgets.js';
import { word } from '../words.js';
import { gamesInProgress, openMatches, ownMatches } from './lists.js';
import { newGame } from './new-game.js';

/** @type {import('../router.js').Page} */
export async function homePage({ root, signal }) {
  const game = readGame();
  const rules = game.rules.split(/\n\s*\n/).map((paragraph) => h('p', {}, paragraph));
  fill(
    root,
    h(
      'div',
      { class: 'home' },
      introduction(game),
      newGame(),
      h('div', { class: 'stack' }, ownMatches(signal), openMatches(signal), gamesInProgress(signal)),
      h('section', { class: 'rules' }, h('h2', {}, 'How to play'), h('div', {}, rules)),
      h('footer', {}, h('a', { href: 'docs' }, 'API reference')),
    ),
  );
}

/** @param {Game} game */
function introduction(game) {
  const figures = {
    Players: [...new Set([game.minPlayers, game.maxPlayers])].join('–'),
    Difficulty: word(game.difficulty),
    Duration: `${game.minMinutes}–${game.maxMinutes} min`,
  };
  const ornament = createBoard(9);
  ornament.element.classList.add('bare');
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
      facts(figures),
      h('ul', { class: 'tags', 'aria-label': 'Tags' }, game.tags.map((tag) => h('li', { class: 'tag' }, tag))),
      h('p', {}, 'New to Go? ', h('a', { href: links.lesson }, 'Learn it in five minutes'), '. Or play in a ', h('a', { href: links.tournament() }, 'tournament'), ', or ', h('a', { href: links.review() }, 'review a game'), '.'),
    ),
    ornament.element,
  );
}
