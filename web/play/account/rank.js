import { h } from '../../dom.js';
import { dialog } from '../dialog.js';
import { tengen } from '../server.js';
import { field, form, menu } from '../widgets.js';

const kyu = Array.from({ length: 30 }, (_, i) => `${30 - i}k`);
const dan = Array.from({ length: 7 }, (_, i) => `${i + 1}d`);
const ranks = [...kyu, ...dan].map((rank) => ({ value: rank, name: rank === kyu[0] ? `${rank} (new to Go)` : rank }));

export const rankField = () => field('Your rank, if you know it', menu('startingRank', [{ value: '', name: 'Not sure' }, ...ranks]));

/** @param {string} [present] */
export function chooseStartingRank(present) {
  return dialog('Starting rank', (done) =>
    form(
      ({ rank }) => tengen.setStartingRank({ rank }).then(done),
      h('p', {}, 'Your rating starts from this rank. You can change it until your first rated game.'),
      field('Rank', menu('rank', ranks, present)),
      h('button', { class: 'primary' }, 'Set the rank'),
    ),
  );
}
