// Small things that several of the admin page's sections show.
import type { ManagedAccount } from '@tengen/client';
import { html } from 'lit';
import { isolated, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { ui } from '../ui.js';
import { nameIn, roles } from './words.js';

export const accountLink = (id: string, name: string): unknown => html`<a href=${links.admin('accounts', id)}>${isolated(name)}</a>`;

export const gameButton = (id: string): unknown => html`<a class="button" href=${links.admin('games', id)}>${t('admin.game')}</a>`;

export function accountTags({ account: { role }, suspension, silence }: ManagedAccount): unknown {
  return [
    when(role !== 'ROLE_UNSPECIFIED', () => html`<span class="tag accent">${nameIn(roles, role)}</span>`),
    when(suspension, () => html`<span class="tag warning">${t('admin.suspended')}</span>`),
    when(silence, () => html`<span class="tag warning">${t('admin.silenced')}</span>`),
  ];
}

/** Shows something that cannot be read again. */
export function showSecret(title: string, note: string, secret: string): Promise<boolean> {
  return ui.dialogs.show(title, (done) => html`<p class="muted">${note}</p><code class="secret">${secret}</code><button @click=${done}>${t('admin.done')}</button>`);
}

/** Leads to the board or the set of problems that a report or an act is about, if any. */
export function studyButton({ boardId, problemSetId }: { boardId: string; problemSetId: string }): unknown {
  const address = boardId ? links.study({ boardId }) : problemSetId && links.problems(problemSetId);
  return address && html`<a class="button" href=${address}>${t('common.open')}</a>`;
}
