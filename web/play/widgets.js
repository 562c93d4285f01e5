/** @import { Child } from '../dom.js' */
import { h } from '../dom.js';
import { attempt, explain } from './notices.js';
import { links } from './router.js';

/**
 * A button that runs one action at a time, and shows why if it fails.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 * @param {{ class?: string, disabled?: boolean }} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h('button', { type: 'button', ...attributes, onclick: run }, label);
  async function run() {
    if (element.ariaBusy) return;
    element.ariaBusy = 'true';
    await attempt(action);
    element.ariaBusy = null;
  }
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/**
 * A form that stays filled in, and says why, if its action fails.
 * @param {(values: Record<string, string>) => Promise<unknown>} action Gets the pressed button's name and value too.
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
    try {
      const values = [...new FormData(element, event.submitter)].map(([name, value]) => [name, String(value)]);
      await action(Object.fromEntries(values));
      element.reset();
    } catch (error) {
      problem.textContent = explain(error);
    }
    element.ariaBusy = null;
  }
  return element;
}

/**
 * Opens a dialog, and resolves with whether it was ended by `done`.
 * @param {string} title
 * @param {(done: () => void) => Child} content
 * @returns {Promise<boolean>}
 */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const element = h('dialog', { class: 'card', 'aria-label': title, onclose: () => end(false) });
    /** @param {boolean} done */
    function end(done) {
      resolve(done);
      element.close();
      element.remove();
    }
    const close = h('button', { class: 'quiet close', 'aria-label': 'Close', onclick: () => end(false) }, '×');
    element.append(h('div', { class: 'stack' }, h('h2', {}, title), content(() => end(true))), close);
    document.body.append(element);
    element.showModal();
  });
}

/**
 * A list that loads a page at a time.
 * @param {(pageToken: string) => Promise<{ items: HTMLElement[], nextPageToken: string }>} load
 * @param {string} whenEmpty
 */
export function pagedList(load, whenEmpty) {
  const list = h('ul', { class: 'rows' });
  const more = button('Show more', next);
  more.hidden = true;
  let pageToken = '';
  async function next() {
    const { items, nextPageToken } = await load(pageToken);
    list.append(...items);
    pageToken = nextPageToken;
    more.hidden = !pageToken;
    if (!pageToken && !list.hasChildNodes()) list.append(h('li', { class: 'empty' }, whenEmpty));
  }
  attempt(next);
  return h('div', {}, list, more);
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
