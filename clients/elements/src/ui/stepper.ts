import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Words } from '../words/words.js';

interface Steps {
  shown: number;
  last: number;
  /** What a screen reader says of the move that is shown. */
  spoken: string;
  slide: (moveNumber: number) => unknown;
  step: (by: number) => unknown;
}

/** A slider over a game's moves, between buttons that step through them. */
export function stepper(t: Words, { shown, last, spoken, slide, step }: Steps): TemplateResult {
  const arrow = (label: string, sign: string, by: number): unknown => html`<button part="button" aria-label=${label} @click=${() => step(by)}>${sign}</button>`;
  return html`<div class="stepper">
    ${arrow(t('moves.first'), '«', -Infinity)}${arrow(t('moves.previous'), '‹', -1)}
    <input type="range" min="0" max=${last} .value=${live(String(shown))} aria-label=${t('moves.slider')} aria-valuetext=${spoken}
      @input=${(event: Event) => slide((event.target as HTMLInputElement).valueAsNumber)}>
    ${arrow(t('moves.next'), '›', 1)}${arrow(t('moves.last'), '»', Infinity)}
  </div>`;
}
