// The admin page. It only hides what a role may not do: the server is what refuses.
import { html, nothing } from 'lit';
import { dotted } from '#elements/words/words.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { tengen } from '../ui.js';
import { accountSection } from './account.js';
import { finderSection } from './accounts.js';
import { auditLog } from './audit.js';
import { gamesSection } from './games.js';
import { keysSection } from './keys.js';
import { queueSection } from './queue.js';

export interface SectionVisit {
  /** The id of the account or the match that the address names, if it does. */
  subject: string;
  isAdmin: boolean;
  signal: AbortSignal;
}

/** What draws a section. */
export type View = () => unknown;

interface Section {
  id: string;
  name: string;
  open: (visit: SectionVisit) => View | Promise<View>;
  adminOnly?: boolean;
}

const sections: Section[] = [
  { id: 'reports', name: t('admin.reports'), open: queueSection },
  { id: 'accounts', name: t('admin.accounts'), open: (visit) => (visit.subject ? accountSection(visit) : finderSection(visit)) },
  { id: 'games', name: t('header.games'), open: gamesSection },
  { id: 'audit', name: t('admin.auditLog'), open: ({ signal }) => auditLog('', signal).view },
  { id: 'keys', name: t('admin.keys'), open: keysSection, adminOnly: true },
];

export async function adminPage({ id, query, signal, show }: Visit): Promise<void> {
  const role = tengen.login && (await tengen.getOwnAccount({}, { signal })).account.role;
  const isAdmin = role === 'ROLE_ADMIN';
  if (!isAdmin && role !== 'ROLE_MODERATOR') throw new Error(t('admin.forStaff'));
  const allowed = sections.filter(({ adminOnly }) => isAdmin || !adminOnly);
  const shown = allowed.find((section) => section.id === id) ?? allowed[0];
  const view = await shown.open({ subject: query.get('id') ?? '', isAdmin, signal });
  const tab = (section: Section): unknown => html`<a class="button quiet" href=${links.admin(section.id)} aria-current=${section === shown ? 'page' : nothing}>${section.name}</a>`;
  setTitle(dotted(shown.name, t('header.admin')));
  show(
    () => html`<div class="narrow stack">
      <h1>${t('header.admin')}</h1>
      <nav class="sections" aria-label=${t('header.admin')}>${allowed.map(tab)}</nav>
      ${view()}
    </div>`,
  );
}
