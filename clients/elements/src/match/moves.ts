import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { side } from '../server/needs.js';
import { disc } from '../ui/widgets.js';
import { pointName } from '../words/words.js';
import { feed } from './feed.js';
import type { History } from './history.js';
import type { Steps } from './steps.js';
import type { Table } from './table.js';

/** A compact list of the moves. Each leads to its position. */
export class Moves {
  readonly #table: Table;
  readonly #history: History;
  readonly #steps: Steps;
  #isShown = false;

  constructor(table: Table, history: History, steps: Steps) {
    this.#table = table;
    this.#history = history;
    this.#steps = steps;
    // A new snapshot skips the events that the list is made from.
    table.watch((event) => event?.snapshot && this.show(this.#isShown));
  }

  show(isShown: boolean): void {
    this.#isShown = isShown;
    if (isShown) this.#table.ui.attempt(() => this.#history.catchUp());
  }

  render(): unknown {
    const { match, t } = this.#table;
    const { current } = this.#steps;
    return this.#isShown ? guard([this.#history.version, match.moveCount, current], () => feed(t('moves.title'), this.#lines(current))) : null;
  }

  #lines(current: number): unknown {
    const { match, t } = this.#table;
    const { positions } = this.#history;
    if (match.moveCount === 0) return html`<li class="muted none">${t('moves.none')}</li>`;
    // The slider steps through them by keyboard, so only the move that is shown is a stop for Tab.
    return positions.slice(1, match.moveCount + 1).map(
      ({ moveCount: move, lastMove }, i) => html`<li>
        <button class="quiet" aria-current=${move === current} tabindex=${move === current ? 0 : -1} @click=${() => this.#steps.jump(move)}>
          <small>${move}</small>${disc(t, side(positions[i].toMove))}${pointName(t, lastMove)}
        </button>
      </li>`,
    );
  }
}
