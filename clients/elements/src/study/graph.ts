import type { Review } from '@tengen/client';
import { html, svg, type TemplateResult } from 'lit';
import { sentences, type Words } from '../words/words.js';

const width = 320;
const height = 84;

/** Black's lead over the game. The dark area grows as Black gains. */
export function leadGraph(t: Words, { blackLeads, mistakes }: Pick<Review, 'blackLeads' | 'mistakes'>, shown: number, onPick: (moveNumber: number) => unknown): TemplateResult {
  const last = Math.max(1, blackLeads.length - 1);
  const range = Math.ceil(Math.max(10, ...blackLeads.map(Math.abs)) / 5) * 5;
  const x = (n: number): number => (n / last) * width;
  const y = (n: number): number => (height / 2) * (1 - (0.9 * (blackLeads[n] ?? 0)) / range);
  function pick(event: PointerEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons) onPick(Math.round(((event.clientX - box.left) / box.width) * last));
  }
  return html`<figure class="graph">
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${t('graph.label')} @pointerdown=${pick} @pointermove=${pick}>
      <path class="lead" d="M0 ${height}${blackLeads.map((_, n) => `L${x(n)} ${y(n)}`).join('')}V${height}Z" />
      <path class="even" d="M0 ${height / 2}H${width}" />
      <path class="cursor" d="M${x(shown)} 0V${height}" />
      ${mistakes.map(({ moveNumber }) => svg`<circle class="mistake" cx=${x(moveNumber)} cy=${y(moveNumber)} r="3" />`)}
    </svg>
    <figcaption><small>${describeLeads(t, blackLeads)}</small></figcaption>
  </figure>`;
}

function describeLeads(t: Words, blackLeads: number[]): string {
  const largest = (color: string, lead: number): string => (lead >= 0.05 ? t('graph.led', { color, points: lead.toFixed(1) }) : t('graph.neverLed', { color }));
  return sentences(t, largest(t('color.black'), Math.max(...blackLeads)), largest(t('color.white'), -Math.min(...blackLeads)), t('graph.key'));
}
