// Finding an account.
import type { ManagedAccount } from '@tengen/client';
import { html, nothing } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { select } from '#elements/lobby/controls.js';
import { PagedList } from '#elements/ui/paged.js';
import { day } from '#elements/words/words.js';
import { t } from '../language.js';
import { searchBox } from '../search-box.js';
import { tengen, ui } from '../ui.js';
import type { SectionVisit, View } from './page.js';
import { accountLink, accountTags } from './widgets.js';

/** Each value is a field of the request. */
const filters = [
  { value: 'prefix', name: t('admin.byName') },
  { value: 'externalId', name: t('admin.byExternalId') },
  { value: 'suspended', name: t('admin.suspended') },
  { value: 'staff', name: t('admin.staff') },
];

export function finderSection({ signal }: SectionVisit): View {
  let filter = filters[0].value;
  let typed = '';
  const takesText = (): boolean => ['prefix', 'externalId'].includes(filter);
  const list = new PagedList(ui, async (pageToken) => {
    const { accounts, nextPageToken } = await tengen.findAccounts({ [filter]: takesText() ? typed : true, pageToken }, { signal });
    return { items: accounts, nextPageToken };
  });
  function choose(value: string): void {
    filter = value;
    list.reload();
    ui.redraw();
  }
  function search(text: string): void {
    typed = text;
    list.reload();
  }
  return () => html`<div class="entry">
      ${select({ id: 'filter', label: t('admin.whichAccounts'), values: filters, chosen: filter, choose })}
      ${cache(takesText() ? searchBox(t('admin.findAccount'), search) : nothing)}
    </div>
    <section class="card" id="accounts" aria-label=${t('admin.accounts')}>${list.render(row, t('admin.noAccount'), ({ account }) => account.id)}</section>`;
}

function row(managed: ManagedAccount): unknown {
  const { id, name, createTime } = managed.account;
  return html`<li><div class="grow name-only">${accountLink(id, name)}<small>${t('admin.since', { day: day(t, createTime) })}</small></div>${accountTags(managed)}</li>`;
}
