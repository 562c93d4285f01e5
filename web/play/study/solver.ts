import type { Problem, TryProblemRequest, TryProblemResponse } from '@tengen/client';
import { html } from 'lit';
import { drawn, marked } from '#elements/board/marks.js';
import type { TengenEvent } from '#elements/events.js';
import { side } from '#elements/server/needs.js';
import { keep, recall } from '#elements/server/storage.js';
import { sound } from '#elements/ui/sounds.js';
import { button, isolated, when } from '#elements/ui/widgets.js';
import { explain } from '#elements/words/errors.js';
import { colorName, commas, day, pointName, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';

// Long enough to see one's own stone, and what it took, before the answer comes.
const replyMillis = 350;
/** What a visitor with no login has solved. */
const visitorsKey = 'tengen.solved';

/** One try at a problem. */
interface Attempt {
  /** Both sides' moves so far. */
  points: string[];
  rows: string[];
  koPoint: string;
  answer?: TryProblemResponse;
  gaveUp?: boolean;
  isWaiting?: boolean;
  refusal?: string;
}

const begin = ({ board, koPoint }: Problem): Attempt => ({ points: [], rows: board.rows, koPoint });

/** Some problems, one at a time. The server judges each move, and this page knows no answer. */
export class Solver {
  readonly #problems: Problem[];
  readonly #signal: AbortSignal;
  readonly #solved: Set<string>;
  #index: number;
  #attempt: Attempt;

  constructor(problems: Problem[], signal: AbortSignal) {
    this.#problems = problems;
    this.#signal = signal;
    // One's own mistake is there to be solved again.
    this.#solved = new Set(tengen.login ? problems.flatMap(({ id, solved, mistake }) => (solved && !mistake ? id : [])) : recall<string[]>(visitorsKey));
    // A reload stays on the problem that this entry of the browser's history was at.
    const kept = problems.findIndex(({ id }) => id === history.state?.problemId);
    this.#index = kept >= 0 ? kept : Math.max(0, problems.findIndex(({ id }) => !this.#solved.has(id)));
    this.#attempt = begin(problems[this.#index]);
  }

  #go(index: number): void {
    this.#index = index;
    this.#attempt = begin(this.#problems[index]);
    history.replaceState({ problemId: this.#problems[index].id }, '');
    scrollTo(0, 0);
    document.querySelector('tengen-board')?.focus({ preventScroll: true });
  }

  get #isOver(): boolean {
    const { answer } = this.#attempt;
    return answer !== undefined && answer.verdict !== 'VERDICT_GO_ON';
  }

  async #try(request: Omit<TryProblemRequest, 'id'>): Promise<void> {
    const attempt = this.#attempt;
    const { id } = this.#problems[this.#index];
    if (attempt.isWaiting) return;
    Object.assign(attempt, { isWaiting: true, refusal: '' });
    ui.redraw();
    try {
      const answer = await tengen.tryProblem({ id, ...request }, { signal: this.#signal });
      Object.assign(attempt, { answer: undefined, points: request.points ?? answer.bestLine.slice(0, 1), rows: answer.board.rows, koPoint: '', gaveUp: request.giveUp });
      if (answer.verdict === 'VERDICT_SOLVED') this.#solved.add(id);
      if (!tengen.login) keep(visitorsKey, [...this.#solved]);
      sound('stone');
      ui.redraw();
      if (answer.reply) await new Promise((resolve) => setTimeout(resolve, replyMillis));
      Object.assign(attempt, { answer, points: attempt.points.concat(answer.reply || []), rows: answer.position.board.rows, koPoint: answer.position.koPoint });
    } catch (error) {
      attempt.refusal = explain(t, error);
    }
    attempt.isWaiting = false;
    ui.redraw();
  }

  render(title: string, below: unknown): unknown {
    const problem = this.#problems[this.#index];
    const { points, answer, refusal = '' } = this.#attempt;
    const { mistake } = problem;
    const isSolved = answer?.verdict === 'VERDICT_SOLVED';
    const next = this.#index + 1;
    return html`<div class="match lesson">
      ${this.#board(problem)}
      <div class="side">
        <section class="card stack">
          <div class="head"><h1 id="status">${isolated(problem.title || title)}</h1><small>${next} / ${this.#problems.length}</small></div>
          <div id="task" role="status" class="stack">${this.#isOver ? this.#outcome(problem) : html`<p>${task(problem, answer !== undefined)}</p>`}${when(answer?.comment, () => html`<blockquote>${answer?.comment}</blockquote>`)}</div>
          <p class="problem" role="alert" .textContent=${refusal}></p>
          <div class="buttons">
            ${button(t('problems.retry'), () => this.#go(this.#index), { look: this.#isOver && !isSolved ? 'primary' : undefined, off: points.length === 0 })}
            ${when(mistake, () => button(t('mistakes.giveUp'), () => this.#try({ giveUp: true }), { off: isSolved || this.#attempt.gaveUp }))}
            ${button(t('lesson.next'), () => this.#go(next), { look: isSolved ? 'primary' : undefined, off: next === this.#problems.length })}
          </div>
        </section>
        <nav class="card numbers" aria-label=${title}>${this.#problems.map(({ id }, i) => this.#number(id, i))}</nav>
        ${below}
      </div>
    </div>`;
  }

  #number(id: string, index: number): unknown {
    const isSolved = this.#solved.has(id);
    return html`<button class=${isSolved ? 'solved' : ''} aria-current=${index === this.#index} @click=${() => (this.#go(index), ui.redraw())}
      >${index + 1}${when(isSolved, () => html`<span class="unseen"> ${t('problems.solved')}</span>`)}</button>`;
  }

  #board({ toMove, crop, marks, mistake }: Problem): unknown {
    const { points, rows, koPoint, isWaiting } = this.#attempt;
    const shown = drawn(points.length === 0 ? marks : []);
    const pick = ({ detail }: TengenEvent<'tengen-pick'>): unknown => this.#isOver || this.#try({ points: [...points, detail.point] });
    return html`<tengen-board .rows=${rows} .koPoint=${koPoint} .crop=${crop.join(':')} .lastMove=${points.at(-1) ?? mistake?.lastPoint} .labels=${shown.labels}
      .marks=${[...shown.marks, ...marked('cross', [points.length === 0 ? mistake?.playedPoint : ''])]} .playing=${this.#isOver || isWaiting ? '' : side(toMove)} @tengen-pick=${pick}></tengen-board>`;
  }

  #outcome({ mistake }: Problem): unknown {
    const { answer, gaveUp } = this.#attempt;
    const isSolved = answer?.verdict === 'VERDICT_SOLVED';
    const text = sentences(
      t,
      !gaveUp && t(isSolved ? 'problems.solved' : 'problems.failed'),
      mistake && !gaveUp && answer?.loss && t('mistakes.loses', { loss: answer.loss.toFixed(1) }),
      answer?.bestLine.length && t('mistakes.best', { line: commas(t, answer.bestLine.map((point) => pointName(t, point))) }),
      answer?.dueTime && t('mistakes.due', { day: day(t, answer.dueTime) }),
    );
    return html`<p class=${isSolved ? 'prompt' : 'prompt warning'}>${text}</p>`;
  }
}

function task({ toMove, text, mistake }: Problem, isRightSoFar: boolean): unknown {
  const color = colorName(t, toMove);
  if (mistake) return t('mistakes.task', { color, move: mistake.moveNumber, point: pointName(t, mistake.playedPoint), loss: mistake.loss.toFixed(1) });
  return isRightSoFar ? t('problems.goOn') : html`<b>${t('status.toMove', { color })}</b><br>${isolated(text)}`;
}
