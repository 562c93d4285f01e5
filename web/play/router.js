// Addresses live in the fragment, which keeps invite codes out of servers' logs of page loads.
import { byId, fill, h } from '../dom.js';
import { setTitle } from './attention.js';
import { loadCatalogue } from './catalogue.js';
import { explain, isUnreachable } from './errors.js';
import { untilConnected } from './notices.js';

/**
 * A page fills `root`, and stops all its work when `signal` fires.
 * @typedef {{ root: HTMLElement, id: string, query: URLSearchParams, signal: AbortSignal }} Visit
 * @typedef {(visit: Visit) => Promise<void>} Page
 */

export const links = {
  home: '#/',
  games: '#/games',
  inbox: '#/inbox',
  lesson: '#/learn',
  players: '#/players',
  /** @param {string} [id] */
  tournament: (id) => `#/tournaments${id ? `/${id}` : ''}`,
  /** @type {(section?: string, id?: string) => string} */
  admin: (section = '', id = '') => `#/admin${section && `/${section}`}${id && `?${new URLSearchParams({ id })}`}`,
  /** @type {(id: string, inviteCode?: string) => string} */
  match: (id, invite) => `#/match/${id}${invite ? `?${new URLSearchParams({ invite })}` : ''}`,
  /** @type {(id?: string, inviteCode?: string) => string} */
  review: (id, invite) => `#/review${id ? `/${id}` : ''}${invite ? `?${new URLSearchParams({ invite })}` : ''}`,
  /** @param {string} id */
  player: (id) => `#/player/${id}`,
};

/** @type {Map<string, Page>} */
let pages = new Map();
let current = new AbortController();

/** @param {Record<string, Page>} byName */
export function startRouter(byName) {
  pages = new Map(Object.entries(byName));
  addEventListener('hashchange', () => {
    refresh();
    scrollTo(0, 0);
    byId('page').focus({ preventScroll: true });
  });
  refresh();
}

/** @param {string} link */
export function go(link) {
  location.hash = link;
}

/** @param {string} id */
export const isMatchShown = (id) => location.hash.split('?')[0] === links.match(id);

/** Draws the page of the current address afresh. */
export async function refresh() {
  current.abort();
  const { signal } = (current = new AbortController());
  const [path, search] = location.hash.replace(/^#\/?/, '').split('?');
  const [name, id = ''] = path.split('/');
  const root = h('div', {}, h('p', { class: 'loading' }, 'Loading…'));
  byId('page').replaceChildren(root);
  setTitle();
  try {
    const page = pages.get(name);
    if (!page) throw new Error('There is no such page.');
    await loadCatalogue();
    signal.throwIfAborted();
    await page({ root, id, query: new URLSearchParams(search), signal });
  } catch (error) {
    if (signal.aborted) return;
    current.abort();
    if (isUnreachable(error)) untilConnected(() => root.isConnected && refresh());
    fill(
      root,
      h(
        'div',
        { class: 'card failure', role: 'alert' },
        h('h1', {}, 'This page cannot be shown'),
        h('p', {}, explain(error)),
        h('div', { class: 'buttons' }, h('a', { class: 'button primary', href: links.home }, 'Go to the lobby'), h('button', { onclick: refresh }, 'Try again')),
      ),
    );
  }
}
