/** @import { LobbyEvent, Match } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { follow } from '../follow.js';
import { inbox } from '../inbox.js';
import { matchRow } from '../match-row.js';
import { attempt } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, pagedList } from '../widgets.js';

const mostShown = 30;

/** @type {(match: Match, label: string) => HTMLElement} */
const enter = (match, label) => h('a', { class: 'button', href: links.match(match.id) }, label);

/** @param {AbortSignal} signal */
export function ownMatches(signal) {
  const list = h('ul', { class: 'rows' });
  const card = h('section', { class: 'card', id: 'own-matches' }, h('h2', {}, 'Your games'), list);
  /** @param {Match} match */
  function row(match) {
    const waits = match.phase === 'PHASE_SCORING' ? 'Counting' : match.phase === 'PHASE_PLAYING' && match.toMove === match.you?.color && 'Your move';
    return matchRow(match, waits && h('span', { class: 'tag accent' }, waits), enter(match, 'Open'));
  }
  function draw() {
    card.hidden = inbox.matches.size === 0;
    fill(list, [...inbox.matches.values()].reverse().map(row));
  }
  inbox.events.addEventListener('change', draw, { signal });
  draw();
  // The player's stream tells when a turn comes, but not when it has been played.
  attempt(async () => {
    if (!tengen.login) return;
    for (const match of (await tengen.listOwnMatches({ pageSize: 100 }, { signal })).matches) {
      if (match.version > (inbox.matches.get(match.id)?.version ?? Infinity)) inbox.matches.set(match.id, match);
    }
    draw();
  });
  return card;
}

/** @param {AbortSignal} signal */
export function openMatches(signal) {
  const list = h('ul', { class: 'rows' });
  /** @type {Match[]} */
  let matches = [];
  /** @param {Match} match */
  function row(match) {
    async function join() {
      if (await logIn()) go(links.match((await tengen.joinMatch({ id: match.id })).match.id));
    }
    return matchRow(match, match.hostId === tengen.login?.account.id ? enter(match, 'Open') : button('Join', join, { class: 'primary' }));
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
  return h('section', { class: 'card', id: 'in-progress' }, h('h2', {}, 'Being played'), list);
}
