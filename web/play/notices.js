import { byId, fill, h } from '../dom.js';
import { explain, isUnreachable } from './errors.js';
import { onConnection } from './server.js';

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const notice = h('p', { class: 'notice' }, text);
  byId('toast').replaceChildren(notice);
  setTimeout(() => notice.remove(), 6000);
  return notice;
}

/**
 * Says why something failed. That the server cannot be reached is said only until it can.
 * @param {HTMLElement} element
 * @param {unknown} error
 */
export function showProblem(element, error) {
  const text = new Text(explain(error));
  element.replaceChildren(text);
  if (isUnreachable(error)) untilConnected(() => text.remove());
}

/** @param {() => void} clear */
export function untilConnected(clear) {
  const waiting = new AbortController();
  onConnection((connected) => {
    if (!connected) return;
    waiting.abort();
    clear();
  }, waiting.signal);
}

/** Shows a warning for as long as the connection is down. */
export function showConnection() {
  onConnection((connected) =>
    fill(byId('connection'), !connected && h('p', { class: 'notice' }, h('span', { class: 'spinner' }), 'Connection lost. Reconnecting…')),
  );
}

/**
 * Tells a screen reader of something that others can see.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId('announcer');
  announcer.append(h('p', {}, text));
  if (announcer.childElementCount > 10) announcer.firstElementChild?.remove();
}

/**
 * Runs an action, and shows why if it fails. Leaving a page is not a failure.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    const notice = toast(explain(error));
    if (isUnreachable(error)) untilConnected(() => notice.remove());
  }
}
