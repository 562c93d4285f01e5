import type { Account } from '@tengen/client';
import { html } from 'lit';
import { poll } from '#elements/server/follow.js';
import { PagedList } from '#elements/ui/paged.js';
import { playerName, when } from '#elements/ui/widgets.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import type { Visit } from '../router.js';
import { searchBox } from '../search-box.js';
import { tengen, ui } from '../ui.js';
import { hasNumber, rankOf } from './rank.js';

const asPage = ({ accounts, nextPageToken }: { accounts: Account[]; nextPageToken: string }): { items: Account[]; nextPageToken: string } => ({ items: accounts, nextPageToken });

export async function playersPage({ signal, show }: Visit): Promise<void> {
  const leaders = new PagedList(ui, (pageToken) => tengen.listLeaderboard({ pageToken, excludeProvisional: true }, { signal }).then(asPage));
  let found: PagedList<Account> | null = null;
  function search(prefix: string): void {
    found = prefix ? new PagedList(ui, (pageToken) => tengen.searchAccounts({ prefix, pageToken }, { signal }).then(asPage)) : null;
    ui.redraw();
  }
  poll(leaders.refresh, signal);
  setTitle(t('players.title'));
  show(
    () => html`<div class="narrow stack">
      <h1>${t('players.title')}</h1>
      ${searchBox(t('players.find'), search)}
      <section class="card" id="found" aria-label=${t('players.found')} aria-live="polite" ?hidden=${!found}>${found?.render((account) => row(account), t('players.noneFound'))}</section>
      <section class="card" id="leaders"><h2>${t('players.leaderboard')}</h2>${leaders.render((account, i) => row(account, i + 1), t('players.noLeaders'))}</section>
    </div>`,
  );
}

function row({ id, name, rating, wins, losses }: Account, place?: number): unknown {
  return html`<li>
    ${when(place, () => html`<span class="place">${place}</span>`)}
    <div class="grow name-only">${playerName(ui, { id, name, rank: rating ? rankOf(rating) : '' })}<small>${t('players.record', { wins, losses })}</small></div>
    ${rating && when(hasNumber(rating), () => html`<b>${Math.round(rating.value)}</b>`)}
  </li>`;
}
