/** @import { Points, Score } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { tengen } from '../server.js';
import { button, disc } from '../widgets.js';
import { clockFace, side } from '../words.js';
import { resignButton } from './playing.js';

/**
 * The controls while the players agree on the dead stones.
 * @param {Table} table
 */
export function countingControls(table) {
  const body = h('div', { class: 'stack' });
  const deadline = h('small');
  table.watch(() => fill(body, agreement(table)));
  table.tick(() => {
    const time = table.match.phase === 'PHASE_SCORING' && table.match.clock?.deadline;
    fill(deadline, time && `With no agreement, the server decides in ${clockFace(Date.parse(time) - tengen.now())}.`);
  });
  return [body, deadline];
}

/** @param {Table} table */
function agreement(table) {
  const { id, match } = table;
  const { scoring, score, you } = match;
  if (!scoring || !score) return [];
  const confirmed = you !== null && scoring[`${side(you.color)}Confirmed`];
  const confirm = () => table.act(tengen.confirm({ id, markingVersion: table.match.scoring?.markingVersion }));
  const agreed = [scoring.blackConfirmed && 'Black', scoring.whiteConfirmed && 'White'].filter(Boolean);
  return [
    h('p', { class: 'muted' }, you ? 'Select a group to mark it dead or alive.' : 'The players are marking the dead stones.'),
    scoreTable(score),
    scoring.unsealedPoints.length > 0 &&
      h('p', { class: 'prompt' }, `A border is still open at ${scoring.unsealedPoints.join(', ')}. Resume play to close it.`),
    agreed.length > 0 && h('p', { id: 'agreed' }, `${agreed.join(' and ')} confirmed this count.`),
    you &&
      h(
        'div',
        { class: 'buttons' },
        button('Confirm', confirm, { class: 'primary', disabled: confirmed }),
        button(scoring.resumptionsLeft > 0 ? 'Resume play' : 'Let the server decide', () => table.act(tengen.resume({ id }))),
        resignButton(table),
      ),
  ];
}

/**
 * Both scores, with the parts that the rules count.
 * @param {Score} score
 */
export function scoreTable({ black, white }) {
  /** @type {[keyof Points, string][]} */
  const parts = [
    ['territory', 'Territory'], ['stones', 'Stones'], ['prisoners', 'Prisoners'],
    ['komi', 'Komi'], ['compensation', 'Handicap'], ['total', 'Total'],
  ];
  return h(
    'table',
    { class: 'score', 'aria-label': 'Score' },
    h('thead', {}, h('tr', {}, h('td'), h('th', { scope: 'col' }, disc('black')), h('th', { scope: 'col' }, disc('white')))),
    h(
      'tbody',
      {},
      parts
        .filter(([part]) => black[part] || white[part] || part === 'total')
        .map(([part, name]) => h('tr', { class: part }, h('th', { scope: 'row' }, name), h('td', {}, black[part]), h('td', {}, white[part]))),
    ),
  );
}
