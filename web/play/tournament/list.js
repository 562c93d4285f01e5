/** @import { ListTournamentsRequest, Tournament } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { poll } from '../follow.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { pagedList } from '../widgets.js';
import { moment } from '../words.js';
import { describeState, describeTournament } from './words.js';

/** @type {import('../router.js').Page} */
export async function listPage({ root, query, signal }) {
  const accountId = tengen.login?.account.id;
  /** @type {Map<string, ListTournamentsRequest>} */
  const filters = new Map([
    ['All', {}],
    ['Open', { state: 'STATE_OPEN' }],
    ['Running', { state: 'STATE_RUNNING' }],
    ['Finished', { state: 'STATE_FINISHED' }],
  ]);
  if (accountId) filters.set('Mine', { accountId });
  const shown = [...filters.keys()].find((name) => name === query.get('show')) ?? 'All';
  const list = pagedList(async (pageToken) => {
    const { tournaments, nextPageToken } = await tengen.listTournaments({ ...filters.get(shown), pageToken }, { signal });
    return { items: tournaments.map(row), nextPageToken };
  }, 'There are no tournaments here yet.');
  poll(list.refresh, signal);
  setTitle('Tournaments');
  /** @param {string} name */
  const filter = (name) => h('a', { class: 'button quiet', href: `${links.tournament()}?show=${name}`, 'aria-current': name === shown ? 'page' : null }, name);
  fill(
    root,
    h(
      'div',
      { class: 'narrow stack tournaments' },
      h('div', { class: 'heading' }, h('h1', {}, 'Tournaments'), h('a', { class: 'button primary', href: links.tournament('new') }, 'New tournament')),
      h('nav', { class: 'sections', 'aria-label': 'Which tournaments' }, [...filters.keys()].map(filter)),
      h('section', { class: 'card' }, list.element),
    ),
  );
}

/** @param {Tournament} tournament */
function row(tournament) {
  const { id, name, state, finished, nextRoundTime } = tournament;
  return h(
    'li',
    { 'data-id': id },
    h(
      'div',
      { class: 'grow' },
      h('a', { class: 'new', href: links.tournament(id) }, h('bdi', {}, name)),
      h('small', {}, describeTournament(tournament)),
      state === 'STATE_OPEN' && nextRoundTime && h('small', {}, `Starts ${moment(nextRoundTime)}`),
    ),
    h('span', { class: finished ? 'tag' : 'tag accent' }, describeState(tournament)),
  );
}
