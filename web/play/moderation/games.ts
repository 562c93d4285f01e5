import type { Color, Match, MatchResponse } from '@tengen/client';
import { html } from 'lit';
import { field, form, menu } from '#elements/ui/forms.js';
import { matchRow, preview } from '#elements/ui/match-row.js';
import { act } from '#elements/ui/reports.js';
import { when } from '#elements/ui/widgets.js';
import { describeResult } from '#elements/words/results.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { tengen, ui } from '../ui.js';
import { auditLog } from './audit.js';
import { chatOf } from './chat.js';
import type { SectionVisit, View } from './page.js';
import { winners } from './words.js';

export async function gamesSection({ subject: id, signal }: SectionVisit): Promise<View> {
  if (!id) return finder;
  let { match } = await tengen.inspectMatch({ id }, { signal });
  const audit = auditLog(id, signal);
  const lists = [chatOf(id, 'CHANNEL_PLAYERS', signal, audit.reload), chatOf(id, 'CHANNEL_SPECTATORS', signal, audit.reload), audit.view];
  function changed(answer: MatchResponse): void {
    ({ match } = answer);
    audit.reload();
  }
  return () => [finder(), card(match, changed), lists.map((view) => view())];
}

function finder(): unknown {
  const label = t('admin.gameLink');
  return form(
    async ({ game }) => go(links.admin('games', /match\/([^?/]+)/.exec(game)?.[1] ?? game.trim())),
    html`<div class="entry"><input name="game" required placeholder=${label} aria-label=${label}><button>${t('admin.find')}</button></div>`,
  );
}

function card(match: Match, then: (answer: MatchResponse) => void): unknown {
  const { id, result, annulled, moveCount: count } = match;
  const end = (): unknown =>
    act(ui, t('admin.endGame'), {
      subject: id,
      danger: true,
      fields: () => field(t('admin.result'), menu('winner', winners)),
      call: ({ winner, reason }) => tengen.endMatch({ id, winner: winner as Color, reason }),
      then,
    });
  const annul = (): unknown => act(ui, t('admin.annul'), { subject: id, danger: true, note: t('admin.annulNote'), call: ({ reason }) => tengen.annulMatch({ id, reason }), then });
  const outcome = result ? t('admin.resultAfter', { result: describeResult(t, result), count }) : t('admin.unfinishedAfter', { count });
  return html`<section class="card stack" id="managed" aria-label=${t('admin.game')}>
    <ul class="rows">${matchRow(ui, match, html`<a class="button" href=${links.match(id)}>${t('lobby.watch')}</a>`)}</ul>
    ${preview(t, match)}
    <p>${outcome} ${when(annulled, () => html`<span class="tag warning">${t('outcome.annulled')}</span>`)}</p>
    ${when(!annulled, () => html`<div class="buttons loose">${result ? annul() : end()}</div>`)}
  </section>`;
}
