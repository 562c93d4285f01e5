// Conditional moves: laying a line out on the board, and the list of those that the server holds.
import type { PlannedLine, Position } from '@tengen/client';
import { html } from 'lit';
import { button, when } from '../ui/widgets.js';
import { pointName } from '../words/words.js';
import type { Table } from './table.js';

/** A line that is being laid out. It outlasts a move in the game, or a tap that was meant for it would be played for real. */
export interface Draft {
  /** The number of moves in the game when it was begun. */
  moveCount: number;
  /** Whether the game has moved on since. */
  isStale?: boolean;
  points: string[];
  /** The game's position then, and the one after each point. */
  positions: Position[];
}

/** Puts the draft's next move on the board, if the rules allow it. */
export async function extendDraft(table: Table, point: string): Promise<void> {
  const { draft, match, tengen } = table;
  if (!draft) return;
  const before = draft.positions[draft.points.length];
  const { position } = await tengen.play({ position: before, point, rules: match.rules });
  if (draft.positions.at(-1) !== before) return;
  draft.points.push(point);
  draft.positions.push(position);
  table.redraw();
}

export async function startDraft(table: Table, points: string[] = []): Promise<void> {
  const { moveCount, board, toMove, koPoint } = table.match;
  const draft = { moveCount, points: [], positions: [{ board, toMove, koPoint }] };
  table.stepTo(null, draft);
  for (const point of points) if (table.draft === draft) await extendDraft(table, point);
}

function send(table: Table, lines: PlannedLine[], moveCount: number): Promise<void> {
  return table.act(table.tengen.planMoves({ id: table.id, lines, moveNumber: moveCount + 1 }));
}

/** A new line takes the place of those that it continues, and of those that answer one of its moves differently. */
async function save(table: Table, { points, moveCount }: Draft): Promise<void> {
  const lines = table.match.you?.lines ?? [];
  const partsAt = (line: PlannedLine): number => points.findIndex((point, i) => point !== line.points[i]);
  const others = lines.filter((line) => partsAt(line) % 2 === 0 && partsAt(line) < line.points.length);
  if (lines.every((line) => partsAt(line) >= 0)) await send(table, [...others, { points }], moveCount);
  table.stepTo(null);
}

/** Takes the place of the usual buttons while a line is laid out. */
export function draftControls(table: Table, draft: Draft, pass: () => unknown): unknown {
  const { t } = table;
  const { points, positions } = draft;
  function back(): void {
    points.pop();
    positions.pop();
    table.stepTo(null, draft);
  }
  return html`<div class="buttons">
      ${button(t('play.pass'), pass)}
      ${button(t('plan.back'), back, { off: points.length === 0 })}
      ${button(t('plan.save'), () => save(table, draft), { look: 'primary', off: points.length === 0 || points.length % 2 === 1 || draft.isStale })}
      ${button(t('common.cancel'), () => table.stepTo(null))}
    </div>
    <p class="muted" id="draft" role="status">${points.length > 0 ? spell(table, points) : t('plan.advice')}</p>`;
}

const spell = ({ t }: Table, points: string[]): string => points.map((point, i) => (i === 0 ? '' : i % 2 === 1 ? '→' : t('format.comma')) + pointName(t, point)).join('');

export function plannedLines(table: Table): unknown {
  const { match, t } = table;
  const lines = match.you?.lines ?? [];
  const row = (line: PlannedLine): unknown => html`<li class="prompt">
    <p>${spell(table, line.points)}</p>
    ${button(t('plan.show'), () => startDraft(table, line.points), { look: 'quiet', subject: String(line.points) })}
    ${button(t('options.remove'), () => send(table, lines.filter((other) => other !== line), match.moveCount), { look: 'quiet', subject: String(line.points) })}
  </li>`;
  return when(lines.length, () => html`<small>${t('plan.lines')}</small><ul class="stack" id="plan">${lines.map(row)}</ul>`);
}
