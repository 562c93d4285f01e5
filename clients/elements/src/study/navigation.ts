import { html } from 'lit';
import { startNextGameFrom } from '../lobby/choices.js';
import { side } from '../server/needs.js';
import { act, report } from '../ui/reports.js';
import { stepper } from '../ui/stepper.js';
import { button, disc, isolated, when } from '../ui/widgets.js';
import { dotted, pointName } from '../words/words.js';
import { treeMap } from './map.js';
import type { Study } from './study.js';

/** Where the viewer is, what is written there, and the ways on. */
export function navigation(study: Study, lead: string): unknown {
  const { tree, node, line, variation, ui, t } = study;
  const caption = dotted(study.caption, lead);
  const choices = tree.children(node.id);
  return html`<div class="card stack controls" part="card controls">
    <p id="step">${caption}</p>
    ${stepper(t, { shown: line.indexOf(node), last: line.length - 1, spoken: caption, slide: (i) => study.go(line[i].id), step: (by) => study.step(by) })}
    <p class="problem" role="alert" id="refusal" .textContent=${study.refusal}></p>
    ${comment(study)}
    ${leading(study)}
    ${treeMap(study)}
    <div class="buttons">
      ${when(choices.some((choice) => choice !== tree.next(node)), () =>
        choices.map(({ id, color, point }) => button(point ? [disc(t, side(color)), pointName(t, point)] : t('study.setup'), () => study.jump(id), { subject: id })),
      )}
      ${button(t('play.pass'), () => study.play(['pass']))}
      ${when(variation.length, () => button(t('review.back'), () => study.leaveVariation()))}
      ${when(ui.links.lobby, () => button(t('study.playFromHere'), () => playFromHere(study)))}
    </div>
  </div>`;
}

function playFromHere({ tree, node, game: { rules, komi, handicap }, ui }: Study): void {
  const { prisoners, ...position } = tree.positionAt(node);
  startNextGameFrom({ position, prisoners, rules, komi, handicap });
  ui.leave();
}

/** Whose view everyone follows, and the way to take part. */
function leading(study: Study): unknown {
  const { board, subject, ui, t } = study;
  if (!board) return null;
  const name = isolated(board.members.find(({ accountId }) => accountId === board.leaderId)?.name);
  const join = async (): Promise<unknown> => (await ui.logIn()) && ui.tengen.joinBoard({ id: board.id, inviteCode: subject.inviteCode });
  return [
    when(board.leaderId, () => {
      if (board.leaderId === ui.player.id) return html`<p class="prompt" id="leader">${t('study.leading')}</p>`;
      if (study.isFollowing) return html`<div class="prompt" id="leader"><p>${t.rich('study.following', { name })}</p></div>`;
      return html`<div class="prompt warning" id="leader">
        <p>${t.rich('study.wandering', { name })}</p>${button(t('study.follow'), () => study.jump(study.tree.get(board.viewNodeId)?.id ?? study.tree.root.id))}
      </div>`;
    }),
    when(!board.you.edit, () => html`<div class="prompt" id="rights"><p>${t('study.ownMoves')}</p>${when(!board.you.member && subject.inviteCode, () => button(t('lobby.join'), join, { look: 'primary' }))}</div>`),
  ];
}

function comment({ node, board, subject, tengen, ui, t }: Study): unknown {
  if (node.commentMuted) return html`<p class="muted">${t('study.muted')}</p>`;
  const nodeId = node.id;
  const actions = (id: string): unknown =>
    ui.player.isStaff
      ? act(ui, t('study.removeText'), { subject: nodeId, danger: true, call: ({ reason }) => tengen.removeNodeText({ id, nodeId, reason }) })
      : button(t('report.button'), () => report(ui, t('report.message'), { ...subject, nodeId }), { look: 'quiet' });
  return when(node.comment, () => html`<div id="comment" part="comment" tabindex="0">${board && when(node.commentAuthorId !== ui.player.id, () => actions(board.id))}${isolated(node.comment)}</div>`);
}
