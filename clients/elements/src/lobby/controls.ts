// The controls of a new game's options. Unlike a form's, they show what they are given.
import type { OptionValue } from '@tengen/client';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Control {
  id: string;
  label: string;
  values: OptionValue[];
  chosen: string;
  choose: (value: string) => void;
  description?: string;
  isBarred?: (value: string) => boolean;
}

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A few values side by side. */
export function segments({ id, label, values, chosen, choose, description, isBarred }: Control, extra?: unknown): TemplateResult {
  const segment = ({ value, name }: OptionValue): unknown =>
    html`<label><input type="radio" name=${id} value=${value} .checked=${live(value === chosen)} ?disabled=${isBarred?.(value)} @input=${() => choose(value)}>${name}</label>`;
  return html`<div class="field" role="group" aria-label=${label} title=${description ?? nothing}>
    <span>${label}</span>
    <div class="segments">${values.map(segment)}${extra}</div>
  </div>`;
}

export function select({ id, label, values, chosen, choose, isBarred }: Control): TemplateResult {
  const shown = values.some(({ value }) => value === chosen) ? chosen : '';
  return html`<select name=${id} aria-label=${label} @input=${(event: Event) => choose(valueOf(event))}>
    ${values.map(({ value, name }) => html`<option value=${value} .selected=${live(value === shown)} ?disabled=${isBarred?.(value)}>${name}</option>`)}
  </select>`;
}

export function toggle(name: string, label: string, isOn: boolean, turn: (on: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" name=${name} .checked=${live(isOn)} @input=${() => turn(!isOn)}>${label}</label>`;
}
