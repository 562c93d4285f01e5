// What players, and moderators, can do about abuse where they see it.
/** @import { ChatMessage, CreateReportRequest } from '@tengen/client' */
/** @import { Table } from '../match/table.js' */
import { h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { dialog } from '../dialog.js';
import { toast } from '../notices.js';
import { isStaff, onPlayerChange } from '../player.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, field, form } from '../widgets.js';
import { removeMessage } from './acts.js';

/**
 * @param {string} what
 * @param {Omit<CreateReportRequest, 'reason'>} subject
 */
export async function report(what, subject) {
  if (!(await logIn())) return;
  const sent = await dialog(`Report ${what}`, (done) =>
    form(
      ({ reason }) => tengen.createReport({ ...subject, reason }).then(done),
      field('What is wrong?', h('textarea', { name: 'reason', required: true, rows: 3 })),
      h('button', { class: 'primary' }, 'Send the report'),
    ),
  );
  if (sent) toast('Your report has gone to the moderators.');
}

/** @param {Table} table */
export function gameActions({ id, inviteCode, signal }) {
  const moderate = h('a', { class: 'button quiet', href: links.admin('games', id) }, 'Moderate');
  onPlayerChange(() => (moderate.hidden = !isStaff()), signal);
  return [button('Report', () => report('this game', { matchId: id, inviteCode }), { class: 'quiet', 'aria-label': 'Report this game' }), moderate];
}

/** @type {(table: Table, message: ChatMessage) => HTMLElement | null} */
export function messageActions({ id: matchId, inviteCode }, { id: messageId = '', senderId }) {
  if (senderId === tengen.login?.account.id) return null;
  if (isStaff()) return removeMessage(matchId, messageId, () => {});
  return button('Report', () => report('this message', { matchId, messageId, inviteCode }), { class: 'quiet', 'data-id': messageId });
}
