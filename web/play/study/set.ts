import type { ProblemProgress, ProblemSet } from '@tengen/client';
import { html } from 'lit';
import { poll } from '#elements/server/follow.js';
import { linkToCopy } from '#elements/ui/forms.js';
import { PagedList } from '#elements/ui/paged.js';
import { act, report } from '#elements/ui/reports.js';
import { button, download, playerName, when } from '#elements/ui/widgets.js';
import { commas } from '#elements/words/words.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { player, tengen, ui } from '../ui.js';

/** What stands beside a teacher's set: for its owner the link and who has solved what, and for others whose it is. */
export function aboutSet(set: ProblemSet, signal: AbortSignal): () => unknown {
  const { id, ownerId, ownerName, problemCount } = set;
  const leave = (): void => go(links.problems());
  if (!ownerId) return () => null;
  if (ownerId !== player.id) {
    return () => html`<div class="buttons loose">
      <small>${t.rich('problems.by', { name: playerName(ui, { id: ownerId, name: ownerName }) })}</small>
      ${button(t('report.button'), () => report(ui, t('problems.report'), { problemSetId: id }), { look: 'quiet' })}
      ${when(player.isStaff, () => act(ui, t('problems.delete'), { subject: id, danger: true, call: ({ reason }) => tengen.removeProblemSet({ id, reason }), then: leave }))}
    </div>`;
  }

  const solvers = new PagedList(ui, (pageToken) => tengen.listSolvers({ id, pageToken }, { signal }).then((page) => ({ items: page.solvers, nextPageToken: page.nextPageToken })));
  const numbers = (list: number[]): string => commas(t, list.map(String));
  const row = ({ accountId, accountName, solved, missed }: ProblemProgress): unknown => html`<li>
    <div class="grow">
      ${playerName(ui, { id: accountId, name: accountName })}
      ${when(solved.length, () => html`<small>${t('problems.solvedList', { numbers: numbers(solved) })}</small>`)}
      ${when(missed.length, () => html`<small>${t('problems.missedList', { numbers: numbers(missed) })}</small>`)}
    </div>
    <b>${solved.length} / ${problemCount}</b>
  </li>`;
  async function remove(): Promise<void> {
    if (await ui.dialogs.confirm(t('problems.deleteQuestion'), { yes: t('problems.delete'), danger: true })) await tengen.deleteProblemSet({ id }).then(leave);
  }
  poll(solvers.refresh, signal);
  return () => html`<section class="card stack" id="solvers">
    <h2>${t('problems.solvers')}</h2>
    ${linkToCopy(ui, new URL(links.problems(id), location.href).href)}
    ${solvers.render(row, t('problems.noSolvers'), ({ accountId }) => accountId)}
    <div class="buttons">
      ${button(t('common.downloadSgf'), async () => download(await tengen.exportProblemSetSgf({ id }), 'tengen-problems.sgf'))}
      ${button(t('problems.delete'), remove, { look: 'danger' })}
    </div>
  </section>`;
}
