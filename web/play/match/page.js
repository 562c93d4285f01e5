/** @import { Event } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { follow } from '../follow.js';
import { refresh } from '../router.js';
import { tengen } from '../server.js';
import { describeTerms } from '../words.js';
import { chat } from './chat.js';
import { controls } from './controls.js';
import { goban } from './goban.js';
import { log } from './log.js';
import { narrate } from './narrator.js';
import { review } from './review.js';
import { seats } from './seats.js';
import { Table } from './table.js';
import { tabs } from './tabs.js';

/** @type {import('../router.js').Page} */
export async function matchPage({ root, id, query, signal }) {
  const inviteCode = query.get('invite') ?? '';
  /** @type {Table | undefined} */
  let table;

  /** @param {Event} event */
  function receive(event) {
    if (table) table.receive(event);
    else if (event.snapshot) fill(root, layOut((table = new Table(event.snapshot, inviteCode, signal))));
    // The stream shows what its viewer could see when it opened, so a new seat needs a new one.
    if (event.joined && event.joined.player.id === tengen.login?.account.id) refresh();
  }

  // A player who holds no stream counts as gone, and can lose a quick game for it.
  function isNeeded() {
    if (!table?.match.you || table.match.result || table.opponent?.cpu) return false;
    return ['SPEED_BLITZ', 'SPEED_LIVE'].includes(table.match.speed);
  }

  await follow(
    (options) =>
      tengen.watchMatch(
        { id, inviteCode, includePrivate: true, keepOpen: true },
        {
          ...options,
          onConnection(connected) {
            options.onConnection?.(connected);
            // If this fails, the last measurement stands.
            if (connected) tengen.syncClock().catch(() => {});
          },
        },
      ),
    receive,
    signal,
    isNeeded,
  );
}

/** @param {Table} table */
function layOut(table) {
  const { match } = table;
  const board = goban(table);
  narrate(table);
  return h(
    'div',
    { class: 'match' },
    h('h1', { class: 'terms' }, `${describeTerms(match)} · Komi ${match.komi}`),
    seats(table),
    board.element,
    h('div', { class: 'side' }, controls(table, board), review(table), tabs(table, { Log: log(table), Chat: chat(table) })),
  );
}
