import { html } from 'lit';
import { studyAddress } from '../links.js';
import { offer } from '../ui/offers.js';
import { button, download, heldAtFirst, linkButton, when } from '../ui/widgets.js';
import { scoreTable } from './counting.js';
import type { Table } from './table.js';

/** The controls of a finished match. */
export function endControls(table: Table): unknown {
  const { id, inviteCode, opponent, tengen, ui, t } = table;
  const { score, result, moveCount, annulled, cpuFollows } = table.match;
  const { lobby } = ui.links;
  const subject = { matchId: id, inviteCode };
  const save = async (): Promise<void> => download(await tengen.exportSgf({ id, inviteCode }), `tengen-${id}.sgf`);
  const offered = [...ui.player.offers.challenges.values()].find(({ rematchOf }) => rematchOf === id);
  return html`${offered && html`<div class="prompt" id="rematch" part="offer" ${heldAtFirst}>${offer(ui, offered)}</div>`}
    <div class="buttons">
      ${when(opponent && !offered, () => button(t('end.rematch'), () => rematch(table), { look: 'primary' }))}
      ${when(moveCount, () => [linkButton(t('tab.review'), studyAddress(ui.links, subject), () => ui.openStudy(subject)), button(t('end.sgf'), save, { spoken: t('common.downloadSgf') })])}
      ${lobby && linkButton(t('end.lobby'), lobby, () => ui.leave())}
    </div>
    ${when(cpuFollows && opponent, () => html`<p class="muted">${t('end.cpuFollows')}</p>`)}
    ${when(annulled, () => html`<p class="prompt warning">${t('end.annulled')}</p>`)}
    ${when(result?.reason === 'RESULT_REASON_ADJUDICATED', () => html`<p class="muted">${t('end.adjudicated')}</p>`)}
    ${score && html`<details><summary>${t('count.table')}</summary>${scoreTable(t, score)}</details>`}`;
}

async function rematch({ id, tengen, ui }: Table): Promise<void> {
  const { challenge, match } = await tengen.rematch({ id });
  if (match) ui.open(match.id);
  else if (challenge) ui.player.offers.noteChallenge(challenge, true);
}
