import type { ListTournamentsRequest, Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { poll } from '#elements/server/follow.js';
import { PagedList } from '#elements/ui/paged.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { player, tengen, ui } from '../ui.js';
import { describeState, describeTournament } from './words.js';

interface Filter {
  /** What the address calls it. */
  id: string;
  name: string;
  request: ListTournamentsRequest;
}

export async function listPage({ query, signal, show }: Visit): Promise<void> {
  const filters: Filter[] = [
    { id: 'All', name: t('tournament.showAll'), request: {} },
    { id: 'Open', name: t('tournament.showOpen'), request: { state: 'STATE_OPEN' } },
    { id: 'Running', name: t('tournament.showRunning'), request: { state: 'STATE_RUNNING' } },
    { id: 'Finished', name: t('tournament.finished'), request: { state: 'STATE_FINISHED' } },
  ];
  if (player.id) filters.push({ id: 'Mine', name: t('tournament.showMine'), request: { accountId: player.id } });
  const shown = filters.find(({ id }) => id === query.get('show')) ?? filters[0];
  const list = new PagedList(ui, async (pageToken) => {
    const { tournaments, nextPageToken } = await tengen.listTournaments({ ...shown.request, pageToken }, { signal });
    return { items: tournaments, nextPageToken };
  });
  const tab = ({ id, name }: Filter): unknown => html`<a class="button quiet" href="${links.tournament()}?show=${id}" aria-current=${id === shown.id ? 'page' : nothing}>${name}</a>`;
  poll(list.refresh, signal);
  setTitle(t('header.tournaments'));
  show(
    () => html`<div class="narrow stack tournaments">
      <div class="heading"><h1>${t('header.tournaments')}</h1><a class="button primary" href=${links.tournament('new')}>${t('tournament.new')}</a></div>
      <nav class="sections" aria-label=${t('tournament.which')}>${filters.map(tab)}</nav>
      <section class="card">${list.render(row, t('tournament.none'), ({ id }) => id)}</section>
    </div>`,
  );
}

function row(tournament: Tournament): unknown {
  const { id, name, state, finished, nextRoundTime } = tournament;
  const start = state === 'STATE_OPEN' && nextRoundTime && t('tournament.starts', { time: moment(t, nextRoundTime) });
  return html`<li data-id=${id}>
    <div class="grow">
      <a class="new" href=${links.tournament(id)}>${isolated(name)}</a>
      <small>${describeTournament(tournament)}</small>
      ${when(start, () => html`<small>${start}</small>`)}
    </div>
    <span class=${finished ? 'tag' : 'tag accent'}>${describeState(tournament)}</span>
  </li>`;
}
