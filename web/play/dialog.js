/** @import { Child } from '../dom.js' */
import { h } from '../dom.js';
import { holdStill } from './widgets.js';

/**
 * Opens a dialog, and resolves with whether it was ended by `done`. Going to
 * another page, as by Back, closes it.
 * @param {string} title
 * @param {(done: () => void, cancel: () => void) => Child} content
 * @param {AbortSignal} [signal] Closes it too.
 * @returns {Promise<boolean>}
 */
export function dialog(title, content, signal) {
  return new Promise((resolve) => {
    const open = new AbortController();
    const cancel = () => end(false);
    const element = h('dialog', { class: 'card', 'aria-label': title, onclose: cancel });
    /** @param {boolean} done */
    function end(done) {
      resolve(done);
      open.abort();
      element.close();
      element.remove();
    }
    addEventListener('hashchange', cancel, { signal: open.signal });
    signal?.addEventListener('abort', cancel, { signal: open.signal });
    const close = h('button', { class: 'quiet close', 'aria-label': 'Close', onclick: cancel }, '×');
    element.append(h('div', { class: 'stack' }, h('h2', {}, title), content(() => end(true), cancel)), close);
    document.body.append(element);
    element.showModal();
  });
}

/**
 * Asks before something that cannot be taken back. The keyboard starts on the
 * safe choice, and the second half of a double tap reaches neither.
 * @param {string} question
 * @param {{ yes: string, no?: string, detail?: Child, danger?: boolean, signal?: AbortSignal }} choices
 */
export function confirm(question, { yes, no = 'Cancel', detail, danger = false, signal }) {
  return dialog(
    question,
    (done, cancel) => {
      const choices = h(
        'div',
        { class: 'buttons' },
        h('button', { autofocus: true, onclick: cancel }, no),
        h('button', { class: danger ? 'danger' : 'primary', onclick: done }, yes),
      );
      holdStill(choices);
      return [detail ? h('div', {}, detail) : null, choices];
    },
    signal,
  );
}
