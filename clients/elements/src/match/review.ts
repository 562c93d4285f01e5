import type { GameReview } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { leadGraph } from '../review/graph.js';
import { mistakeList, progressBar } from '../review/opinion.js';
import { stepper } from '../review/stepper.js';
import { button, when } from '../ui/widgets.js';
import { describeLead } from '../words/results.js';
import { dotted, pointName } from '../words/words.js';
import type { Goban } from './goban.js';
import type { History } from './history.js';
import type { Table } from './table.js';
import { tryMove, variationControls } from './variation.js';

const listedMistakes = 5;

/** Steps through a game's moves. Once it has finished, the CPU can give its opinion of them. */
export class Review {
  readonly #table: Table;
  readonly #board: Goban;
  readonly #history: History;
  #opinion?: GameReview;
  /** The share of the review that is done, while it is being made. */
  #progress: number | null = null;
  /** The move asked for, while the moves are being read. */
  #wanted: number | null = null;

  constructor(table: Table, board: Goban, history: History) {
    this.#table = table;
    this.#board = board;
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
    table.advice = { hint: this.#opinion?.moves[n - 1]?.betterPoint };
    table.redraw();
  }

  /** Plays the CPU's line in place of the move shown, as a variation. */
  async #showLine(): Promise<void> {
    const table = this.#table;
    const n = this.current;
    const line = this.#opinion?.moves[n - 1]?.line ?? [];
    await this.#show(n - 1);
    table.advice = {};
    for (const [played, point] of line.entries()) {
      // The viewer may have stepped elsewhere meanwhile.
      if (this.current === n - 1 && table.variation.length === played) await tryMove(table, point);
    }
  }

  async #analyse(): Promise<void> {
    const { id, inviteCode, signal, tengen, ui } = this.#table;
    const onProgress = (progress: number): void => {
      this.#progress = progress;
      ui.redraw();
    };
    const { review } = await tengen.createMatchReview({ id, inviteCode }, { signal });
    this.#opinion = await tengen.awaitReview({ id: review.id, inviteCode }, { signal, onProgress }).finally(() => (this.#progress = null));
    await this.#show(this.current);
  }

  #caption(): string {
    const { match, past, t } = this.#table;
    const { moveCount: move, lastMove } = past ?? match;
    const lead = this.#opinion?.blackLeads[move];
    return dotted(move === 0 ? t('moves.start') : t('moves.caption', { move, last: match.moveCount, point: pointName(t, lastMove) }), lead !== undefined && describeLead(t, lead));
  }

  render(): unknown {
    const table = this.#table;
    const { match, ui, t } = table;
    if (match.phase === 'PHASE_OPEN' || (match.result && match.moveCount === 0)) return nothing;
    const slide = (n: number): unknown => ui.attempt(() => this.#show(n));
    return html`<div class="card stack review" part="card review" role="group" aria-label=${t('moves.title')}>
      ${match.result && html`<p id="step">${this.#caption()}</p>`}
      ${stepper(t, { shown: this.current, last: match.moveCount, spoken: this.#caption(), slide, step: (by) => this.jump(this.current + by) })}
      ${match.result && [variationControls(table, this.#board), this.#analysis(slide)]}
    </div>`;
  }

  #analysis(slide: (moveNumber: number) => unknown): unknown {
    const { inviteCode, tengen, ui, t } = this.#table;
    const opinion = this.#opinion;
    if (!opinion) {
      return html`${tengen.login ? button(t('review.ask'), () => this.#analyse()) : button(t('review.logIn'), () => ui.logIn())}
        ${when(this.#progress !== null, () => progressBar(t, this.#progress ?? 0))}`;
    }
    const mistakes = opinion.mistakes.slice(0, listedMistakes);
    const whole = ui.links.review?.(opinion.id, inviteCode);
    return html`${leadGraph(t, { blackLeads: opinion.blackLeads, mistakes }, this.current, slide)}
      ${guard([opinion], () => mistakeList(t, mistakes, (n) => this.jump(n)))}
      <div class="buttons">
        ${button(t('review.showLine'), () => this.#showLine(), { off: !opinion.moves[this.current - 1]?.betterPoint })}
        ${whole && html`<a class="button" href=${whole}>${t('review.full')}</a>`}
      </div>`;
  }
}
