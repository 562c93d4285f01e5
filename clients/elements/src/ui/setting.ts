import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Ui } from './ui.js';

/** A checkbox for something that the server keeps. If saving fails, it goes back to what the server has. */
export class Setting {
  readonly #ui: Ui;
  readonly #save: (on: boolean) => Promise<unknown>;
  #wanted = false;
  #saving = 0;

  constructor(ui: Ui, save: (on: boolean) => Promise<unknown>) {
    this.#ui = ui;
    this.#save = save;
  }

  render(id: string, label: string, saved: boolean): TemplateResult {
    const change = (event: Event): void => {
      this.#wanted = (event.target as HTMLInputElement).checked;
      this.#saving++;
      this.#ui.attempt(() => this.#save(this.#wanted).finally(() => this.#saving--));
    };
    return html`<label class="check"><input type="checkbox" id=${id} .checked=${live(this.#saving > 0 ? this.#wanted : saved)} @input=${change}>${label}</label>`;
  }
}
