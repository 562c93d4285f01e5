import { html } from 'lit';

const timers = new WeakMap<EventTarget, ReturnType<typeof setTimeout>>();

/** A field that searches once the typing pauses. */
export function searchBox(label: string, search: (text: string) => void): unknown {
  function onInput(event: Event): void {
    const input = event.target as HTMLInputElement;
    clearTimeout(timers.get(input));
    timers.set(input, setTimeout(() => search(input.value.trim()), 200));
  }
  return html`<input type="search" name="search" autocomplete="off" autocapitalize="none" placeholder=${label} aria-label=${label} @input=${onInput}>`;
}
