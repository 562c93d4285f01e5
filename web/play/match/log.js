/** @import { LogEntry } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { form } from '../widgets.js';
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
  let reading = false;

  async function read() {
    if (level !== table.match.you?.logLevel) {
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
      await attempt(() => read().catch((error) => error.reason === 'UNAVAILABLE' || Promise.reject(error)));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    reading = false;
  }

  const setLevel = () => table.act(tengen.updateSeat({ id, logLevel: detailed.checked ? 'LOG_LEVEL_DETAILED' : 'LOG_LEVEL_BASIC' }));
  const detailed = h('input', { type: 'checkbox', id: 'detailed' });
  detailed.addEventListener('change', () => attempt(setLevel));
  const note = form(
    ({ text }) => table.act(tengen.addNote({ id, text })),
    h('div', { class: 'entry' }, h('input', { name: 'text', id: 'note', required: true, autocomplete: 'off', placeholder: 'A note for yourself', 'aria-label': 'Private note' }), h('button', {}, 'Add')),
  );
  detailed.checked = level === 'LOG_LEVEL_DETAILED';
  table.watch((event) => {
    const now = table.match.you?.logLevel;
    note.hidden = now !== 'LOG_LEVEL_DETAILED';
    stale ||= event !== undefined || now !== level;
    catchUp();
  });
  return {
    element: h('div', { class: 'panel' }, element, note, table.match.you && h('label', { class: 'check' }, detailed, 'Detailed log')),
    show(now) {
      shown = now;
      catchUp();
    },
  };
}

/** @param {LogEntry} entry */
function line(entry) {
  return h('li', { class: entry.private ? 'private' : null }, entry.private && [h('span', { class: 'tag' }, 'Private'), ' '], entry.text);
}
