// What a match's page and a review's own page both show of a review.
/** @import { Mistake } from '@tengen/client' */
import { h } from '../../dom.js';
import { disc } from '../widgets.js';
import { side } from '../words.js';

/** @type {(move: { loss: number, betterPoint: string }) => string} */
export const describeLoss = ({ loss, betterPoint }) => `lost ${loss.toFixed(1)}; ${betterPoint === 'pass' ? 'a pass' : betterPoint} was better`;

/**
 * @param {Mistake[]} mistakes
 * @param {(moveNumber: number) => void} onPick
 */
export function mistakeList(mistakes, onPick) {
  /** @param {Mistake} mistake */
  function row(mistake) {
    const { moveNumber, move } = mistake;
    const text = `${moveNumber}. ${move.point} ${describeLoss(mistake)}`;
    return h('li', {}, h('button', { class: 'quiet', onclick: () => onPick(moveNumber) }, disc(side(move.color)), text));
  }
  return h('ul', { class: 'mistakes', 'aria-label': 'Largest mistakes' }, mistakes.map(row));
}

export function progressBar() {
  const bar = h('progress', { max: 1 });
  const label = h('span', { class: 'muted' });
  /** @param {number} progress */
  function show(progress) {
    bar.value = progress;
    label.textContent = progress ? `Reviewing: ${Math.round(progress * 100)}%` : 'Waiting for the CPU…';
  }
  show(0);
  return { element: h('label', { class: 'field' }, label, bar), show };
}
