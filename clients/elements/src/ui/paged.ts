import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { explain, isUnreachable } from '../words/errors.js';
import type { Ui } from './ui.js';
import { button, when } from './widgets.js';

type Load<Item> = (pageToken: string) => Promise<{ items: Item[]; nextPageToken: string }>;

/** A list that loads a page at a time. */
export class PagedList<Item> {
  readonly #ui: Ui;
  readonly #load: Load<Item>;
  /** Null until the first page has come. */
  #items: Item[] | null = null;
  /** What "Show more" would read, if there is more. */
  #next: string | null = null;
  #error: unknown = null;
  #reads = 0;
  #isLong = false;

  constructor(ui: Ui, load: Load<Item>) {
    this.#ui = ui;
    this.#load = load;
    this.reload();
  }

  get items(): readonly Item[] {
    return this.#items ?? [];
  }

  /** Starts again from the first page. */
  readonly reload = (): Promise<void> => this.#read('');

  /** Does so unless the reader has gone beyond it. */
  readonly refresh = async (): Promise<void> => (this.#isLong ? undefined : this.#read(''));

  async #read(pageToken: string): Promise<void> {
    const turn = ++this.#reads;
    this.#isLong = pageToken !== '';
    try {
      const { items, nextPageToken } = await this.#load(pageToken);
      if (turn !== this.#reads) return;
      this.#items = pageToken ? [...(this.#items ?? []), ...items] : items;
      this.#next = nextPageToken || null;
      this.#error = null;
    } catch (error) {
      if (turn !== this.#reads) return;
      this.#next = pageToken;
      this.#error = error;
      if (isUnreachable(error)) this.#ui.server.whenBack(() => this.#error === error && this.#read(pageToken));
    }
    this.#ui.redraw();
  }

  /**
   * @param row Draws an item as an `li`.
   * @param key Names an item, so that the keyboard stays on it when the list changes. By default, its place.
   */
  render(row: (item: Item, index: number) => unknown, whenEmpty: string, key: (item: Item, index: number) => unknown = (_, index) => index): unknown {
    const { t } = this.#ui;
    const next = this.#next;
    const list: TemplateResult = html`<div>
      <ul class="rows">${repeat(this.#items ?? [], key, row)}${when(this.#items?.length === 0 && next === null, () => html`<li class="empty">${whenEmpty}</li>`)}</ul>
      <div role="alert">${when(this.#error, () => html`<p class="problem">${explain(t, this.#error)}</p>`)}</div>
      ${when(next !== null, () => button(t(this.#error ? 'common.tryAgain' : 'common.showMore'), () => this.#read(next ?? '')))}
    </div>`;
    return keyed(this, list);
  }
}
