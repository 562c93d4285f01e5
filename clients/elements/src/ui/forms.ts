import { TengenError } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import { explain, fieldName, isUnreachable } from '../words/errors.js';
import { uiOf, type Ui } from './ui.js';
import { button } from './widgets.js';

export const field = (label: string, control: unknown): TemplateResult => html`<label class="field"><span>${label}</span>${control}</label>`;

/** A checkbox of a form, which keeps its own state. */
export function checkbox(label: string, name: string, checked = false): TemplateResult {
  return html`<label class="check"><input type="checkbox" name=${name} ?checked=${checked}>${label}</label>`;
}

/** A menu of a form, which keeps its own state. */
export function menu(name: string, values: { value: string; name: string }[], selected?: string): TemplateResult {
  return html`<select name=${name}>${values.map(({ value, name: text }) => html`<option value=${value} ?selected=${value === selected}>${text}</option>`)}</select>`;
}

/** A form that stays filled in, and says why, if its action fails. The action gets its fields as text, and whole for a file. The screen is redrawn after it. */
export function form(action: (values: Record<string, string>, data: FormData) => Promise<unknown>, content: unknown): TemplateResult {
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const element = event.currentTarget as HTMLFormElement;
    if (element.ariaBusy) return;
    const ui = uiOf(element);
    element.ariaBusy = 'true';
    element.lastElementChild?.replaceChildren();
    try {
      const data = new FormData(element);
      await action(Object.fromEntries([...data].map(([name, value]) => [name, String(value)])), data);
    } catch (error) {
      showProblem(ui, element, error);
    }
    element.ariaBusy = null;
    ui.redraw();
  }
  return html`<form @submit=${submit}>${content}<p class="problem" role="alert"></p></form>`;
}

/** Says why in a form's last line, and goes to the field at fault. That the server cannot be reached is said only until it can. */
function showProblem(ui: Ui, element: HTMLFormElement, error: unknown): void {
  const control = (name: string): HTMLElement | null => element.querySelector(`[name="${CSS.escape(name)}"]`);
  const text = new Text(explain(ui.t, error, (name) => control(name)?.closest('label')?.firstElementChild?.textContent));
  if (error instanceof TengenError && error.details[0]) control(fieldName(error.details[0]))?.focus({ preventScroll: true });
  element.lastElementChild?.replaceChildren(text);
  if (isUnreachable(error)) ui.server.whenBack(() => text.remove());
}

/** The lines that each entry has yet to send. */
const queues = new WeakMap<Element, string[]>();

/**
 * A line to type and send. It is emptied at once, so that the next can be typed
 * while this one is on its way, and a line that fails comes back.
 */
export function entry(words: { id: string; label: string; placeholder: string; action: string }, send: (text: string) => Promise<unknown>): TemplateResult {
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const element = event.currentTarget as HTMLFormElement;
    const input = element.elements[0] as HTMLInputElement;
    const ui = uiOf(element);
    const queue = queues.get(element) ?? [];
    queues.set(element, queue);
    const isSending = queue.push(input.value) > 1;
    input.value = '';
    element.lastElementChild?.replaceChildren();
    if (isSending) return;
    try {
      for (; queue.length > 0; queue.shift()) await send(queue[0]);
    } catch (error) {
      input.value = [...queue.splice(0), input.value].filter(Boolean).join(' ');
      showProblem(ui, element, error);
    }
  }
  return html`<form @submit=${submit}>
    <div class="entry">
      <input id=${words.id} required autocomplete="off" placeholder=${words.placeholder} aria-label=${words.label}>
      <button part="button">${words.action}</button>
    </div>
    <p class="problem" role="alert"></p>
  </form>`;
}

/** An address to send to someone. */
export function linkToCopy(ui: Ui, address: string): TemplateResult {
  const { t } = ui;
  async function copy(): Promise<void> {
    // A page served over plain HTTP has no clipboard.
    if (!navigator.clipboard) return ui.toast(t('wait.copyYourself'));
    await navigator.clipboard.writeText(address);
    ui.toast(t('wait.copied'));
  }
  const select = (event: Event): void => (event.currentTarget as Element).querySelector('input')?.select();
  return html`<div class="entry" @click=${select}>
    <input id="invite" readonly .value=${address} aria-label=${t('wait.link')}>${button(t('wait.copy'), copy, { look: 'primary' })}
  </div>`;
}
