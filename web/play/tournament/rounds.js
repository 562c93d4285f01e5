/** @import { Pairing } from '@tengen/client' */
/** @import { Part, Scene } from './page.js' */
import { fill, h } from '../../dom.js';
import { button, disc } from '../widgets.js';
import { changePairing, correctResult } from './director.js';
import { describeOutcome } from './words.js';

/** @type {(scene: Scene) => Part} The games of one round: the latest, until the viewer picks another. */
export function roundsCard(scene) {
  const picker = h('select', { name: 'round', 'aria-label': 'Round' });
  const list = h('ul', { class: 'rows' });
  const element = h('section', { id: 'pairings', class: 'card' }, h('div', { class: 'heading' }, h('h2', {}, 'Pairings'), picker), list);
  let picked = 0;
  picker.addEventListener('change', () => {
    picked = Number(picker.value);
    draw();
  });

  /** @param {Pairing} game */
  function row(game) {
    const { tournament, nameOf, linkTo } = scene.view;
    const { round, board, handicap, problem } = game;
    const outcome = describeOutcome(game);
    const tool = round > tournament.round ? button('Change', () => changePairing(scene, game)) : button('Correct', () => correctResult(scene, round, board));
    return h(
      'li',
      { 'data-game': `${round}/${board}` },
      h('span', { class: 'place' }, board),
      h(
        'div',
        { class: 'grow' },
        h('div', { class: 'pair' }, h('span', {}, disc('black'), nameOf(game.blackId)), h('span', {}, disc('white'), nameOf(game.whiteId))),
        handicap > 0 && h('small', {}, `Handicap ${handicap}`),
        problem && h('small', { class: 'danger' }, `The game cannot begin yet. ${problem}`),
      ),
      linkTo(game) ? h('a', { href: linkTo(game) }, outcome) : h('span', {}, outcome),
      tournament.mayDirect && tool,
    );
  }

  function draw() {
    const { tournament, nameOf } = scene.view;
    const games = [...tournament.pairings, ...tournament.nextPairings];
    const latest = Math.max(tournament.round, games.at(-1)?.round ?? 0, tournament.byes.at(-1)?.round ?? 0);
    const shown = picked && picked <= latest ? picked : latest;
    element.hidden = latest === 0;
    fill(picker, Array.from({ length: latest }, (_, i) => h('option', { value: i + 1 }, `Round ${i + 1}`, i >= tournament.round && ', not begun')));
    picker.value = String(shown);
    const byes = tournament.byes.filter(({ round }) => round === shown);
    fill(
      list,
      games.filter(({ round }) => round === shown).map(row),
      byes.map(({ accountId }) => h('li', {}, h('span', { class: 'place' }), h('div', { class: 'grow' }, nameOf(accountId), ' has a bye'))),
    );
  }
  return { element, draw };
}
