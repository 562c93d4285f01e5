import type { Match, Resumption } from '@tengen/client';
import { html, nothing } from 'lit';
import { other } from '../server/needs.js';
import { button, when } from '../ui/widgets.js';
import { describeLead } from '../words/results.js';
import { colorName, sentences, somePoints } from '../words/words.js';
import type { Goban } from './goban.js';
import { draftControls, plannedLines, startDraft } from './plan.js';
import type { Advice, Table } from './table.js';

/** The controls while the players take turns. */
export function playControls(table: Table, board: Goban): unknown {
  const { match, advice, draft, t } = table;
  const resumption = describeResumption(table);
  return html`${draft ? draftControls(table, draft, () => board.play('pass')) : match.you ? buttons(table, board) : html`<p class="muted">${t('play.watching')}</p>`}
    ${undoPrompt(table)}
    ${plannedLines(table)}
    ${when(advice.text, () => html`<p class="muted" id="advice">${advice.text}</p>`)}
    ${when(resumption, () => html`<p class="prompt" id="resumption">${resumption}</p>`)}
    ${when(match.handicapStonesLeft, () => html`<p class="muted">${t('play.handicapLeft', { count: match.handicapStonesLeft })}</p>`)}`;
}

function buttons(table: Table, board: Goban): unknown {
  const { id, match, actions, pending, opponent, tengen, t } = table;
  const undo = (): Promise<void> => table.act(tengen.requestUndo({ id, moveNumber: actions?.undoMoveNumber ?? 0 }));
  return html`<div class="buttons">
    ${button(t('play.pass'), () => board.play('pass'), { off: !actions?.pass || pending !== null })}
    ${when(!match.rated, () => button(t('play.undo'), undo, { off: !actions?.undo || pending !== null || match.undoRequest !== null }))}
    ${when(opponent?.cpu, () => [
      button(t('play.hint'), () => advise(table, hint), { off: !table.isMyTurn }),
      button(t('play.estimate'), () => advise(table, estimate), { off: !table.isMyTurn }),
    ])}
    ${when(match.speed === 'SPEED_CORRESPONDENCE' && !opponent?.cpu, () => button(t('plan.button'), () => startDraft(table), { off: !actions?.plan }))}
    ${resignButton(table)}
  </div>`;
}

/** Tells of a pass that has not been answered yet. */
export function describePass({ match, actions, t }: Table): string {
  // The passes that led to counting are spent once play resumes.
  if (match.phase !== 'PHASE_PLAYING' || match.lastMove !== 'pass' || match.moveCount === match.resumption?.moveCount) return '';
  const passer = other(match.toMove);
  return sentences(t, passer === match.you?.color ? t('play.youPassed') : t('play.passed', { color: colorName(t, passer) }), actions?.passEndsPlay && t('play.passEnds'));
}

/** The return from counting, until each side has moved since. */
export function recentResumption({ phase, resumption, moveCount }: Match): Resumption | null {
  return phase === 'PHASE_PLAYING' && resumption && moveCount < resumption.moveCount + 2 ? resumption : null;
}

export function describeResumption({ match, t }: Table): string {
  const resumption = recentResumption(match);
  if (!resumption) return '';
  const { color, reason, disputedStones, resumptionsLeft } = resumption;
  const byCpu = disputedStones.length > 0 ? t('resume.cpuDisputes', { points: somePoints(t, disputedStones) }) : t('resume.cpu');
  const byPlayer = color === match.you?.color ? t('resume.you') : t('resume.other', { color: colorName(t, color) });
  return sentences(t, reason === 'RESUMPTION_REASON_CPU_REJECTED_MARKING' ? byCpu : byPlayer, resumptionsLeft > 0 ? t('resume.left', { count: resumptionsLeft }) : t('resume.last'));
}

export function resignButton(table: Table): unknown {
  const { id, tengen, ui, t } = table;
  async function resign(): Promise<void> {
    const stands = (): boolean => table.isIn('PHASE_PLAYING', 'PHASE_SCORING');
    if (await ui.dialogs.confirm(t('resign.question'), { yes: t('resign.yes'), no: t('resign.no'), danger: true, stands })) await table.act(tengen.resign({ id }));
  }
  return button(t('resign.button'), resign, { look: 'danger' });
}

async function hint({ id, tengen, t }: Table): Promise<Advice> {
  const { point } = await tengen.getHint({ id });
  return { hint: point, text: point === 'pass' ? t('advice.pass') : t('advice.point', { point }) };
}

async function estimate({ id, tengen, t }: Table): Promise<Advice> {
  const { blackLead, ownership } = (await tengen.getEstimate({ id })).estimate;
  return { ownership, text: t('advice.estimate', { lead: describeLead(t, blackLead) }) };
}

async function advise(table: Table, ask: (table: Table) => Promise<Advice>): Promise<void> {
  const { board } = table.match;
  const advice = await ask(table);
  if (String(board.rows) !== String(table.match.board.rows)) return;
  table.past = null;
  table.advice = advice;
  table.redraw();
  table.ui.notices.announce(advice.text ?? '');
}

function undoPrompt(table: Table): unknown {
  const { id, match, tengen, t } = table;
  if (!match.undoRequest || !match.you) return nothing;
  const { color, moveNumber } = match.undoRequest;
  if (color === match.you.color) return html`<p class="muted">${t('undo.youAsked', { move: moveNumber })}</p>`;
  const answer = (accept: boolean) => () => table.act(tengen.answerUndo({ id, accept, moveNumber }));
  return html`<div class="prompt">
    <p>${t('undo.asks', { color: colorName(t, color), move: moveNumber })}</p>
    ${button(t('undo.allow'), answer(true), { look: 'primary' })}${button(t('undo.refuse'), answer(false))}
  </div>`;
}
