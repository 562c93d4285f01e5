import type { AuditEntry } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { PagedList } from '#elements/ui/paged.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { tengen, ui } from '../ui.js';
import { describeAction, describeDetails } from './audit-words.js';
import type { View } from './page.js';
import { gameButton, studyButton } from './widgets.js';

/** @param subjectId An account or a match, or empty for every act. */
export function auditLog(subjectId: string, signal: AbortSignal): { view: View; reload: () => Promise<void> } {
  const list = new PagedList(ui, async (pageToken) => {
    const { entries, nextPageToken } = await tengen.listAuditLog({ subjectId, pageToken }, { signal });
    return { items: entries, nextPageToken };
  });
  const view = (): unknown => html`<section class="card" id="audit">
    <h2>${t('admin.auditLog')}</h2>
    ${list.render((entry) => guard([entry], () => row(entry)), t('admin.noActs'), ({ id }) => id)}
  </section>`;
  return { view, reload: list.reload };
}

function row(entry: AuditEntry): unknown {
  const { action, actor, time, reason, details, accountId, matchId, tournamentId } = entry;
  const name = isolated(actor.name);
  return html`<li>
    <div class="grow">
      <p><b>${describeAction(action)}</b></p>
      ${when(details, () => html`<p>${describeDetails(details)}</p>`)}
      ${when(reason, () => html`<blockquote>${reason}</blockquote>`)}
      <small>${actor.keyId ? t.rich('admin.byKey', { name }) : name} · ${moment(t, time)}</small>
    </div>
    ${when(accountId, () => html`<a class="button" href=${links.admin('accounts', accountId)}>${t('admin.account')}</a>`)}
    ${when(matchId, () => gameButton(matchId))}
    ${studyButton(entry)}
    ${when(tournamentId, () => html`<a class="button" href=${links.tournament(tournamentId)}>${t('match.tournament')}</a>`)}
  </li>`;
}
