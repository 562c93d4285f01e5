// Moves tried on a finished game. The server plays each one, and keeps none.
import { html } from 'lit';
import { startNextGameFrom } from '../lobby/choices.js';
import { side } from '../server/needs.js';
import { sound } from '../ui/sounds.js';
import { button, when } from '../ui/widgets.js';
import { colorName, sentences } from '../words/words.js';
import type { Goban } from './goban.js';
import type { Table } from './table.js';

/** Plays a stone or a pass on the position shown. */
export async function tryMove(table: Table, point: string): Promise<void> {
  const { shown: from, tengen, signal, t } = table;
  const { board, toMove, koPoint, rules } = from;
  const { position, captured, suicide } = await tengen.play({ position: { board, toMove, koPoint }, point, rules }, { signal });
  if (table.shown !== from) return;
  const taker = side(suicide ? position.toMove : toMove);
  const player = from[taker];
  const prisoners = player && { [taker]: { ...player, captures: player.captures + captured.length } };
  table.variation = [...table.variation, { ...from, ...position, ...prisoners, lastMove: point, scoring: null, score: null }];
  table.advice = {};
  table.redraw();
  sound(point === 'pass' ? 'pass' : 'stone');
  table.ui.notices.announce(sentences(t, t('variation.said'), t(point === 'pass' ? 'say.pass' : 'say.move', { color: colorName(t, toMove), point })));
}

export function variationControls(table: Table, board: Goban): unknown {
  const { variation, shown, ui, t } = table;
  function shorten(length: number): void {
    table.variation = variation.slice(0, length);
    table.redraw();
    if (length === 0) board.focus();
  }
  function playFromHere(): void {
    startNextGameFrom({ board: shown.board, toMove: shown.toMove, koPoint: shown.koPoint });
    ui.leave();
  }
  return html`<p id="variation" class="muted">
      ${variation.length > 0 ? t('variation.length', { count: variation.length, color: colorName(t, shown.toMove) }) : t('variation.invite')}
    </p>
    <div class="buttons">
      ${when(variation.length, () => [
        button(t('variation.takeBack'), () => shorten(variation.length - 1)),
        button(t('play.pass'), () => tryMove(table, 'pass')),
        button(t('review.back'), () => shorten(0)),
      ])}
      ${when(ui.links.lobby, () => button(t('variation.playFromHere'), playFromHere))}
    </div>`;
}
