/** @import { CpuLevel } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { option } from '../catalogue.js';
import { dialog } from '../dialog.js';
import { join } from '../join.js';
import { toast } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { unusualTerms } from '../terms.js';
import { button, menu } from '../widgets.js';
import { moment } from '../words.js';

/**
 * The controls of an open match.
 * @param {Table} table
 */
export function waitingControls(table) {
  const { id, inviteCode, match } = table;
  if (match.black && match.white) {
    const start = match.arrangement?.startTime;
    return [h('p', { class: 'muted' }, start ? `Play begins on ${moment(start)}.` : 'Play is about to begin.')];
  }
  if (!match.you) {
    const sit = button(`Join as ${match.black ? 'White' : 'Black'}`, () => join(match, inviteCode), { class: 'primary' });
    return [h('div', { class: 'buttons' }, sit), unusualTerms(match)];
  }
  const address = new URL(links.match(id, match.you.inviteCode), location.href).href;
  const link = h('input', { id: 'invite', readonly: true, value: address, 'aria-label': 'Invite link', onfocus: ({ target }) => target.select() });
  async function copy() {
    link.select();
    // A page served over plain HTTP has no clipboard.
    if (!navigator.clipboard) return toast('Copy the selected link.');
    await navigator.clipboard.writeText(address);
    return toast('The link is copied.');
  }
  return [
    h('p', { class: 'muted' }, match.private ? 'Only someone with this link can join or watch.' : 'Your match is listed in the lobby. You can also send this link.'),
    h('div', { class: 'entry' }, link, button('Copy', copy, { class: 'primary' })),
    h(
      'div',
      { class: 'buttons' },
      !match.rated && button('Add the CPU', () => addCpu(table)),
      button('Cancel match', () => tengen.cancelMatch({ id }).then(() => go(links.home))),
    ),
  ];
}

/** @param {Table} table */
async function addCpu(table) {
  const levels = option('cpuLevel')?.values ?? [];
  const ranks = menu('cpuRank', option('cpuRank')?.values.filter(({ value }) => value) ?? [], table.match.cpuRank);
  ranks.ariaLabel = 'CPU rank';
  /** @param {{ cpuLevel?: CpuLevel, cpuRank?: string }} strength */
  const seat = (strength) => table.act(tengen.addCpu({ id: table.id, ...strength }));
  await dialog('How strong a CPU?', (done) =>
    h(
      'div',
      { class: 'stack' },
      h('div', { class: 'buttons' }, levels.map(({ value, name }) => button(name, () => seat({ cpuLevel: /** @type {CpuLevel} */ (value) }).finally(done)))),
      h('div', { class: 'entry' }, ranks, button('Play this rank', () => seat({ cpuRank: ranks.value }).finally(done))),
    ),
  );
}
