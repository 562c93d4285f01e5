import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { when } from '../ui/widgets.js';
import { Chat } from './chat.js';
import type { History } from './history.js';
import { Log } from './log.js';
import { Moves } from './moves.js';
import type { Review } from './review.js';
import type { Table } from './table.js';

const names = ['log', 'moves', 'chat'] as const;

type Name = (typeof names)[number];

/** The log, the list of moves and the chat. */
export class Tabs {
  readonly #table: Table;
  readonly #panels: { log: Log; moves: Moves; chat: Chat };
  #selected: Name = 'log';
  #element?: Element;

  constructor(table: Table, history: History, review: Review) {
    this.#table = table;
    this.#panels = { log: new Log(table), moves: new Moves(table, history, review), chat: new Chat(table) };
    this.#select('log');
  }

  #select(name: Name, takesFocus = false): void {
    this.#selected = name;
    this.#panels.log.show(name === 'log');
    this.#panels.moves.show(name === 'moves');
    this.#table.ui.redraw();
    if (takesFocus) this.#element?.querySelector<HTMLElement>(`#tab-${name}`)?.focus({ preventScroll: true });
  }

  #keydown({ key }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? names.length - 1 : 0;
    if (step) this.#select(names[(names.indexOf(this.#selected) + step) % names.length], true);
  }

  /** On a phone the chat is below the fold, so this is a mark to put higher up. */
  renderUnread(): unknown {
    const { t } = this.#table;
    const showChat = (): void => {
      this.#select('chat', true);
      this.#element?.scrollIntoView({ block: 'end' });
    };
    return when(this.#panels.chat.hasUnread, () => html`<button class="quiet unread" id="unread" aria-label=${t('chat.unread')} @click=${showChat}>${t('tab.chat')}</button>`);
  }

  readonly #attach = (element?: Element): void => void (this.#element = element);

  render(): unknown {
    const { t } = this.#table;
    const tab = (name: Name): unknown => {
      const isSelected = name === this.#selected;
      const isUnread = name === 'chat' && this.#panels.chat.hasUnread;
      return html`<button role="tab" id="tab-${name}" part="tab" class=${isUnread ? 'unread' : ''} aria-controls="panel-${name}" aria-selected=${isSelected}
        tabindex=${isSelected ? 0 : -1} @click=${() => this.#select(name)}
      >${t(`tab.${name}`)}${when(isUnread, () => html`<span class="unseen">${t('chat.unread')}</span>`)}</button>`;
    };
    return html`<div class="card tabs" part="card tabs" ${ref(this.#attach)}>
      <div role="tablist" @keydown=${(event: KeyboardEvent) => this.#keydown(event)}>${names.map(tab)}</div>
      ${names.map((name) => html`<div role="tabpanel" id="panel-${name}" aria-labelledby="tab-${name}" ?hidden=${name !== this.#selected}>${this.#panels[name].render()}</div>`)}
    </div>`;
  }
}
