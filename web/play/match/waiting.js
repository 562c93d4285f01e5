/** @import { CpuLevel } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { toast } from '../notices.js';
import { go, links, refresh } from '../router.js';
import { tengen } from '../server.js';
import { button, dialog } from '../widgets.js';

/**
 * The controls of an open match.
 * @param {Table} table
 */
export function waitingControls(table) {
  const { id, inviteCode, match } = table;
  if (!match.you) {
    const join = async () => (await logIn()) && tengen.joinMatch({ id, inviteCode }).then(refresh);
    return [h('div', { class: 'buttons' }, button(`Join as ${match.black ? 'White' : 'Black'}`, join, { class: 'primary' }))];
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
  const { game } = await tengen.getGame({ id: 'go' });
  const levels = game.options.find(({ id }) => id === 'cpuLevel')?.values ?? [];
  /** @param {string} level */
  const seat = (level) => table.act(tengen.addCpu({ id: table.id, cpuLevel: /** @type {CpuLevel} */ (level) }));
  await dialog('How strong a CPU?', (done) =>
    h('div', { class: 'buttons' }, levels.map(({ value, name }) => button(name, () => seat(value).finally(done)))),
  );
}
