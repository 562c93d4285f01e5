// The controls of a tournament's form. Each shows its part of the draft, and writes to it.
import { html, nothing } from 'lit';
import { select, toggle } from '#elements/lobby/controls.js';
import { field } from '#elements/ui/forms.js';
import { t } from '../../language.js';
import { ui } from '../../ui.js';
import { units, type Draft } from './draft.js';

export interface Choice {
  value: string;
  name: string;
}

interface Limits {
  min: number;
  max?: number;
  /** What leaving it empty means. Without one, it must be filled in. */
  placeholder?: string;
}

const unitChoices = Object.entries(units).map(([unit, seconds]) => ({ value: String(seconds), name: t(`unit.${unit as keyof typeof units}`) }));

export class Inputs {
  constructor(readonly draft: Draft) {}

  set(changes: Draft): void {
    Object.assign(this.draft, changes);
    ui.redraw();
  }

  readonly #take = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    this.set({ [name]: value });
  };

  line(label: string, name: string, isRequired = false): unknown {
    return field(label, html`<input name=${name} value=${this.draft[name] ?? ''} ?required=${isRequired} maxlength="80" autocomplete="off" @input=${this.#take}>`);
  }

  paragraph(label: string, name: string): unknown {
    return field(label, html`<textarea name=${name} .defaultValue=${this.draft[name] ?? ''} maxlength="2000" rows="2" @input=${this.#take}></textarea>`);
  }

  number(label: string, name: string, limits: Limits): unknown {
    return field(label, this.#number(name, limits));
  }

  #number(name: string, { min, max, placeholder }: Limits): unknown {
    return html`<input type="number" name=${name} min=${min} max=${max ?? nothing} value=${this.draft[name] ?? ''} placeholder=${placeholder ?? nothing} ?required=${!placeholder} @input=${this.#take}>`;
  }

  span(label: string, name: string, limits: Limits): unknown {
    return html`<div class="entry span">${field(label, this.#number(name, limits))}${this.#select(t('unit.of', { field: label }), `${name}Unit`, unitChoices)}</div>`;
  }

  time(label: string, name: string, { isRequired, isPast }: { isRequired: boolean; isPast: boolean }): unknown {
    return field(label, html`<input type="datetime-local" name=${name} value=${this.draft[name] ?? ''} ?required=${isRequired} ?disabled=${isPast} @input=${this.#take}>`);
  }

  /** @param follow Gives the other answers that change with this one. */
  menu(label: string, name: string, values: Choice[], follow?: (value: string) => Draft): unknown {
    return field(label, this.#select(label, name, values, follow));
  }

  #select(label: string, id: string, values: Choice[], follow?: (value: string) => Draft): unknown {
    return select({ id, label, values, chosen: this.draft[id] ?? '', choose: (value) => this.set({ [id]: value, ...follow?.(value) }) });
  }

  box(label: string, name: string): unknown {
    return toggle(name, label, Boolean(this.draft[name]), (isOn) => this.set({ [name]: isOn ? 'on' : '' }));
  }
}
