import { fill, h } from '../../dom.js';
import { go, links, setTitle } from '../router.js';
import { tengen } from '../server.js';
import { form, pagedList, playerName } from '../widgets.js';

/** @type {import('../router.js').Page} */
export async function playersPage({ root, signal }) {
  let place = 0;
  const leaders = pagedList(async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.listLeaderboard({ pageToken }, { signal });
    const items = accounts.map(({ id, name, rating, wins, losses }) =>
      h(
        'li',
        {},
        h('span', { class: 'place' }, ++place),
        h('div', { class: 'grow' }, playerName({ id, name, rank: rating?.rank })),
        h('small', {}, `${wins} won, ${losses} lost`),
        h('b', {}, Math.round(rating?.value ?? 0)),
      ),
    );
    return { items, nextPageToken };
  }, 'Nobody has finished a rated game yet.');
  const search = form(
    async ({ name }) => go(links.player((await tengen.lookUpAccount({ name })).account.id)),
    h('div', { class: 'entry' }, h('input', { name: 'name', required: true, placeholder: 'Find a player by name', 'aria-label': 'Name' }), h('button', {}, 'Find')),
  );
  setTitle('Players');
  fill(root, h('div', { class: 'narrow stack' }, h('h1', {}, 'Players'), search, h('section', { class: 'card' }, h('h2', {}, 'Leaderboard'), leaders)));
}
