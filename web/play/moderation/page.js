// The admin page. It only hides what a role may not do: the server is what refuses.
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { accountsSection } from './accounts.js';
import { auditLog } from './audit.js';
import { gamesSection } from './games.js';
import { keysSection } from './keys.js';
import { queueSection } from './queue.js';

/** @typedef {(visit: { subject: string, isAdmin: boolean, signal: AbortSignal }) => Promise<import('../../dom.js').Leaf[]>} Section */

/** @type {{ id: string, name: string, draw: Section, adminOnly?: boolean }[]} */
const sections = [
  { id: 'reports', name: 'Reports', draw: queueSection },
  { id: 'accounts', name: 'Accounts', draw: accountsSection },
  { id: 'games', name: 'Games', draw: gamesSection },
  { id: 'audit', name: 'Audit log', draw: async ({ signal }) => [auditLog('', signal).element] },
  { id: 'keys', name: 'Keys', draw: keysSection, adminOnly: true },
];

/** @type {import('../router.js').Page} */
export async function adminPage({ root, id, query, signal }) {
  const role = tengen.login && (await tengen.getOwnAccount({}, { signal })).account.role;
  const isAdmin = role === 'ROLE_ADMIN';
  if (!isAdmin && role !== 'ROLE_MODERATOR') throw new Error('It is for moderators and admins.');
  const allowed = sections.filter(({ adminOnly }) => isAdmin || !adminOnly);
  const shown = allowed.find((section) => section.id === id) ?? allowed[0];
  const content = await shown.draw({ subject: query.get('id') ?? '', isAdmin, signal });
  const tabs = allowed.map((section) => h('a', { class: 'button quiet', href: links.admin(section.id), 'aria-current': section === shown ? 'page' : null }, section.name));
  setTitle(`${shown.name} · Admin`);
  fill(root, h('div', { class: 'narrow stack' }, h('h1', {}, 'Admin'), h('nav', { class: 'sections', 'aria-label': 'Admin' }, tabs), content));
}
