/** @import { Account, Report } from '@tengen/client' */
import { h } from '../../dom.js';
import { poll } from '../follow.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { checkbox, pagedList } from '../widgets.js';
import { moment } from '../words.js';
import { act, removeMessage } from './acts.js';

/** @type {import('./page.js').Section} */
export async function queueSection({ signal }) {
  let resolved = false;
  const list = pagedList(async (pageToken) => {
    const { reports, nextPageToken } = await tengen.listReports({ resolved, pageToken }, { signal });
    return { items: reports.map((report) => row(report, () => list.reload())), nextPageToken };
  }, 'No reports.');
  poll(list.refresh, signal);
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    resolved = target.checked;
    list.reload();
  }
  return [h('section', { class: 'card', id: 'reports' }, h('div', { class: 'heading' }, h('h2', {}, 'Reports'), checkbox('Resolved', { name: 'resolved', onchange })), list.element)];
}

/** @param {Account} account */
const named = ({ id, name }) => (name ? h('a', { href: links.admin('accounts', id) }, h('bdi', {}, name)) : 'a deleted account');

/** @type {(report: Report, reload: () => void) => HTMLElement} */
function row({ id, reporter, accused, matchId, message, reason, createTime, resolveTime, resolver, resolution }, reload) {
  const what = message ? 'a message' : matchId ? 'a game' : '';
  return h(
    'li',
    { 'data-id': id },
    h(
      'div',
      { class: 'grow whole' },
      h('p', {}, reporter && named(reporter), ` reported ${what}`, accused && [what && ' of ', named(accused)], reason && [': ', h('bdi', {}, reason)]),
      message && h('blockquote', {}, message.text, message.removed && h('i', {}, message.text ? ' (removed, and kept here until this is resolved)' : 'Message removed')),
      h('small', {}, moment(createTime)),
      resolveTime && h('small', {}, 'Resolved by ', h('bdi', {}, resolver?.name), ` on ${moment(resolveTime)}: `, h('bdi', {}, resolution)),
    ),
    !resolveTime && act('Resolve', { subject: id, note: 'The reporter is told that it was dealt with, and no more.' }, (values) => tengen.resolveReport({ id, reason: values.reason }), reload),
    message?.id && !message.removed && removeMessage(matchId, message.id, reload),
    matchId && h('a', { class: 'button', href: links.admin('games', matchId) }, 'Game'),
  );
}
