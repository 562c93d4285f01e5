import { h } from '../../dom.js';

/**
 * A slider over a game's moves, between buttons that step through them.
 * @param {(moveNumber: number) => void} onSlide
 * @param {(by: number) => void} onStep
 */
export function stepper(onSlide, onStep) {
  const slider = h('input', { type: 'range', min: 0, 'aria-label': 'Move' });
  slider.addEventListener('input', () => onSlide(slider.valueAsNumber));
  /** @type {(label: string, sign: string, by: number) => HTMLElement} */
  const step = (label, sign, by) => h('button', { 'aria-label': label, onclick: () => onStep(by) }, sign);
  return {
    element: h('div', { class: 'stepper' }, step('First move', '«', -Infinity), step('Previous move', '‹', -1), slider, step('Next move', '›', 1), step('Last move', '»', Infinity)),
    /** @type {(moveNumber: number, last: number, spoken: string) => void} */
    show(moveNumber, last, spoken) {
      slider.max = String(last);
      slider.valueAsNumber = moveNumber;
      slider.ariaValueText = spoken;
    },
  };
}
