import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Ui } from './ui.js';
import { heldAtFirst } from './widgets.js';

interface Dialog {
  title: string;
  content: () => unknown;
  stands: () => boolean;
  end: (done: boolean) => void;
  attach: (element?: Element) => void;
}

interface Choices {
  yes: string;
  no?: string;
  detail?: unknown;
  danger?: boolean;
  stands?: () => boolean;
}

/** The open dialogs of one screen. */
export class Dialogs {
  readonly #ui: Ui;
  readonly #open = new Set<Dialog>();

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  /**
   * Opens a dialog, and resolves with whether it was ended by `done`.
   * @param content Called each time the screen is drawn.
   * @param stands Whether the dialog's cause still stands. It closes as soon as that is not so.
   */
  show(title: string, content: (done: () => void, cancel: () => void) => unknown, stands = (): boolean => true): Promise<boolean> {
    return new Promise((resolve) => {
      let shown: HTMLDialogElement | undefined;
      const end = (done: boolean): void => {
        resolve(done);
        this.#open.delete(dialog);
        // Closing it before it is removed gives the keyboard back to where it was.
        shown?.close();
        this.#ui.redraw();
      };
      const attach = (element?: Element): void => {
        if (!(element instanceof HTMLDialogElement) || element === shown) return;
        shown = element;
        // It is in the page only when this drawing is over.
        queueMicrotask(() => this.#open.has(dialog) && element.isConnected && element.showModal());
      };
      const dialog: Dialog = { title, content: () => content(() => end(true), () => end(false)), stands, end, attach };
      this.#open.add(dialog);
      this.#ui.redraw();
    });
  }

  /**
   * Asks before something that cannot be taken back. The keyboard starts on the
   * safe choice, and the second half of a double tap reaches neither.
   */
  confirm(question: string, { yes, no = this.#ui.t('common.cancel'), detail, danger = false, stands }: Choices): Promise<boolean> {
    const content = (done: () => void, cancel: () => void): unknown => html`
      ${detail ? html`<div>${detail}</div>` : nothing}
      <div class="buttons" ${heldAtFirst}>
        <button part="button" autofocus @click=${cancel}>${no}</button>
        <button part=${danger ? 'button' : 'button primary'} class=${danger ? 'danger' : 'primary'} @click=${done}>${yes}</button>
      </div>`;
    return this.show(question, content, stands);
  }

  closeAll(): void {
    for (const dialog of this.#open) dialog.end(false);
  }

  render(): unknown {
    for (const dialog of this.#open) if (!dialog.stands()) dialog.end(false);
    return repeat(
      this.#open,
      (dialog) => dialog,
      ({ title, content, end, attach }) => html`<dialog class="card" part="dialog" aria-label=${title} @close=${() => end(false)} ${ref(attach)}>
        <div class="stack"><h2>${title}</h2>${content()}</div>
        <button class="quiet close" aria-label=${this.#ui.t('common.close')} @click=${() => end(false)}>×</button>
      </dialog>`,
    );
  }
}
