/** @import { AuditEntry } from '@tengen/client' */
import { h } from '../../dom.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { pagedList } from '../widgets.js';
import { moment } from '../words.js';

/**
 * @param {string} subjectId An account or a match, or empty for every act.
 * @param {AbortSignal} signal
 */
export function auditLog(subjectId, signal) {
  const list = pagedList(async (pageToken) => {
    const { entries, nextPageToken } = await tengen.listAuditLog({ subjectId, pageToken }, { signal });
    return { items: entries.map(row), nextPageToken };
  }, 'No moderator has acted yet.');
  return { element: h('section', { class: 'card', id: 'audit' }, h('h2', {}, 'Audit log'), list.element), reload: list.reload };
}

/** @param {AuditEntry} entry */
function row({ action, actor, time, reason, details, accountId, matchId, tournamentId }) {
  const what = action.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return h(
    'li',
    {},
    h(
      'div',
      { class: 'grow' },
      h('p', {}, h('b', {}, what), details && [': ', h('bdi', {}, details)]),
      reason && h('blockquote', {}, reason),
      h('small', {}, h('bdi', {}, actor.name), actor.keyId && ' (a key)', ` · ${moment(time)}`),
    ),
    accountId && h('a', { class: 'button', href: links.admin('accounts', accountId) }, 'Account'),
    matchId && h('a', { class: 'button', href: links.admin('games', matchId) }, 'Game'),
    tournamentId && h('a', { class: 'button', href: links.tournament(tournamentId) }, 'Tournament'),
  );
}
