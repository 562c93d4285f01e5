/** @import { Account } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { poll } from '../follow.js';
import { tengen } from '../server.js';
import { pagedList, playerName, searchBox } from '../widgets.js';

/** @type {import('../router.js').Page} */
export async function playersPage({ root, signal }) {
  let place = 0;
  const leaders = pagedList(async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.listLeaderboard({ pageToken, excludeProvisional: true }, { signal });
    if (!pageToken) place = 0;
    return { items: accounts.map((account) => row(account, ++place)), nextPageToken };
  }, 'Nobody has a settled rating yet. It takes a handful of rated games.');
  poll(leaders.refresh, signal);
  const found = h('section', { class: 'card', id: 'found', 'aria-label': 'Players found', 'aria-live': 'polite', hidden: true });
  const search = searchBox('Find a player by name', (prefix) => {
    found.hidden = !prefix;
    if (!prefix) return;
    const list = pagedList(async (pageToken) => {
      const { accounts, nextPageToken } = await tengen.searchAccounts({ prefix, pageToken }, { signal });
      return { items: accounts.map((account) => row(account)), nextPageToken };
    }, 'No name begins like that.');
    found.replaceChildren(list.element);
  });
  setTitle('Players');
  fill(root, h('div', { class: 'narrow stack' }, h('h1', {}, 'Players'), search, found, h('section', { class: 'card', id: 'leaders' }, h('h2', {}, 'Leaderboard'), leaders.element)));
}

/**
 * @param {Account} account
 * @param {number} [place]
 */
function row({ id, name, rating, wins, losses }, place) {
  return h(
    'li',
    {},
    place && h('span', { class: 'place' }, place),
    h('div', { class: 'grow name-only' }, playerName({ id, name, rank: rating ? rating.rank + (rating.provisional ? '?' : '') : '' }), h('small', {}, `${wins} won, ${losses} lost`)),
    rating && h('b', {}, Math.round(rating.value)),
  );
}
