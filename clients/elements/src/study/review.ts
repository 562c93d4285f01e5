import type { GameReview, ReviewedMove } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import { marked } from '../board/marks.js';
import { segments, toggle } from '../lobby/controls.js';
import { side } from '../server/needs.js';
import { button, disc, isolated, when } from '../ui/widgets.js';
import { withoutApiHint } from '../words/errors.js';
import { describeLead } from '../words/results.js';
import { day, pointName, sentences, type Words } from '../words/words.js';
import type { Overlay } from './goban.js';
import { leadGraph } from './graph.js';
import type { Study } from './study.js';
import { summary } from './summary.js';

/** The CPU's review of a study's game, and which of the tree's nodes its moves are. */
export class Reviewing {
  readonly #study: Study;
  #review?: GameReview;
  /** The share of the work that is done, while it is being made. */
  #progress: number | null = null;
  /** Whose mistakes are listed. Empty for both sides'. */
  #color: string;
  #showsTerritory = false;

  constructor(study: Study, review?: GameReview) {
    const { board, game, tengen, ui } = (this.#study = study);
    this.#color = game.ownColor ?? '';
    if (review) this.#take(review);
    // A board's review may have expired, and its button then makes another.
    else if (board?.reviewId) this.#await(board.reviewId).catch(() => {});
    else if (!board && tengen.login && game.nodes.length > 1) ui.attempt(() => this.#ask());
  }

  async #ask(): Promise<void> {
    const { board, game, subject, signal, tengen } = this.#study;
    const { inviteCode } = subject;
    // A board's main line may no longer be that of its match, and its viewers need not be able to see the match.
    const { review } = board
      ? await tengen.createReview({ file: await tengen.exportBoardSgf({ id: board.id, inviteCode }, { signal }) }, { signal })
      : await tengen.createMatchReview({ id: game.matchId, inviteCode }, { signal });
    await this.#await(review.id);
  }

  async #await(id: string): Promise<void> {
    const { subject, signal, tengen, ui } = this.#study;
    const onProgress = (share: number): void => {
      this.#progress = share;
      ui.redraw();
    };
    try {
      this.#take(await tengen.awaitReview({ id, inviteCode: subject.inviteCode, ownership: true }, { signal, onProgress }));
    } finally {
      this.#progress = null;
      ui.redraw();
    }
  }

  #take(review: GameReview): void {
    this.#review = review;
    this.#study.ui.emit('tengen-review', { review, ownColor: this.#study.game.ownColor });
  }

  /** The id of the node after each number of the review's moves, as far as the tree has them. */
  #nodeIds(): string[] {
    const { tree } = this.#study;
    const review = this.#review;
    // Freely placed handicap stones are moves in the tree, and part of the review's start.
    const start = review && tree.line(tree.root.id).slice(0, 26).findLast((node, i) => (i === 0 || node.point !== 'pass') && String(tree.positionAt(node).board.rows) === String(review.start.board.rows));
    const ids = start ? [start.id] : [];
    for (const { point, color } of review?.moves ?? []) {
      const next = tree.children(ids[ids.length - 1]).find((child) => child.point === point && child.color === color);
      if (!next) break;
      ids.push(next.id);
    }
    return ids;
  }

  /** -1 off the reviewed game. */
  get #moveNumber(): number {
    return this.#nodeIds().indexOf(this.#study.node.id);
  }

  get #move(): ReviewedMove | undefined {
    return this.#review?.moves[this.#moveNumber - 1];
  }

  lead(): string {
    const lead = this.#review?.blackLeads[this.#moveNumber];
    return lead === undefined ? '' : describeLead(this.#study.t, lead);
  }

  overlay(): Overlay {
    const move = this.#move;
    return { marks: marked('hint', [move?.betterPoint]), ownership: this.#showsTerritory ? move?.ownership : undefined };
  }

  render(): unknown {
    const study = this.#study;
    const { tengen, ui, t } = study;
    const review = this.#review;
    if (this.#progress !== null) return progressBar(t, this.#progress);
    if (!review) return tengen.login ? button(t('review.ask'), () => this.#ask()) : button(t('review.logIn'), () => ui.logIn());
    const ids = this.#nodeIds();
    const move = this.#move;
    const colors = [{ value: '', name: t('review.both') }, { value: 'COLOR_BLACK', name: t('color.black') }, { value: 'COLOR_WHITE', name: t('color.white') }];
    const mistakes = (this.#color ? review[`${this.#color === 'COLOR_BLACK' ? 'black' : 'white'}Summary`] : review)?.mistakes ?? [];
    return html`<p id="verdict" class="muted">${move && (move.betterPoint ? describeLoss(t, move.point, move) : t('review.noLoss'))}</p>
      <div class="buttons">${button(t('review.showLine'), () => move && study.play(move.line, study.node.parent), { off: !move?.betterPoint })}<slot></slot></div>
      ${leadGraph(t, { blackLeads: review.blackLeads, mistakes }, this.#moveNumber, (n) => study.go(ids[n]))}
      <div class="modes">${segments({ id: 'mistakesOf', label: t('review.mistakes'), values: colors, chosen: this.#color, choose: (color) => ((this.#color = color), ui.redraw()) })}</div>
      <ul class="choices mistakes" aria-label=${t('review.mistakes')}>
        ${mistakes.map((mistake) => {
          const label = [disc(t, side(mistake.move.color)), `${mistake.moveNumber}. ${describeLoss(t, mistake.move.point, mistake)}`];
          return html`<li>${button(label, () => study.jump(ids[mistake.moveNumber]), { look: 'quiet' })}</li>`;
        })}
        ${when(mistakes.length === 0, () => html`<li class="muted">${t('review.noMistakes')}</li>`)}
      </ul>
      ${summary(t, review)}
      ${toggle('territory', t('study.territory'), this.#showsTerritory, (on) => ((this.#showsTerritory = on), ui.redraw()))}
      <small>${sentences(t, ...review.warnings.map(withoutApiHint))} ${t.rich('review.madeBy', { engine: isolated(review.engine || 'Tengen'), day: day(t, review.expireTime) })}</small>`;
  }
}

function describeLoss(t: Words, point: string, { loss, betterPoint }: { loss: number; betterPoint: string }): string {
  return t('review.loss', { point: pointName(t, point), loss: loss.toFixed(1), better: pointName(t, betterPoint) });
}

export function progressBar(t: Words, progress: number): TemplateResult {
  const text = progress ? t('review.progress', { percent: Math.round(progress * 100) }) : t('review.queued');
  return html`<label class="field progress"><span>${text}</span><progress max="1" value=${progress}></progress></label>`;
}
