/** @import { LogEntry } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { isUnreachable } from '../errors.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { entry, setting } from '../widgets.js';
import { feed } from './tabs.js';

const pause = 400;

/**
 * The match's log, in the server's words.
 * @param {Table} table
 * @returns {import('./tabs.js').Panel}
 */
export function log(table) {
  const { id, inviteCode, signal } = table;
  const { list, element } = feed('Log');
  // Only the last page can grow, so reading starts there.
  let lastPage = { token: '', start: 0 };
  let level = table.match.you?.logLevel;
  let shown = false;
  let stale = true;
  let erased = false;
  let reading = false;

  async function read() {
    if (erased || level !== table.match.you?.logLevel) {
      erased = false;
      level = table.match.you?.logLevel;
      lastPage = { token: '', start: 0 };
      list.replaceChildren();
    }
    for (;;) {
      const { entries, nextPageToken } = await tengen.listLog({ id, inviteCode, pageSize: 100, pageToken: lastPage.token }, { signal });
      while (list.children.length > lastPage.start) list.lastElementChild?.remove();
      list.append(...entries.map(line));
      if (!nextPageToken) return;
      lastPage = { token: nextPageToken, start: list.children.length };
    }
  }

  async function catchUp() {
    if (reading) return;
    reading = true;
    while (stale && shown && !signal.aborted) {
      stale = false;
      // The page already says when the server is out of reach, and the next event brings another try.
      await attempt(() => read().catch((error) => isUnreachable(error) || Promise.reject(error)));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    reading = false;
  }

  const detailed = setting('Detailed log', 'detailed', (on) =>
    table.act(tengen.updateSeat({ id, logLevel: on ? 'LOG_LEVEL_DETAILED' : 'LOG_LEVEL_BASIC' })),
  );
  const note = entry({ id: 'note', label: 'Private note', placeholder: 'A note for yourself', action: 'Add' }, (text) => table.act(tengen.addNote({ id, text })));
  table.watch((event) => {
    const now = table.match.you?.logLevel;
    note.hidden = now !== 'LOG_LEVEL_DETAILED';
    detailed.show(now === 'LOG_LEVEL_DETAILED');
    erased ||= Boolean(event?.messageRemoved);
    stale ||= event !== undefined || now !== level;
    catchUp();
  });
  return {
    element: h('div', { class: 'panel' }, element, note, table.match.you && detailed.element),
    show(now) {
      shown = now;
      catchUp();
    },
  };
}

/** @param {LogEntry} item */
function line(item) {
  return h('li', { class: item.private ? 'private' : null }, item.private && [h('span', { class: 'tag' }, 'Private'), ' '], item.text);
}
