/** @import { LobbyEvent, Match } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { follow, poll } from '../follow.js';
import { byUrgency } from '../games.js';
import { join } from '../join.js';
import { matchRow } from '../match-row.js';
import { attempt } from '../notices.js';
import { need, onPlayerChange } from '../player.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, pagedList } from '../widgets.js';

const mostOwnShown = 4;
const mostShown = 30;

/** @type {(match: Match, label: string) => HTMLElement} */
const enter = (match, label) => h('a', { class: 'button', href: links.match(match.id) }, label);

/** @param {AbortSignal} signal */
export function ownMatches(signal) {
  const list = h('ul', { class: 'rows' });
  const card = h('section', { class: 'card', id: 'own-matches' }, h('div', { class: 'heading' }, h('h2', {}, 'Your games'), h('a', { href: links.games }, 'See all')), list);
  onPlayerChange(() => {
    const matches = byUrgency().slice(0, mostOwnShown);
    card.hidden = matches.length === 0;
    fill(list, matches.map((match) => matchRow(match, need(match) && h('span', { class: 'tag accent' }, need(match)), enter(match, 'Open'))));
  }, signal);
  return card;
}

/** @param {AbortSignal} signal */
export function openMatches(signal) {
  const list = h('ul', { class: 'rows' });
  /** @type {Match[]} */
  let matches = [];
  /** @param {Match} match */
  function row(match) {
    return matchRow(match, match.hostId === tengen.login?.account.id ? enter(match, 'Open') : button('Join', () => join(match), { class: 'primary' }));
  }
  /** @param {LobbyEvent} event */
  function receive({ snapshot, opened, closed }) {
    matches = snapshot?.matches ?? matches.filter(({ id }) => id !== (opened ?? closed)?.id);
    if (opened) matches.unshift(opened);
    fill(
      list,
      matches.slice(0, mostShown).map(row),
      matches.length > mostShown && h('li', { class: 'empty' }, `And ${matches.length - mostShown} older ones.`),
      matches.length === 0 && h('li', { class: 'empty' }, 'Nobody is waiting. Open a match, and it appears here for everyone.'),
    );
  }
  attempt(() => follow((options) => tengen.watchLobby({}, options), receive, signal));
  return h('section', { class: 'card', id: 'open-matches' }, h('h2', {}, 'Open matches', h('span', { class: 'tag live' }, 'Live')), list);
}

/** @param {AbortSignal} signal */
export function gamesInProgress(signal) {
  const list = pagedList(async (pageToken) => {
    const { matches, nextPageToken } = await tengen.listMatches({ inProgress: true, pageSize: 6, pageToken }, { signal });
    return { items: matches.map((match) => matchRow(match, enter(match, 'Watch'))), nextPageToken };
  }, 'No public game is being played.');
  poll(list.refresh, signal);
  return h('section', { class: 'card', id: 'in-progress' }, h('h2', {}, 'Being played'), list.element);
}
