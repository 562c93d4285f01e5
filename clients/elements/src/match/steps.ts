import { html, nothing } from 'lit';
import { stepper } from '../ui/stepper.js';
import { pointName } from '../words/words.js';
import type { History } from './history.js';
import type { Table } from './table.js';

/** Steps back through a game's moves. */
export class Steps {
  readonly #table: Table;
  readonly #history: History;
  /** The move asked for, while the moves are being read. */
  #wanted: number | null = null;

  constructor(table: Table, history: History) {
    this.#table = table;
    this.#history = history;
  }

  /** The number of the move that is shown. */
  get current(): number {
    return this.#wanted ?? (this.#table.past ?? this.#table.match).moveCount;
  }

  /** Shows a move, and tells a screen reader of it. */
  jump(moveNumber: number): void {
    const { ui } = this.#table;
    ui.attempt(() => this.#show(moveNumber).then(() => ui.notices.announce(this.#caption())));
  }

  async #show(moveNumber: number): Promise<void> {
    const table = this.#table;
    const n = (this.#wanted = Math.max(0, Math.min(table.match.moveCount, moveNumber)));
    if (n < table.match.moveCount) await this.#history.catchUp();
    if (this.#wanted !== n) return;
    this.#wanted = null;
    table.stepTo(n < table.match.moveCount ? this.#history.positions[n] : null);
  }

  #caption(): string {
    const { match, past, t } = this.#table;
    const { moveCount: move, lastMove } = past ?? match;
    return move === 0 ? t('moves.start') : t('moves.caption', { move, last: match.moveCount, point: pointName(t, lastMove) });
  }

  render(): unknown {
    const { match, ui, t } = this.#table;
    if (match.phase === 'PHASE_OPEN' || (match.result && match.moveCount === 0)) return nothing;
    const slide = (n: number): unknown => ui.attempt(() => this.#show(n));
    return html`<div class="card steps" part="card steps" role="group" aria-label=${t('moves.title')}>
      ${stepper(t, { shown: this.current, last: match.moveCount, spoken: this.#caption(), slide, step: (by) => this.jump(this.current + by) })}
    </div>`;
  }
}
