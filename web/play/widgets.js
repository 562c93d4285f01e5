/** @import { Attributes, Child } from '../dom.js' */
import { fill, h } from '../dom.js';
import { attempt, showProblem } from './notices.js';
import { links } from './router.js';

/**
 * A button that runs one action at a time, and shows why if it fails.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h('button', { type: 'button', ...attributes, onclick: run }, label);
  async function run() {
    if (element.ariaBusy || element.ariaDisabled === 'true') return;
    element.ariaBusy = 'true';
    await attempt(async () => action());
    element.ariaBusy = null;
  }
  return element;
}

/**
 * Turns a button on or off. Unlike `disabled`, this leaves the keyboard's focus on it.
 * @type {(element: HTMLElement, enabled: boolean) => void}
 */
export function enable(element, enabled) {
  element.ariaDisabled = enabled ? null : 'true';
}

const doubleTapMillis = 450;
/** @type {WeakMap<HTMLElement, number>} */
const holds = new WeakMap();

/**
 * Makes the buttons in an element ignore fingers and mice for a moment, so that
 * a tap meant for what was there before does not land on them.
 * @param {HTMLElement} element
 */
export function holdStill(element) {
  clearTimeout(holds.get(element));
  element.classList.add('held');
  holds.set(element, setTimeout(() => element.classList.remove('held'), doubleTapMillis));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/** @type {(label: string, attributes: Attributes) => HTMLElement} */
export const checkbox = (label, attributes) => h('label', { class: 'check' }, h('input', { type: 'checkbox', ...attributes }), label);

/** @type {(name: string, values: { value: string, name: string }[], selected?: string) => HTMLSelectElement} */
export const menu = (name, values, selected) =>
  h('select', { name }, values.map(({ value, name: text }) => h('option', { value, selected: value === selected }, text)));

/**
 * A checkbox for something that the server keeps. If saving fails, it goes back to what the server has.
 * @param {string} label
 * @param {string} id
 * @param {(on: boolean) => Promise<unknown>} save
 */
export function setting(label, id, save) {
  const box = h('input', { type: 'checkbox', id, onchange: change });
  let saved = false;
  let saving = 0;
  async function change() {
    saving++;
    await attempt(() => save(box.checked));
    saving--;
    show(saved);
  }
  /** @param {boolean} on What the server has. */
  function show(on) {
    saved = on;
    if (saving === 0) box.checked = on;
  }
  return { element: h('label', { class: 'check' }, box, label), show };
}

/**
 * A form that stays filled in, and says why, if its action fails.
 * @param {(values: Record<string, string>) => Promise<unknown>} action
 * @param {Child[]} children
 */
export function form(action, ...children) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const element = h('form', { onsubmit: submit }, ...children, problem);
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = 'true';
    problem.textContent = '';
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    await action(Object.fromEntries(values)).catch((error) => showProblem(problem, error));
    element.ariaBusy = null;
  }
  return element;
}

/**
 * A line to type and send. It is emptied at once, so that the next can be typed
 * while this one is on its way, and a line that fails comes back.
 * @param {{ id: string, label: string, placeholder: string, action: string }} words
 * @param {(text: string) => Promise<unknown>} send
 */
export function entry({ id, label, placeholder, action }, send) {
  const input = h('input', { id, required: true, autocomplete: 'off', placeholder, 'aria-label': label });
  const problem = h('p', { class: 'problem', role: 'alert' });
  /** @type {string[]} */
  const queue = [];
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const isSending = queue.push(input.value) > 1;
    input.value = problem.textContent = '';
    if (isSending) return;
    try {
      for (; queue.length > 0; queue.shift()) await send(queue[0]);
    } catch (error) {
      input.value = [...queue.splice(0), input.value].filter(Boolean).join(' ');
      showProblem(problem, error);
    }
  }
  return h('form', { onsubmit: submit }, h('div', { class: 'entry' }, input, h('button', {}, action)), problem);
}

/**
 * A list that loads a page at a time.
 * @param {(pageToken: string) => Promise<{ items: HTMLElement[], nextPageToken: string }>} load
 * @param {string} whenEmpty
 */
export function pagedList(load, whenEmpty) {
  const list = h('ul', { class: 'rows' });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const more = button('Show more', () => read(nextToken), { hidden: true });
  let nextToken = '';
  let reads = 0;
  let isLong = false;

  /** @param {string} pageToken */
  async function read(pageToken) {
    const turn = ++reads;
    try {
      const { items, nextPageToken } = await load(pageToken);
      if (turn !== reads) return;
      isLong = pageToken !== '';
      if (isLong) list.append(...items);
      else fill(list, items, items.length === 0 && !nextPageToken && h('li', { class: 'empty' }, whenEmpty));
      nextToken = nextPageToken;
      more.hidden = !nextToken;
      problem.textContent = '';
      if (!nextToken && !list.hasChildNodes()) list.append(h('li', { class: 'empty' }, whenEmpty));
    } catch (error) {
      if (turn !== reads) return;
      showProblem(problem, error);
      nextToken = pageToken;
      more.hidden = false;
    }
  }
  read('');
  return {
    element: h('div', {}, list, problem, more),
    /** Starts again from the first page. */
    reload: () => read(''),
    /** Does so unless the reader has gone beyond it. */
    refresh: async () => (isLong || more.ariaBusy ? undefined : read('')),
  };
}

/**
 * A field that searches once the typing pauses.
 * @param {string} label
 * @param {(text: string) => void} search
 */
export function searchBox(label, search) {
  const input = h('input', { type: 'search', name: 'search', autocomplete: 'off', autocapitalize: 'none', placeholder: label, 'aria-label': label });
  let timer = 0;
  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(() => search(input.value.trim()), 200);
  });
  return input;
}

/**
 * A name with its rank, linked to the profile. `bdi` keeps a name in a
 * right-to-left script from reordering the words around it.
 * @param {{ id: string, name: string, rank?: string, cpu?: boolean }} player
 */
export function playerName({ id, name, rank, cpu }) {
  const text = h('bdi', {}, name);
  return h('span', { class: 'name' }, cpu || !id ? text : h('a', { href: links.player(id) }, text), rank && h('small', {}, ` ${rank}`));
}

/** @param {string} side `black` or `white`. */
export function disc(side) {
  return h('span', { class: `disc ${side}`, role: 'img', 'aria-label': side });
}

/** @type {(figures: Record<string, Child>) => HTMLElement} */
export const facts = (figures) =>
  h('dl', { class: 'facts' }, Object.entries(figures).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));
