// What a match's screen and a review's own page both show of a review.
import type { Mistake } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import { side } from '../server/needs.js';
import { disc } from '../ui/widgets.js';
import { pointName, type Words } from '../words/words.js';

export function describeLoss(t: Words, point: string, { loss, betterPoint }: { loss: number; betterPoint: string }): string {
  return t('review.loss', { point: pointName(t, point), loss: loss.toFixed(1), better: pointName(t, betterPoint) });
}

export function mistakeList(t: Words, mistakes: Mistake[], onPick: (moveNumber: number) => void): TemplateResult {
  function row(mistake: Mistake): unknown {
    const { moveNumber, move } = mistake;
    return html`<li><button class="quiet" @click=${() => onPick(moveNumber)}>${disc(t, side(move.color))}${moveNumber}. ${describeLoss(t, move.point, mistake)}</button></li>`;
  }
  return html`<ul class="mistakes" aria-label=${t('review.mistakes')}>${mistakes.map(row)}</ul>`;
}

export function progressBar(t: Words, progress: number): TemplateResult {
  const text = progress ? t('review.progress', { percent: Math.round(progress * 100) }) : t('review.queued');
  return html`<label class="field"><span>${text}</span><progress max="1" value=${progress}></progress></label>`;
}
