import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Ui } from './ui.js';

const toastMillis = 6000;
const keptAnnouncements = 10;

/** The short messages of one screen: for the eye, and for a screen reader. */
export class Notices {
  readonly #ui: Ui;
  #toast: { text: string } | null = null;
  #announcements: { text: string }[] = [];

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  /** @param isOutage Whether it says that the server cannot be reached, which is said only until it can. */
  toast(text: string, isOutage: boolean): void {
    const toast = (this.#toast = { text });
    const clear = (): void => {
      if (this.#toast === toast) this.#toast = null;
      this.#ui.redraw();
    };
    setTimeout(clear, toastMillis);
    if (isOutage) this.#ui.server.whenBack(clear);
    this.#ui.redraw();
  }

  /** Tells a screen reader of something that others can see. */
  announce(text: string): void {
    if (!text) return;
    this.#announcements = [...this.#announcements, { text }].slice(-keptAnnouncements);
    this.#ui.redraw();
  }

  renderToast(): unknown {
    return html`<div id="toast" role="alert">${this.#toast ? html`<p class="notice" part="notice">${this.#toast.text}</p>` : nothing}</div>`;
  }

  /** A warning for as long as the connection is down. */
  renderConnection(): unknown {
    const { server, t } = this.#ui;
    return html`<div id="connection" part="connection" role="status">
      ${server.lostTime === null ? nothing : html`<p class="notice"><span class="spinner"></span>${t('connection.lost')}</p>`}
    </div>`;
  }

  renderAnnouncements(): unknown {
    return html`<div id="announcer" class="unseen" role="log">${repeat(this.#announcements, (line) => line, ({ text }) => html`<p>${text}</p>`)}</div>`;
  }
}
