// The link by which a site hands over a login: #/login?code=CODE&page=admin
import { createClient } from '@tengen/client';
import { confirm } from '../dialog.js';
import { sayRefusal } from '../errors.js';
import { toast } from '../notices.js';
import { links, refresh } from '../router.js';
import { baseUrl, tengen } from '../server.js';
import { endLogin } from './logout.js';
import { askForName } from './name.js';

/** @type {import('../router.js').Page} */
export async function loginLinkPage({ query, signal }) {
  // The code is kept out of the browser's history.
  history.replaceState(null, '', links.home + (query.get('page') ?? '').replace(/^\//, ''));
  // A client of its own, so that the login which is here stays until the player agrees.
  const session = await createClient({ baseUrl, webSocket: false }).redeemLoginCode({ code: query.get('code') ?? '' }).catch(sayRefusal);
  const earlier = tengen.login;
  const isAnother = earlier !== null && earlier.account.id !== session.account.id;
  const detail = `You are logged in as ${earlier?.account.name}, and would be logged out.`;
  if (isAnother && !(await confirm(`Log in as ${session.account.name}?`, { yes: 'Change account', detail }))) {
    endLogin(session.refreshToken);
  } else {
    if (isAnother) endLogin(earlier.refreshToken);
    tengen.setSession(session);
    toast(`You are logged in as ${session.account.name}.`);
    askForName(session);
  }
  // A change of account has drawn the page already.
  if (!signal.aborted) refresh();
}
