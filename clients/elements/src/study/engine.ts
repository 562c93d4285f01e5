import type { Analysis, AnalysePositionRequest } from '@tengen/client';
import { html } from 'lit';
import { marked } from '../board/marks.js';
import { toggle } from '../lobby/controls.js';
import { button, isolated } from '../ui/widgets.js';
import { explain } from '../words/errors.js';
import { describeLead } from '../words/results.js';
import { pointName } from '../words/words.js';
import type { Overlay } from './goban.js';
import type { Study } from './study.js';

// Someone who steps through a game does not want each position on the way weighed.
const pauseMillis = 300;

/** The engine's view of the viewer's node, for as long as its tab is open. */
export class Engine {
  readonly #study: Study;
  readonly #isOpen: () => boolean;
  /** By request. One that is still on its way is null, and a text says why there is none. */
  readonly #answers = new Map<string, Analysis | string | null>();
  #showsTerritory = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(study: Study, isOpen: () => boolean) {
    this.#study = study;
    this.#isOpen = isOpen;
  }

  /** The position after the last setup, and the moves since, which tell the engine what ko forbids. */
  #request(): AnalysePositionRequest {
    const { tree, node, game } = this.#study;
    const path = tree.path(node.id);
    const start = path.findLastIndex(({ point }) => !point);
    const { prisoners, ...position } = tree.positionAt(path[start]);
    const { rules, komi, handicap } = game;
    const moves = path.slice(start + 1).map(({ color, point }) => ({ color, point }));
    return { position, moves, terms: { rules, komi, handicap, blackCaptures: prisoners.black, whiteCaptures: prisoners.white } };
  }

  get #answer(): Analysis | string | null | undefined {
    return this.#answers.get(JSON.stringify(this.#request()));
  }

  async #ask(): Promise<void> {
    const { tengen, signal, ui, t } = this.#study;
    const request = this.#request();
    const key = JSON.stringify(request);
    if (!this.#isOpen() || signal.aborted) return;
    this.#answers.set(key, null);
    this.#answers.set(key, await tengen.analysePosition(request, { signal }).then(({ analysis }) => analysis, (error) => explain(t, error)));
    ui.redraw();
  }

  overlay(): Overlay {
    const answer = this.#answer;
    if (!answer || typeof answer === 'string') return {};
    const { candidates, ownership } = answer;
    return {
      marks: marked('hint', candidates.map(({ point }) => point)),
      labels: Object.fromEntries(candidates.map(({ point, loss }) => [point, shortLoss(loss)])),
      ownership: this.#showsTerritory ? ownership : undefined,
    };
  }

  render(): unknown {
    const study = this.#study;
    const { tengen, ui, t } = study;
    if (!tengen.login) return button(t('review.logIn'), () => ui.logIn());
    const answer = this.#answer;
    if (answer === undefined) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#answer === undefined && this.#ask(), pauseMillis);
    }
    if (!answer) return html`<p class="muted" role="status">${t('status.cpuThinks')}</p>`;
    if (typeof answer === 'string') return html`<p class="problem" role="alert">${answer}</p>${button(t('common.tryAgain'), () => this.#ask())}`;
    return html`<p id="estimate">${describeLead(t, answer.blackLead)}</p>
      <ul class="choices" id="candidates">
        ${answer.candidates.map(({ point, loss, line }) => {
          const label = html`<b>${pointName(t, point)}</b>${shortLoss(loss)}<small>${line.slice(1).map((next) => pointName(t, next)).join(' ')}</small>`;
          return html`<li>${button(label, () => study.play(line), { look: 'quiet' })}</li>`;
        })}
      </ul>
      ${toggle('territory', t('study.territory'), this.#showsTerritory, (on) => ((this.#showsTerritory = on), ui.redraw()))}
      <small>${t.rich('study.candidates', { engine: isolated(answer.engine) })}</small>`;
  }
}

const shortLoss = (loss: number): string => (loss < 0.05 ? '0' : loss.toFixed(loss < 10 ? 1 : 0));
