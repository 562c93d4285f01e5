import { byId, h } from '../dom.js';

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const notice = h('p', { class: 'notice' }, text);
  byId('toast').replaceChildren(notice);
  setTimeout(() => notice.remove(), 6000);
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
    if (!(error instanceof DOMException && error.name === 'AbortError')) toast(explain(error));
  }
}
