import type { Match, Position } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import '../board/element.js';
import { isOnVacation, need, opponentIn, other, ownDeadline } from '../server/needs.js';
import { describeTerms, surprises, unusualTerms } from '../words/terms.js';
import { clockTime, colorName, dotted, type Words } from '../words/words.js';
import type { Ui } from './ui.js';
import { disc, playerName, when } from './widgets.js';

/** A match as one line of a list. */
export function matchRow(ui: Ui, match: Match, trailing: unknown): TemplateResult {
  const seats = (['black', 'white'] as const).map((side) => {
    const player = match[side];
    return player && html`<span>${disc(ui.t, side)}${playerName(ui, player)}</span>`;
  });
  const isOpen = match.phase === 'PHASE_OPEN';
  return html`<li data-id=${match.id} part="row">
    <span class="size" aria-hidden="true">${match.boardSize}</span>
    <div class="grow">
      <div class="pair">${seats}</div>
      <small>${dotted(describeTerms(ui, match), ...(isOpen ? [] : surprises(ui, match)))}</small>
      ${when(isOpen, () => unusualTerms(ui, match))}
    </div>
    ${trailing}
  </li>`;
}

/** How one of the player's own games stands: what it waits for, the time left for that, and unread chat. */
export function standing({ t, tengen, server }: Ui, match: Match): TemplateResult {
  const needed = need(match);
  const deadline = ownDeadline(match);
  const unread = match.you?.unreadChat ?? 0;
  const left = deadline && clockTime(t, deadline - (server.lostTime ?? tengen.now()));
  return html`<p class="tags standing">
    <span class=${needed ? 'tag accent' : 'tag'}>${needed ? t(`need.${needed}`) : describeWait(t, match)}</span>
    ${when(left, () => html`<small class=${match.deadlineNear ? 'danger' : ''}>${t('games.left', { time: left || '' })}</small>`)}
    ${when(unread, () => html`<span class="tag warning">${t('games.unread', { count: unread })}</span>`)}
  </p>`;
}

function describeWait(t: Words, match: Match): string {
  if (isOnVacation(match)) return t('games.ownVacation');
  if (match.pause?.paused) return t('status.paused');
  if (opponentIn(match)?.vacationEndTime) return t('games.theirVacation');
  if (match.you && match.undoRequest && match.undoRequest.color !== other(match.you.color)) return t('games.undoAsked');
  return t(match.pause ? 'games.pauseAsked' : 'games.waiting');
}

/** A position that a game would start from. */
export function preview(t: Words, { board, toMove }: Position): TemplateResult {
  return html`<figure class="preview">
    <tengen-board readonly bare .rows=${board.rows}></tengen-board>
    <figcaption><small>${t('status.toMove', { color: colorName(t, toMove) })}</small></figcaption>
  </figure>`;
}
