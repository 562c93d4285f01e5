// One account, with its games and what has been done to it.
import type { ManagedAccount, ManagedAccountResponse, Sanction } from '@tengen/client';
import { html } from 'lit';
import { matchRow } from '#elements/ui/match-row.js';
import { PagedList } from '#elements/ui/paged.js';
import { facts, isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { record } from '../account/profile.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { player, tengen, ui } from '../ui.js';
import { accountActs } from './account-acts.js';
import { auditLog } from './audit.js';
import type { SectionVisit, View } from './page.js';
import { accountTags, gameButton } from './widgets.js';

type MessageId = Parameters<typeof t>[0];

export async function accountSection(visit: SectionVisit): Promise<View> {
  const { subject: id, isAdmin, signal } = visit;
  let managed = (await tengen.inspectAccount({ id }, { signal })).account;
  const audit = auditLog(id, signal);
  const lists = [gamesOf(id, true, signal), gamesOf(id, false, signal), audit.view];
  function changed(answer?: ManagedAccountResponse): void {
    managed = answer?.account ?? managed;
    audit.reload();
  }
  function acts(): unknown {
    if (id === player.id || (!isAdmin && managed.account.role !== 'ROLE_UNSPECIFIED')) return html`<p class="muted">${t('admin.onlyAnotherAdmin')}</p>`;
    return html`<div class="buttons loose">${accountActs(visit, managed, changed)}</div>`;
  }
  return () => html`<section class="card stack" id="managed">${describe(managed)}${acts()}</section>${lists.map((view) => view())}`;
}

function describe(managed: ManagedAccount): unknown {
  const { account, suspension, silence, games, logins, apiTokens, lastLoginTime, externalId } = managed;
  return html`<div class="heading"><h2><a href=${links.player(account.id)}>${isolated(account.name)}</a></h2><p class="tags">${accountTags(managed)}</p></div>
    ${suspension && sanction(suspension, 'admin.suspendedUntil', 'admin.suspendedForGood')}
    ${silence && sanction(silence, 'admin.silencedUntil', 'admin.silencedForGood')}
    ${facts([
      [t('admin.finishedGames'), games],
      [t('admin.logins'), logins],
      [t('admin.apiTokens'), apiTokens],
      [t('admin.lastSeen'), lastLoginTime ? moment(t, lastLoginTime) : t('admin.neverSeen')],
    ])}
    ${when(externalId, () => html`<p>${t.rich('admin.externalId', { id: html`<code>${externalId}</code>` })}</p>`)}
    ${record(account)}`;
}

function sanction({ endTime, reason }: Sanction, timed: MessageId, lasting: MessageId): unknown {
  return html`<p class="prompt warning">${endTime ? t(timed, { until: moment(t, endTime) }) : t(lasting)} ${isolated(reason)}</p>`;
}

function gamesOf(id: string, unfinished: boolean, signal: AbortSignal): View {
  const list = new PagedList(ui, async (pageToken) => {
    const { matches, nextPageToken } = await tengen.listAccountMatches({ id, unfinished, pageSize: 10, pageToken }, { signal });
    return { items: matches, nextPageToken };
  });
  return () => html`<section class="card" id=${unfinished ? 'unfinished' : 'finished'}>
    <h2>${t(unfinished ? 'admin.unfinishedGames' : 'admin.finishedGames')}</h2>
    ${list.render((match) => matchRow(ui, match, gameButton(match.id)), t('admin.noGames'))}
  </section>`;
}
