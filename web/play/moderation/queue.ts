import type { Account, ChatMessage, Report } from '@tengen/client';
import { html } from 'lit';
import { toggle } from '#elements/lobby/controls.js';
import { poll } from '#elements/server/follow.js';
import { PagedList } from '#elements/ui/paged.js';
import { act, removeMessage } from '#elements/ui/reports.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import type { SectionVisit, View } from './page.js';
import { accountLink, gameButton, studyButton } from './widgets.js';

export function queueSection({ signal }: SectionVisit): View {
  let resolved = false;
  const list = new PagedList(ui, async (pageToken) => {
    const { reports, nextPageToken } = await tengen.listReports({ resolved, pageToken }, { signal });
    return { items: reports, nextPageToken };
  });
  function showResolved(on: boolean): void {
    resolved = on;
    list.reload();
    ui.redraw();
  }
  poll(list.refresh, signal);
  return () => html`<section class="card" id="reports">
    <div class="heading"><h2>${t('admin.reports')}</h2>${toggle('resolved', t('admin.resolved'), resolved, showResolved)}</div>
    ${list.render((report) => row(report, list), t('admin.noReports'), ({ id }) => id)}
  </section>`;
}

function row(report: Report, list: PagedList<Report>): unknown {
  const { id, matchId, message, createTime, resolveTime, resolver, resolution } = report;
  const resolve = (): unknown =>
    act(ui, t('admin.resolve'), {
      subject: id,
      note: t('admin.resolveNote'),
      call: ({ reason }) => tengen.resolveReport({ id, reason }),
      then: list.reload,
      // Another moderator may get there first.
      stands: () => list.items.some((listed) => listed.id === id),
    });
  return html`<li data-id=${id}>
    <div class="grow whole">
      <p>${describe(report)}</p>
      ${message && quote(message)}
      ${when(report.boardText, () => html`<blockquote>${report.boardText}</blockquote>`)}
      <small>${moment(t, createTime)}</small>
      ${resolveTime && html`<small>${t.rich('admin.resolvedBy', { name: isolated(resolver?.name), time: moment(t, resolveTime), resolution: isolated(resolution) })}</small>`}
    </div>
    ${when(!resolveTime, resolve)}
    ${when(message?.id && !message.removed, () => removeMessage(ui, matchId, message?.id ?? '', list.reload))}
    ${when(matchId, () => gameButton(matchId))}
    ${studyButton(report)}
  </li>`;
}

const named = (account: Account | null): unknown => (account?.name ? accountLink(account.id, account.name) : t('block.deleted'));

function describe({ reporter, accused, matchId, boardId, problemSetId, message, reason }: Report): unknown {
  const aboutMessage = accused ? 'admin.reportedMessageOf' : 'admin.reportedMessage';
  const aboutGame = accused ? 'admin.reportedGameOf' : 'admin.reportedGame';
  const aboutOther = boardId ? 'admin.reportedBoard' : problemSetId ? 'admin.reportedProblems' : 'admin.reportedPlayer';
  const report = t.rich(message ? aboutMessage : matchId ? aboutGame : aboutOther, { reporter: named(reporter), accused: named(accused) });
  return reason ? t.rich('admin.reportWithReason', { report, reason: isolated(reason) }) : report;
}

function quote({ text, removed }: ChatMessage): unknown {
  return html`<blockquote>${text} ${when(removed, () => html`<i>${t(text ? 'admin.keptMessage' : 'chat.removed')}</i>`)}</blockquote>`;
}
