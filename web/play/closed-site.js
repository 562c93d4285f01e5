// What a visitor with no login sees of a site that is for its members.
import { TengenError } from '@tengen/client';
import { fill, h } from '../dom.js';
import { logIn } from './account/login.js';
import { tengen } from './server.js';
import { button } from './widgets.js';

/**
 * Makes a page that gives way to an invitation to log in, on a site that lets no visitor read.
 * @type {(page: import('./router.js').Page) => import('./router.js').Page}
 */
export const unlessClosed = (page) => async (visit) => {
  if (tengen.login || (await isOpen(visit.signal))) return page(visit);
  fill(
    visit.root,
    h(
      'div',
      { class: 'card failure', id: 'closed' },
      h('h1', {}, 'This site is for its members'),
      h('p', {}, 'Log in to see its games and players. If your account is on another site, such as your school’s, come in through the link there.'),
      h('div', { class: 'buttons' }, button('Log in', logIn, { class: 'primary' })),
    ),
  );
};

let knownOpen = false;

/** @param {AbortSignal} signal */
async function isOpen(signal) {
  try {
    knownOpen ||= Boolean(await tengen.listMatches({ pageSize: 1 }, { signal }));
    return true;
  } catch (error) {
    signal.throwIfAborted();
    // Any other failure is the page's own to meet and explain.
    return !(error instanceof TengenError && error.reason === 'UNAUTHENTICATED');
  }
}
