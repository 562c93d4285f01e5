import type { LogEntry, LogLevel } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { entry } from '../ui/forms.js';
import { Setting } from '../ui/setting.js';
import { when } from '../ui/widgets.js';
import { isUnreachable } from '../words/errors.js';
import { feed } from './feed.js';
import type { Table } from './table.js';

const pauseMillis = 400;

/** The match's log, in the server's words. */
export class Log {
  readonly #table: Table;
  readonly #detailed: Setting;
  #entries: LogEntry[] = [];
  /** Only the last page can grow, so reading starts there. */
  #lastPage = { token: '', start: 0 };
  #level?: LogLevel;
  #isShown = false;
  #isStale = true;
  #hasErasure = false;
  #isReading = false;

  constructor(table: Table) {
    const { id, tengen, ui } = (this.#table = table);
    this.#level = table.match.you?.logLevel;
    this.#detailed = new Setting(ui, (on) => table.act(tengen.updateSeat({ id, logLevel: on ? 'LOG_LEVEL_DETAILED' : 'LOG_LEVEL_BASIC' })));
    table.watch((event) => {
      this.#hasErasure ||= Boolean(event?.messageRemoved);
      this.#isStale ||= event !== undefined || table.match.you?.logLevel !== this.#level;
      this.#catchUp();
    });
  }

  show(isShown: boolean): void {
    this.#isShown = isShown;
    this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isStale && this.#isShown && !this.#table.signal.aborted) {
      this.#isStale = false;
      // The screen already says when the server is out of reach, and the next event brings another try.
      await this.#table.ui.attempt(() => this.#read().catch((error) => isUnreachable(error) || Promise.reject(error)));
      await new Promise((resolve) => setTimeout(resolve, pauseMillis));
    }
    this.#isReading = false;
  }

  async #read(): Promise<void> {
    const { id, inviteCode, match, signal, tengen } = this.#table;
    if (this.#hasErasure || this.#level !== match.you?.logLevel) {
      this.#hasErasure = false;
      this.#level = match.you?.logLevel;
      this.#lastPage = { token: '', start: 0 };
    }
    for (;;) {
      const { entries, nextPageToken } = await tengen.listLog({ id, inviteCode, pageSize: 100, pageToken: this.#lastPage.token }, { signal });
      this.#entries = [...this.#entries.slice(0, this.#lastPage.start), ...entries];
      if (!nextPageToken) return;
      this.#lastPage = { token: nextPageToken, start: this.#entries.length };
    }
  }

  render(): unknown {
    const table = this.#table;
    const { id, match, tengen, t } = table;
    const isDetailed = match.you?.logLevel === 'LOG_LEVEL_DETAILED';
    const line = (item: LogEntry): unknown =>
      item.private ? html`<li class="private"><span class="tag">${t('log.private')}</span> ${item.text}</li>` : html`<li>${item.text}</li>`;
    const words = { id: 'note', label: t('log.note'), placeholder: t('log.notePlaceholder'), action: t('log.add') };
    return html`${guard([this.#entries], () => feed(t('tab.log'), this.#entries.map(line)))}
      ${when(isDetailed, () => entry(words, (text) => table.act(tengen.addNote({ id, text }))))}
      ${match.you && this.#detailed.render('detailed', t('log.detailed'), isDetailed)}`;
  }
}
