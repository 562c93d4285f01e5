import type { GameReview, PlayerSummary } from '@tengen/client';
import { html } from 'lit';
import { disc } from '../ui/widgets.js';
import type { Words } from '../words/words.js';

/** How each side played. */
export function summary(t: Words, { blackSummary: black, whiteSummary: white }: GameReview): unknown {
  if (!black || !white) return null;
  const row = (label: string, value: (side: PlayerSummary) => unknown): unknown => html`<tr><th scope="row">${label}</th><td>${value(black)}</td><td>${value(white)}</td></tr>`;
  return html`<table class="score" id="summary" aria-label=${t('summary.title')}>
    <thead><tr><td></td><th scope="col">${disc(t, 'black')}</th><th scope="col">${disc(t, 'white')}</th></tr></thead>
    <tbody>
      ${(['game', 'opening', 'middleGame', 'endgame'] as const).map((stage) => row(t(`summary.${stage}`), (side) => (side[stage]?.moves ? side[stage].meanLoss.toFixed(1) : '–')))}
      ${(['bestMoves', 'smallMistakes', 'mediumMistakes', 'largeMistakes'] as const).map((kind) => row(t(`summary.${kind}`), (side) => side[kind]))}
    </tbody>
  </table>`;
}
