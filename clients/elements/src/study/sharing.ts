// Who has a board, and what they may do on it.
import type { BoardEditors, BoardMember, SharedBoard, UpdateBoardRequest } from '@tengen/client';
import { html } from 'lit';
import { studyAddress } from '../links.js';
import { select, toggle } from '../lobby/controls.js';
import { field, form, linkToCopy } from '../ui/forms.js';
import { act } from '../ui/reports.js';
import { button, playerName, when } from '../ui/widgets.js';
import { saveAsBoard } from './save.js';
import type { Study } from './study.js';

export function sharing(study: Study): unknown {
  const { board, tengen, ui, t } = study;
  if (!board) return html`<p class="muted">${t('share.why')}</p>${button(t('share.save'), () => saveAsBoard(study), { look: 'primary' })}`;
  const { id, you } = board;
  async function remove(): Promise<void> {
    if (await ui.dialogs.confirm(t('share.deleteQuestion'), { yes: t('share.delete'), danger: true })) await tengen.deleteBoard({ id }).then(() => ui.leave());
  }
  return html`${when(you.owner, () => settings(study, board))}
    <ul class="rows" id="members">${board.members.map((member) => memberRow(study, board, member))}</ul>
    <div class="buttons">
      ${you.owner ? button(t('share.delete'), remove, { look: 'danger' }) : when(you.member, () => button(t('share.leave'), () => tengen.leaveBoard({ id })))}
      ${when(ui.player.isStaff && !you.owner, () => act(ui, t('share.delete'), { subject: id, danger: true, call: ({ reason }) => tengen.removeBoard({ id, reason }) }))}
    </div>`;
}

function settings(study: Study, board: SharedBoard): unknown {
  const { tengen, ui, t } = study;
  const { id, title, shared, inviteCode, editors, leaderId, members } = board;
  const update = (change: Omit<UpdateBoardRequest, 'id'>): Promise<void> => tengen.updateBoard({ id, ...change }).then(({ version }) => study.reaches(version));
  const menu = (name: string, label: string, values: { value: string; name: string }[], chosen: string, choose: (value: string) => Promise<void>): unknown =>
    field(label, select({ id: name, label, values, chosen, choose: (value) => ui.attempt(() => choose(value)) }));
  const policies = (['OWNER', 'CHOSEN', 'MEMBERS'] as const).map((who) => ({ value: `BOARD_EDITORS_${who}`, name: t(`editors.${who}`) }));
  const leaders = [{ value: '', name: t('share.nobody') }, ...members.map(({ accountId, name }) => ({ value: accountId, name }))];
  return html`${form(
      (values) => update({ title: values.title }),
      html`<div class="entry"><input name="title" value=${title} aria-label=${t('share.title')} placeholder=${t('share.title')}><button>${t('share.rename')}</button></div>`,
    )}
    ${toggle('shared', t('share.byLink'), shared, (on) => ui.attempt(() => update({ shared: on })))}
    ${when(shared, () => [linkToCopy(ui, studyAddress(ui.links, { boardId: id, inviteCode })), button(t('share.newLink'), () => update({ newLink: true }), { look: 'quiet' })])}
    ${menu('editors', t('share.editors'), policies, editors, (value) => update({ editors: value as BoardEditors }))}
    ${menu('leader', t('share.leader'), leaders, leaderId, (value) => update({ leaderId: value }))}`;
}

function memberRow({ tengen, ui, t }: Study, { id, ownerId, editors, you }: SharedBoard, { accountId, name, editor }: BoardMember): unknown {
  const controls = (): unknown => [
    when(editors === 'BOARD_EDITORS_CHOSEN', () => toggle('editor', t('share.mayEdit'), editor, (on) => ui.attempt(() => tengen.setBoardEditor({ id, accountId, editor: on })))),
    button(t('options.remove'), () => tengen.removeBoardMember({ id, accountId }), { look: 'quiet', subject: accountId }),
  ];
  return html`<li><div class="grow">${playerName(ui, { id: accountId, name })}</div>${accountId === ownerId ? html`<span class="tag">${t('share.owner')}</span>` : when(you.owner, controls)}</li>`;
}
