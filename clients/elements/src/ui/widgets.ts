// Small things that every screen is made of.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Side } from '../board/view.js';
import { matchAddress } from '../links.js';
import { rankName, type Words } from '../words/words.js';
import { uiOf, type Ui } from './ui.js';

/** Draws something only if a condition holds. A template would print `false` and `0`. */
export const when = (condition: unknown, draw: () => unknown): unknown => (condition ? draw() : nothing);

interface ButtonOptions {
  /** Any of `primary`, `quiet` and `danger`. */
  look?: string;
  /** Unlike a disabled button, one that is off keeps the keyboard's focus. */
  off?: boolean;
  /** What a screen reader says, if the label alone is not clear. */
  spoken?: string;
  /** What it acts on, where a list has many such buttons. */
  subject?: string;
}

/** A button that runs one action at a time, shows why if it fails, and then redraws the screen. */
export function button(label: unknown, action: () => unknown, { look, off, spoken, subject }: ButtonOptions = {}): TemplateResult {
  async function run(event: Event): Promise<void> {
    const element = event.currentTarget as HTMLElement;
    if (off || element.ariaBusy) return;
    element.ariaBusy = 'true';
    const card = element.closest<HTMLElement>('.card');
    await uiOf(element).attempt(action);
    element.ariaBusy = null;
    requestAnimationFrame(() => keepPlace(element, card));
  }
  return html`<button type="button" class=${look ?? nothing} part="button ${look}" aria-disabled=${off ? 'true' : nothing} aria-label=${spoken ?? nothing} data-id=${subject ?? nothing} @click=${run}>${label}</button>`;
}

/** If a button is gone after its action, the keyboard goes to the card that it was in, and not back to the top of the page. */
function keepPlace(pressed: HTMLElement, card: HTMLElement | null): void {
  if (pressed.isConnected || !card?.isConnected || document.activeElement !== document.body) return;
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
}

/** A link that looks like a button. A plain click runs the action, and any other is the browser's, as for a new tab. */
export function linkButton(label: string, address: string, action: () => void, look = ''): TemplateResult {
  function click(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    action();
  }
  return html`<a class="button ${look}" part="button ${look}" href=${address} @click=${click}>${label}</a>`;
}

export const matchButton = (ui: Ui, label: string, id: string): TemplateResult => linkButton(label, matchAddress(ui.links, id), () => ui.open(id));

const doubleTapMillis = 450;
const holds = new WeakMap<Element, ReturnType<typeof setTimeout>>();

/** Makes the buttons in an element ignore fingers and mice for a moment, so that a tap meant for what was there before does not land on them. */
export function holdStill(element?: Element | null): void {
  if (!element) return;
  clearTimeout(holds.get(element));
  element.classList.add('held');
  holds.set(element, setTimeout(() => element.classList.remove('held'), doubleTapMillis));
}

/** In an element's tag, holds it still when it first appears. */
export const heldAtFirst: unknown = ref((element) => element && !holds.has(element) && holdStill(element));

/** A name in its own element, which keeps one in a right-to-left script from reordering the words around it. */
export const isolated = (name: unknown): TemplateResult => html`<bdi>${name}</bdi>`;

/** A name with its rank, linked to the profile if the site has one. */
export function playerName({ t, links }: Ui, { id, name, rank, cpu }: { id: string; name: string; rank?: string; cpu?: boolean }): TemplateResult {
  const address = id && !cpu && links.player?.(id);
  return html`<span class="name">${address ? html`<a href=${address}>${isolated(name)}</a>` : isolated(name)}${when(rank, () => html`<small> ${rankName(t, rank ?? '')}</small>`)}</span>`;
}

/** A stone outside the board, beside a name. */
export const disc = (t: Words, side: Side): TemplateResult => html`<span class="disc ${side}" role="img" aria-label=${t(`color.${side}`)}></span>`;

export function facts(figures: [name: string, value: unknown][]): TemplateResult {
  return html`<dl class="facts">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** Saves a file. A plain link to the API would carry no login. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
