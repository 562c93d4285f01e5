import type { CpuLevel } from '@tengen/client';
import { html } from 'lit';
import { matchAddress } from '../links.js';
import { join } from '../lobby/join.js';
import { field, form, linkToCopy, menu } from '../ui/forms.js';
import { button, when } from '../ui/widgets.js';
import { unusualTerms } from '../words/terms.js';
import { moment } from '../words/words.js';
import type { Table } from './table.js';

/** The controls of an open match. */
export function waitingControls(table: Table): unknown {
  const { id, inviteCode, match, tengen, ui, t } = table;
  if (match.black && match.white) {
    const start = match.arrangement?.startTime;
    return html`<p class="muted">${start ? t('wait.beginsOn', { time: moment(t, start) }) : t('wait.beginsSoon')}</p>`;
  }
  if (!match.you) {
    const sit = (): Promise<void> => join(ui, match, { inviteCode, isOpen: () => table.isIn('PHASE_OPEN') });
    return html`<div class="buttons">${button(t(match.black ? 'joinAs.white' : 'joinAs.black'), sit, { look: 'primary' })}</div>${unusualTerms(ui, match)}`;
  }
  return html`<p class="muted">${t(match.private ? 'wait.private' : 'wait.listed')}</p>
    ${linkToCopy(ui, matchAddress(ui.links, id, match.you.inviteCode))}
    <div class="buttons">
      ${when(!match.rated, () => button(t('wait.addCpu'), () => addCpu(table)))}
      ${button(t('wait.cancel'), () => tengen.cancelMatch({ id }).then(() => ui.leave()))}
    </div>`;
}

function addCpu(table: Table): Promise<boolean> {
  const { id, tengen, ui, t } = table;
  const levels = ui.catalogue.option('cpuLevel')?.values ?? [];
  const ranks = ui.catalogue.option('cpuRank')?.values.filter(({ value }) => value) ?? [];
  const seat = (strength: { cpuLevel?: CpuLevel; cpuRank?: string }): Promise<void> => table.act(tengen.addCpu({ id, ...strength }));
  const content = (done: () => void): unknown => html`
    <div class="buttons">${levels.map(({ value, name }) => button(name, () => seat({ cpuLevel: value as CpuLevel }).finally(done)))}</div>
    ${form(({ cpuRank }) => seat({ cpuRank }), [field(t('wait.cpuRank'), menu('cpuRank', ranks, table.match.cpuRank)), html`<button>${t('wait.playRank')}</button>`])}`;
  return ui.dialogs.show(t('wait.howStrong'), content, () => table.isIn('PHASE_OPEN'));
}
