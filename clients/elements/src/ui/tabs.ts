import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Ui } from './ui.js';
import { when } from './widgets.js';

type TabName = 'log' | 'moves' | 'chat' | 'review' | 'engine' | 'notes' | 'share';

/** A card with a panel for each of some tabs. */
export class Tabs<Name extends TabName> {
  readonly #ui: Ui;
  readonly #names: Name[];
  readonly #onSelect?: (name: Name) => void;
  readonly #element = createRef();

  constructor(
    ui: Ui,
    names: Name[],
    public selected: Name,
    onSelect?: (name: Name) => void,
  ) {
    this.#ui = ui;
    this.#names = names;
    this.#onSelect = onSelect;
  }

  #select(name: Name): void {
    this.selected = name;
    this.#onSelect?.(name);
    this.#ui.redraw();
    this.#element.value?.querySelector<HTMLElement>(`#tab-${name}`)?.focus({ preventScroll: true });
  }

  /** Opens a tab, and scrolls to it. */
  reveal(name: Name): void {
    this.#select(name);
    this.#element.value?.scrollIntoView({ block: 'end' });
  }

  #keydown({ key }: KeyboardEvent): void {
    const names = this.#names;
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? names.length - 1 : 0;
    if (step) this.#select(names[(names.indexOf(this.selected) + step) % names.length]);
  }

  /** @param unread The tab that has something new, if any. */
  render(panel: (name: Name) => unknown, unread?: Name): unknown {
    const { t } = this.#ui;
    const tab = (name: Name): unknown => html`<button role="tab" id="tab-${name}" part="tab" class=${name === unread ? 'unread' : ''} aria-controls="panel-${name}"
      aria-selected=${name === this.selected} tabindex=${name === this.selected ? 0 : -1} @click=${() => this.#select(name)}
    >${t(`tab.${name as TabName}`)}${when(name === unread, () => html`<span class="unseen">${t('chat.unread')}</span>`)}</button>`;
    return html`<div class="card tabs" part="card tabs" ${ref(this.#element)}>
      <div role="tablist" @keydown=${(event: KeyboardEvent) => this.#keydown(event)}>${this.#names.map(tab)}</div>
      ${this.#names.map((name) => html`<div role="tabpanel" id="panel-${name}" aria-labelledby="tab-${name}" ?hidden=${name !== this.selected}>${panel(name)}</div>`)}
    </div>`;
  }
}
