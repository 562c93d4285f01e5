/** @import { Event } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { follow } from '../follow.js';
import { warnOfLowTime } from '../low-time.js';
import { gameActions } from '../moderation/reports.js';
import { isLive, noteMatch } from '../player.js';
import { refresh } from '../router.js';
import { tengen } from '../server.js';
import { soundSettings } from '../sound-settings.js';
import { describeFullTerms } from '../terms.js';
import { followNames } from './catch-up.js';
import { chat } from './chat.js';
import { controls } from './controls.js';
import { goban } from './goban.js';
import { log } from './log.js';
import { narrate } from './narrator.js';
import { pauseButton } from './pause.js';
import { review } from './review.js';
import { seats } from './seats.js';
import { Table } from './table.js';
import { tabs } from './tabs.js';

/** @type {import('../router.js').Page} */
export async function matchPage({ root, id, query, signal }) {
  const inviteCode = query.get('invite') ?? '';
  /** @type {Table | undefined} */
  let table;
  /** @param {boolean} connected */
  function onConnection(connected) {
    // If this fails, the last measurement stands.
    if (connected) tengen.syncClock().catch(() => {});
  }

  /** @param {Event} event */
  function receive(event) {
    if (table) table.receive(event);
    else if (event.snapshot) fill(root, layOut((table = new Table(event.snapshot, inviteCode, signal))));
    // The stream shows what its viewer could see when it opened, so a new seat needs a new one.
    if (event.joined && event.joined.player.id === tengen.login?.account.id) refresh();
  }

  // A player who holds no stream counts as gone, and can lose a quick game for it.
  const isNeeded = () => Boolean(table?.match.you && isLive(table.match) && !table.opponent?.cpu);
  await follow((options) => tengen.watchMatch({ id, inviteCode, includePrivate: true, keepOpen: true }, { ...options, onConnection }), receive, signal, isNeeded);
}

/** @param {Table} table */
function layOut(table) {
  const board = goban(table);
  const talk = tabs(table, { Log: log(table), Chat: chat(table) });
  const element = h(
    'div',
    { class: 'match' },
    seats(table),
    board.element,
    h('div', { class: 'side' }, controls(table, board, talk.unread), review(table, board), talk.element),
    h('div', { class: 'about' }, h('h1', { class: 'terms' }, describeFullTerms(table.match)), pauseButton(table), soundSettings(), gameActions(table)),
  );
  narrate(table);
  followNames(table);
  table.tick(() => warnOfLowTime(table.match));
  table.watch(() => {
    element.classList.toggle('finished', table.match.result !== null);
    if (table.match.you) noteMatch(table.match);
  });
  return element;
}
